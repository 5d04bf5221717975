import { flushSync } from "svelte";
import { expect, test } from "vitest";
import { storageChanged } from "../lib/platform/collection.svelte";
import { inComponent } from "../testing/effects.svelte";
import { fakeNetwork, json, wait } from "../testing/network";
import { view } from "../testing/views";
import { storedGame } from "./games";
import { isUnclaimed, saveSeat, tokensFor } from "./seats";
import { TableSession } from "./session.svelte";

function open(tokens: string[], options = {}) {
  const { sockets, get } = fakeNetwork();
  for (const token of tokens) saveSeat("ABCDEF", token);
  return { sockets, get, session: inComponent(() => new TableSession("ABCDEF", options)) };
}

test("each seat on the device gets a connection, and the game is stored", () => {
  const { session, sockets } = open(["token-a", "token-b"]);
  sockets[0].push({ view: view({ seat: 1 }) });
  sockets[1].push({ view: view({ seat: 0, revision: 2 }) });
  expect(session.seats.map(({ token }) => token)).toEqual(["token-b", "token-a"]);
  expect([session.shared, session.view?.revision, session.host?.token]).toEqual([true, 2, "token-b"]);
  expect(storedGame("ABCDEF")).toMatchObject({ players: ["Anna", "Bence"], seats: [0, 1] });
});

test.each(["a move", "a return to the tab"])("seats that the browser has cleared are back after %s", (what) => {
  const { session, sockets } = open(["token-a"]);
  sockets[0].push({ view: view() });
  localStorage.clear();
  if (what === "a move") sockets[0].push({ view: view({ revision: 2 }) });
  else storageChanged();
  flushSync();
  expect([tokensFor("ABCDEF"), storedGame("ABCDEF")?.seats, session.seats.length]).toEqual([["token-a"], [0], 1]);
});

test("a record whose request has failed is asked for again, until it comes", async () => {
  const { sockets, get } = open(["token-a"]);
  sockets[0].push({ view: view({ code: "FINISH", id: "finished", phase: "finished" }) });
  await wait(1000);
  get.mockImplementation(() => json({ id: "finished" }));
  for (let second = 0; second < 15; second++) {
    sockets[0].push({ pong: true });
    await wait(1000);
  }
  expect(get.mock.calls.filter(([url]) => url.pathname.endsWith("/record"))).toHaveLength(2);
});

test("a big screen sends no token, even on a device with a seat", () => {
  const { sockets } = open(["token-a"], { watch: true });
  sockets[0].push({ view: view({ seat: null }) });
  expect(sockets.map(({ sent }) => sent[0].token)).toEqual([null]);
  expect(storedGame("ABCDEF")).toBeNull();
});

test("a replaced link drops its seat, and the device goes on as a spectator", () => {
  const { session, sockets } = open(["token-a"]);
  sockets[0].push({ view: view() });
  sockets[0].push({ error: { code: "table-link-replaced", message: "" } });
  sockets[0].drop(4401);
  flushSync();
  expect([session.seatLost, tokensFor("ABCDEF"), storedGame("ABCDEF")]).toEqual(["replaced", [], null]);
  expect(session.newest?.token).toBeNull();
});

test("a damaged link does not displace the stored seat", () => {
  for (const token of ["whole-12345678", "hole-12345678", "has a space"]) saveSeat("ABCDEF", token);
  expect(tokensFor("ABCDEF")).toEqual(["whole-12345678"]);
});

test("the hand that is left on a shared device waits for its owner", () => {
  const { session } = open(["token-a", "token-b"]);
  expect(isUnclaimed("ABCDEF")).toBe(false);
  session.dropSeat("token-a");
  expect(isUnclaimed("ABCDEF")).toBe(true);
  session.dropSeat("token-b");
  expect(Object.keys(localStorage)).toEqual([]);
});
