/** Chosen files on their way to a club. They stay on this device until the server has taken them. */

import { hashOf } from "../../history/revisions";
import { type OfferedFile, offeredFiles } from "../../history/shelves";
import type { House } from "../../lib/rules";
import { request } from "../../net/api";
import { asMember } from "../clubs";
import { isRefusal } from "./sending";

/** As much as a server reads. */
export const MAX_BYTES = 1_000_000;
const keyOf = ({ club, id }: OfferedFile) => `${club}.${id}`;

/** Reactive. */
export const filesFor = (club: string) => offeredFiles.all().filter((file) => file.club === club);
export const withdrawFile = (file: OfferedFile) => offeredFiles.remove(keyOf(file));
export const retry = (file: OfferedFile, answers: Pick<OfferedFile, "encoding" | "house"> = {}) =>
  offeredFiles.set(keyOf(file), { ...file, ...answers, problem: undefined, code: undefined, unclear: false });

export function offerFile(club: string, title: string, content: Uint8Array, house?: House): void {
  const bytes = Array.from(content, (byte) => String.fromCharCode(byte)).join("");
  const file = { club, id: `${content.length}-${hashOf(content)}`, title, bytes, house };
  offeredFiles.set(keyOf(file), file);
}

const bodyOf = (file: OfferedFile) => new Blob([Uint8Array.from(file.bytes, (character) => character.charCodeAt(0))]);

const rulesOf = ({ house }: OfferedFile) => house && JSON.stringify(house);

/** The players' names as each encoding spells them, by encoding. */
export async function spellingsOf(file: OfferedFile): Promise<Record<string, string>> {
  const { question } = await request("POST pad/import", {
    body: bodyOf(file),
    query: { ask: true, rules: rulesOf(file) },
  });
  return Object.fromEntries(question?.choices.map(({ value, players }) => [value, players.join(", ")]) ?? []);
}

async function send(file: OfferedFile): Promise<void> {
  const [body, query] = [bodyOf(file), { encoding: file.encoding, rules: rulesOf(file) }];
  let problem: string;
  let code: string | undefined;
  try {
    problem = (await request("POST clubs/{club}/games", { ...asMember(file.club), query, body })).notes.join(" ");
  } catch (error) {
    if (!isRefusal(error)) throw error;
    [problem, code] = [error.message, error.code];
  }
  const unclear = code === "sheet-unclear-encoding";
  // It may have been withdrawn meanwhile.
  if (problem && offeredFiles.get(keyOf(file))) offeredFiles.set(keyOf(file), { ...file, problem, code, unclear });
  else withdrawFile(file);
}

/** Says whether there were any. */
export async function sendFiles(club: string): Promise<boolean> {
  await offeredFiles.load();
  const files = filesFor(club).filter((file) => !file.problem);
  for (const file of files) await send(file);
  return files.length > 0;
}
