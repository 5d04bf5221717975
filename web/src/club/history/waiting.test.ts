import { beforeEach, expect, test, vi } from "vitest";
import { request } from "../../net/api";
import { ApiError } from "../../net/backend";
import { hold } from "../store";
import { offer, offerOf, sendWaiting, waitingFor } from "./waiting";

vi.mock("../../net/api");
vi.mock("../clubs", () => ({ asMember: (club: string) => ({ club }), refresh: vi.fn() }));
const asked = vi.mocked(request<"POST clubs/{club}/games">);
const ADDED = { added: 1, replaced: 0, notes: [] };

beforeEach(() => {
  localStorage.clear();
  asked.mockReset();
  for (const club of ["a", "b"]) hold({ club, member: "ann", token: `token-${club}` });
});

test("a file goes byte for byte, once, whatever another club answers", async () => {
  const file = Uint8Array.from([0xff, 0xfe, 0, 0x80, 10]);
  asked.mockImplementation(async (_, { club }) =>
    club === "a" ? Promise.reject(new ApiError(503, "busy", "")) : ADDED,
  );
  for (const club of ["a", "b"]) offer(club, "sheet", file);
  await Promise.all([sendWaiting(), sendWaiting()]);
  const sent = asked.mock.calls.flatMap(([, { club, body }]) => (club === "b" ? body : []));
  expect(sent).toHaveLength(1);
  expect(new Uint8Array(await sent[0].arrayBuffer())).toEqual(file);
  expect([waitingFor("a").length, waitingFor("b").length]).toEqual([1, 0]);
});

test("a refused game stays, with the reason, and is not sent again", async () => {
  asked.mockRejectedValue(new ApiError(422, "unfinished", "Not finished."));
  offer("a", "sheet", Uint8Array.of(1), "game");
  await sendWaiting();
  await sendWaiting();
  expect(waitingFor("a").map((game) => game.problem)).toEqual(["Not finished."]);
  expect(asked).toHaveBeenCalledOnce();
});

test("a correction made while the game is on its way still goes", async () => {
  asked.mockImplementationOnce(async () => {
    offer("a", "sheet", Uint8Array.of(2), "game");
    return ADDED;
  });
  offer("a", "sheet", Uint8Array.of(1), "game");
  await sendWaiting();
  expect(offerOf("a", "game")?.bytes).toBe("\x02");
});
