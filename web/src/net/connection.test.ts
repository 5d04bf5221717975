import { describe, expect, onTestFinished, test, vi } from "vitest";
import { type FakeSocket, fakeNetwork, json, refusal, unreachable, wait } from "../testing/network";
import { view } from "../testing/views";
import { Connection } from "./connection.svelte";
import type { NewMove } from "./types";

const at = (version: number) => view({ version, revision: version });

/** A connection whose socket has brought version 1. */
function connected() {
  const network = fakeNetwork();
  network.get.mockImplementation(() => json(at(1)));
  const connection = new Connection("ABCDEF", "secret");
  onTestFinished(() => connection.close());
  const [socket] = network.sockets;
  socket.push({ view: at(1) });
  const posted = () => network.post.mock.calls.map(([, { body }]) => JSON.parse(String(body)));
  return { ...network, connection, socket, posted };
}

describe("following a table", () => {
  test("views come by the socket, and the token is not in its address", async () => {
    const { connection, socket, get } = connected();
    socket.push({ view: at(2) });
    await wait(5000);
    expect([connection.status, connection.view?.version]).toEqual(["live", 2]);
    expect(socket.url).toMatch(/^ws:.*\/api\/tables\/ABCDEF\/live$/);
    expect(socket.sent).toMatchObject([{ token: "secret" }]);
    expect(get).not.toHaveBeenCalled();
  });

  test("it polls while there is no socket, and stops when there is one again", async () => {
    const { connection, socket, sockets, get } = connected();
    get.mockImplementation(() => json(at(2)));
    socket.drop();
    await wait(1000);
    expect([connection.status, connection.view?.version]).toEqual(["polling", 2]);
    sockets[1].push({ view: at(3) });
    get.mockClear();
    await wait(5000);
    expect([connection.status, connection.view?.version]).toEqual(["live", 3]);
    expect(get).not.toHaveBeenCalled();
  });

  test("a quiet socket is pinged, and replaced only if it does not answer", async () => {
    const { socket, sockets } = connected();
    await wait(10_000);
    expect(socket.sent.at(-1)).toEqual({ ping: true });
    socket.push({ pong: true });
    await wait(13_000);
    expect(socket.closed).toBe(false);
    await wait(2000);
    expect([socket.closed, sockets.length]).toEqual([true, 2]);
  });

  test("while the server is down it says so, and tries sockets less and less often", async () => {
    const { connection, sockets, get } = connected();
    get.mockImplementation(unreachable);
    for (let second = 0; second < 60; second++) {
      sockets.at(-1)?.drop();
      await wait(1000);
    }
    expect([connection.status, connection.error?.code]).toEqual(["offline", "net-unreachable"]);
    expect(sockets.length).toBeGreaterThan(5);
    expect(sockets.length).toBeLessThan(11);
  });

  test("the socket and the polls say when nobody is looking", async () => {
    const { socket, sockets, get } = connected();
    vi.spyOn(document, "hidden", "get").mockReturnValue(true);
    document.dispatchEvent(new Event("visibilitychange"));
    expect(socket.sent).toEqual([{ token: "secret", hidden: false }, { hidden: true }]);
    socket.drop();
    await wait(1000);
    sockets[1].push({ view: at(1) });
    expect(sockets[1].sent).toEqual([{ token: "secret", hidden: true }]);
    expect(new Set(get.mock.calls.map(([url]) => url.searchParams.get("here")))).toEqual(new Set(["false"]));
  });

  test("an older view is ignored", () => {
    const { connection, socket } = connected();
    socket.push({ view: at(3) });
    socket.push({ view: at(2) });
    expect(connection.view?.version).toBe(3);
  });

  test("it follows a server that was restored from a backup", async () => {
    const { connection, socket } = connected();
    socket.push({ view: at(2) });
    socket.drop();
    await wait(3000);
    expect(connection.view?.version).toBe(2);
    await wait(5000);
    expect(connection.view?.version).toBe(1);
  });

  test.each([
    [4401, "refused"],
    [4404, "gone"],
  ])("close code %i ends it as %s", async (code, status) => {
    const { connection, socket, sockets, get } = connected();
    socket.push({ error: { code: "table-link-replaced", message: "" } });
    socket.drop(code);
    await wait(60_000);
    expect([connection.status, connection.error?.code]).toEqual([status, "table-link-replaced"]);
    expect([sockets.length, get.mock.calls.length]).toEqual([1, 0]);
  });
});

