declare module "virtual:messages" {
  const loaders: Record<string, (() => Promise<{ default: string }>) | undefined>;
  export default loaders;
}
