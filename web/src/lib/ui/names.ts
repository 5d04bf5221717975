/** A name in two: the beginning that it shares with another, and the rest, which tells them apart. */
export function splitName(name: string, among: string[]): [shared: string, own: string] {
  const letters = name.match(/.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/gu) ?? [];
  const isShared = (start: string) => among.some((other) => other !== name && other.startsWith(start));
  const first = letters.findIndex((_, index) => !isShared(letters.slice(0, index + 1).join("")));
  // One or two letters and the next always fit.
  return first < 3 ? ["", name] : [letters.slice(0, first).join(""), letters.slice(first).join("")];
}
