declare module "virtual:messages" {
  const loaders: Record<string, Record<"start" | "rest", () => Promise<{ default: string }>>>;
  export default loaders;
}
