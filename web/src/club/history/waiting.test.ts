import { beforeEach, expect, test, vi } from "vitest";
import { entries, offeredFiles } from "../../history/shelves";
import { request } from "../../net/api";
import { ApiError } from "../../net/backend";
import type { Schemas } from "../../net/types";
import type { PadGame } from "../../pad/game/game";
import { change, padGame, savePadGame } from "../../pad/game/store";
import { padEvening } from "../../testing/devices";
import { hold } from "../store";
import { filesFor, offerFile } from "./files";
import { offerGame, standingOf } from "./games";
import { sendWaiting, waitingCount } from "./waiting";

vi.mock("../../net/api");
vi.mock("../clubs", () => ({ asMember: (club: string) => ({ club }), refresh: vi.fn() }));
const withFile = vi.mocked(request<"POST clubs/{club}/games">);
const withGames = vi.mocked(request<"POST clubs/{club}/history">);
const ADDED = { added: 1, replaced: 0, notes: [] };
const counting = ({ games }: Schemas["HistoryPiece"]): Schemas["Placed"][] =>
  games.map(({ id }) => ({ id: id ?? "", standing: "counts", note: null, copy: null }));

beforeEach(() => {
  withFile.mockReset();
  for (const shelf of [entries, offeredFiles]) for (const key of shelf.keys()) shelf.remove(key);
  for (const club of ["a", "b"]) hold({ club, member: "ann", token: `token-${club}` });
});

function offered(seed: number): string {
  const game = padEvening(seed);
  savePadGame(game);
  offerGame("a", game.id);
  return game.id;
}

test("a file goes byte for byte, once, whatever another club answers", async () => {
  const file = Uint8Array.from([0xff, 0xfe, 0, 0x80, 10]);
  withFile.mockImplementation(async (_, { club }) =>
    club === "a" ? Promise.reject(new ApiError(503, "busy", "")) : ADDED,
  );
  for (const club of ["a", "b"]) offerFile(club, "sheet", file);
  await Promise.all([sendWaiting(), sendWaiting()]);
  const sent = withFile.mock.calls.flatMap(([, { club, body }]) => (club === "b" ? body : []));
  expect(sent).toHaveLength(1);
  expect(new Uint8Array(await sent[0].arrayBuffer())).toEqual(file);
  expect([waitingCount("a"), waitingCount("b")]).toEqual([1, 0]);
});

test("a refused file stays, with the reason, and is not sent again", async () => {
  withFile.mockRejectedValue(new ApiError(422, "unfinished", "Not finished."));
  offerFile("a", "sheet", Uint8Array.of(1));
  await sendWaiting();
  await sendWaiting();
  expect(filesFor("a").map((file) => file.problem)).toEqual(["Not finished."]);
  expect(withFile).toHaveBeenCalledOnce();
});

test("a game that the club cannot read holds up no other", async () => {
  const [bad, good] = [offered(1), offered(2)];
  withGames.mockImplementation(async (_, { body }) =>
    body.games.some(({ id }) => id === bad) ? Promise.reject(new ApiError(422, "name", "Too long.")) : counting(body),
  );
  await sendWaiting();
  expect([standingOf("a", bad)?.notes, standingOf("a", good)?.sign]).toEqual([[false, "Too long."], "check"]);
});

test("a correction made while the game is on its way still goes", async () => {
  const id = offered(1);
  withGames.mockImplementation(async (_, { body }) => {
    change(padGame(id) as PadGame, { start: [5, 0, 0] });
    return counting(body);
  });
  for (const _ of [1, 2, 3]) await sendWaiting();
  expect(withGames.mock.calls.map(([, { body }]) => body.games[0].start?.[0])).toEqual([0, 5]);
});