describe("a move by the socket", () => {
  function sent() {
    const all = connected();
    const moving = all.connection.move(0, 1);
    const { move, language } = all.socket.sent[1] as { move: NewMove; language: string };
    return { ...all, moving, move, language };
  }

  test("needs no request", async () => {
    const { connection, socket, moving, move, language, get, post } = sent();
    expect([move.version, move.move, language]).toEqual([1, 0, "en"]);
    socket.push({ view: at(2) });
    socket.push({ moved: { id: move.id } });
    await Promise.all([moving, wait(5000)]);
    expect([connection.view?.version, get.mock.calls, post.mock.calls]).toEqual([2, [], []]);
  });

  test("rejects with the server's words when it is refused, and the socket stays", async () => {
    const { socket, moving, move, post } = sent();
    socket.push({ moved: { id: "another" } });
    socket.push({ moved: { id: move.id, status: 409, error: { code: "table-paused", message: "Paused." } } });
    await expect(moving).rejects.toMatchObject({ status: 409, code: "table-paused", message: "Paused." });
    expect([socket.closed, post.mock.calls]).toEqual([false, []]);
  });

  test.each<[string, (socket: FakeSocket) => void, number]>([
    ["dies", (socket) => socket.drop(), 0],
    ["stays silent", () => {}, 2001],
    ["answers with a pong, as version 1 does", (socket) => socket.push({ pong: true }), 2001],
  ])("goes by the route under the same id when the socket %s", async (_, fail, ms) => {
    const { connection, socket, moving, move, post, posted } = sent();
    post.mockReturnValue(json(at(2)));
    fail(socket);
    await Promise.all([moving, wait(ms)]);
    expect([posted(), connection.view?.version]).toEqual([[move], 2]);
  });

  test("is not sent again when only its answer was lost", async () => {
    const { socket, moving, posted } = sent();
    socket.push({ view: at(2) });
    await Promise.all([moving, wait(5000)]);
    expect(posted()).toEqual([]);
  });

  test("fetches the view if the answer comes without one", async () => {
    const { connection, socket, moving, move, get } = sent();
    get.mockImplementation(() => json(at(2)));
    socket.push({ moved: { id: move.id } });
    await moving;
    expect(connection.view?.version).toBe(2);
  });

  test("is given up when the connection closes", async () => {
    const { connection, moving, posted } = sent();
    connection.close();
    await Promise.all([moving, wait(5000)]);
    expect(posted()).toEqual([]);
  });
});

describe("a move by the route", () => {
  test("is sent again under the same id until it is answered", async () => {
    const { connection, socket, post, posted } = connected();
    socket.drop();
    post.mockReturnValueOnce(new Response("<h1>Bad Gateway</h1>", { status: 502 }));
    post.mockImplementationOnce(unreachable).mockReturnValueOnce(json(at(2)));
    await Promise.all([connection.move(0, 1), wait(2000)]);
    expect(posted()).toEqual(Array(3).fill({ id: posted()[0].id, version: 1, move: 0 }));
    expect(connection.view?.version).toBe(2);
  });

  test("is not sent again once the table has moved on", async () => {
    const { connection, socket, get, posted } = connected();
    socket.drop();
    await wait();
    get.mockImplementation(() => json(at(2)));
    await Promise.all([connection.move(0, 1), wait(5000)]);
    expect(posted()).toHaveLength(1);
  });

  test("rejects with the server's words when it is refused", async () => {
    const { connection, socket, post } = connected();
    socket.drop();
    post.mockReturnValue(refusal(503, "store-disk-full", "The disk is full."));
    await expect(connection.move(0, 1)).rejects.toThrow("The disk is full.");
  });
});
