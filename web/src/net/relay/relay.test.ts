/** Guests, the host and the real engine, over brokers that the test controls. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { release } from "../../lib/platform/release";
import { MAX_HAND, MAX_ROUNDS } from "../../lib/rules";
import { brokers, wire } from "../../testing/brokers";
import * as engine from "../../testing/engine";
import type { ApiError, Status } from "../backend";
import { askDevice } from "../device/requests";
import { type Answer, type Input, type Route, toSend } from "../routes";
import { saveSeat } from "../seats";
import type { Schemas, TableView, Ticket } from "../types";
import { answerOf, RelayFeed, requestOf } from "./feed";
import { Guest } from "./guest";
import { openToGuests, Service } from "./hosting";
import { doorOf, readInvitation } from "./invitation";
import { recordsSoFar } from "./kept";
import { sealMessage } from "./messages";
import * as sealing from "./sealing";
import { type Relayed, relayed } from "./tables";

vi.mock("./brokers", () => import("../../testing/brokers"));
vi.mock("../device/runner", () => import("../../testing/engine"));
vi.setConfig({ testTimeout: 180_000, hookTimeout: 180_000 });

const STEP_MS = 250;
const NAMES = ["Bernadette", "Cornelius", "Dorottya"];
let [table, service, phones] = [{} as Ticket, {} as Service, [] as Phone[]];

const entry = () => relayed.get(table.code) as Relayed;
const own = <R extends Route>(route: R, input: Input<R>) => askDevice(toSend(route, input)) as Promise<Answer<R>>;
const log = () => engine.ask<{ type: string; seat?: number; move?: unknown }[]>("log", table.code);

async function step(): Promise<void> {
  brokers.deliver();
  // The engine answers in order, so by now it has done what was asked.
  await engine.ask("wake", "");
  await vi.advanceTimersByTimeAsync(STEP_MS);
}

async function until(isDone: () => unknown, steps = 400): Promise<void> {
  for (let left = steps; !isDone(); await step()) expect(left--).toBeGreaterThan(0);
}

async function settled<T>(work: Promise<T>): Promise<T> {
  let isDone = false;
  const done = () => (isDone = true);
  work.then(done, done);
  await until(() => isDone);
  return work;
}

class Phone {
  guest!: Guest;
  feed!: RelayFeed;
  view?: TableView;
  status?: [Status, string?];
  token: string | null = null;
  moving = false;
  #timer?: ReturnType<typeof setInterval>;

  constructor() {
    phones.push(this.reload());
  }

  /** With no word to the host. */
  reload(): this {
    this.lock();
    this.guest?.close();
    this.guest = new Guest(readInvitation(entry().invitation), wire);
    [this.view, this.moving] = [undefined, false];
    this.#timer = setInterval(() => this.guest.tick(), 1000);
    this.feed = new RelayFeed(this.guest, table.code, this.token, {
      onview: (view) => (this.view = view),
      onstatus: (status, error?: ApiError) => (this.status = [status, error?.message]),
    });
    return this;
  }

  /** Its timers stop, as a hidden tab's nearly do. */
  lock(): void {
    clearInterval(this.#timer);
  }

  async ask<R extends Route>(route: R, input: Input<R>): Promise<Answer<R>> {
    const outcome = await settled(this.guest.request(requestOf(toSend(route, input)), new AbortController().signal));
    return answerOf(outcome ?? {}) as Answer<R>;
  }

  async join(name: string): Promise<this> {
    this.token = (await this.ask("POST tables/{code}/join", { code: table.code, body: { name } })).token;
    this.feed.close();
    await until(this.reload().#hasView);
    return this;
  }

  #hasView = () => this.view;
}

async function open(body: Partial<Schemas["NewTable"]> = {}, names = NAMES): Promise<Phone[]> {
  table = await own("POST tables", { body: { name: "Annamaria", first_dealer: 0, ...body } });
  openToGuests(table.code);
  saveSeat(table.code, table.token);
  service = new Service(entry(), table.code);
  for (const name of names) await new Phone().join(name);
  return [...phones];
}

async function reloadHost(): Promise<void> {
  service.close();
  await engine.ask("reload");
  service = new Service(entry(), table.code);
}

/** Everybody makes their first legal move. Gives the moves that were answered, by the version that they made. */
async function play(between: () => unknown = () => {}): Promise<Map<number, unknown[]>> {
  const [answered, { code, token }] = [new Map<number, unknown[]>(), table];
  let view = await own("GET tables/{code}", { code, token });
  if (view.phase === "lobby") view = await own("POST tables/{code}/start", { code, token });
  const first = view.version;
  for (let left = 6000; phones.some((phone) => phone.view?.phase !== "finished"); await step()) {
    expect(left--).toBeGreaterThan(0);
    await between();
    view = await own("GET tables/{code}", { code, token });
    const [move] = view.legal_moves ?? [];
    const body = { id: view.version, version: view.version, move };
    if (move !== undefined) await own("POST tables/{code}/moves", { code, token, body });
    for (const phone of phones.filter(({ view, moving }) => view?.legal_moves?.length && !moving)) {
      const { version, seat, legal_moves: [move] = [] } = phone.view as TableView;
      phone.moving = true;
      // A reload makes a new id, so that only the version can stop a second move.
      const made = phone.feed.move({ id: `move at ${left}`, version, move }).then(
        () => answered.set(version - first, [seat, move]),
        (error) => expect(error.code).toMatch(/table-(stale|finished)/),
      );
      void made.then(() => (phone.moving = false));
    }
  }
  return answered;
}

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "performance"] });
  await engine.ask("reload");
});
afterEach(() => {
  service.close();
  brokers.reset();
  phones = [];
});
afterAll(engine.stop);

test("no answered move is lost or doubled in hundreds of faults, with reloads and dead brokers", async () => {
  let seed = 22;
  const chance = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  await open({ rules: { max_hand: 5 } });
  const faults = { dropped: 0, doubled: 0, delayed: 0, broker: 0, host: 0, guest: 0 };
  const DELAYS = { dropped: () => [], doubled: () => [0, 3000 * chance()], delayed: () => [6000 * chance()] };
  brokers.delays = () => {
    const kind = (["dropped", "dropped", "doubled", "delayed"] as const)[Math.floor(10 * chance())];
    if (!kind) return [0];
    faults[kind]++;
    return DELAYS[kind]();
  };
  const answered = await play(async () => {
    const kind = (["broker", "guest", "guest", "host"] as const)[Math.floor(16 * chance())];
    if (kind) faults[kind]++;
    if (kind === "host") await reloadHost();
    if (kind === "guest") phones[Math.floor(phones.length * chance())].reload();
    if (kind === "broker")
      brokers.alive = [
        [true, false],
        [false, true],
      ][Math.floor(2 * chance())];
  });

  const moves = (await log()).filter(({ type }) => type === "moved").map(({ seat, move }) => [seat, move]);
  // Ten bids each, and 25 cards: the blind round's are turned up.
  expect(moves).toHaveLength(4 * (10 + 25));
  expect(answered.size).toBeGreaterThan(60);
  for (const [index, move] of answered) expect(moves[index]).toEqual(move);
  expect(new Set(phones.map(({ view }) => JSON.stringify(view?.sheet))).size).toBe(1);
  expect(Math.min(...Object.values(faults))).toBeGreaterThan(15);
  expect(faults.broker + faults.host + faults.guest).toBeGreaterThan(200);
});

test("the brokers carry no name or card, and a guest's keys open no other hand", async () => {
  const exchanges = vi.spyOn(sealing, "sessionKeys");
  const [curious] = await open({ rules: { max_hand: 3 } });
  await play();
  const text = (bytes?: Uint8Array) => new TextDecoder("latin1").decode(bytes);
  const overheard = brokers.carried.map(([topic, bytes]) => topic + text(bytes)).join();
  for (const secret of ["Annamaria", ...NAMES, table.code, '"hand"', curious.token])
    expect(overheard).not.toContain(secret);
  expect(overheard).not.toMatch(/"[BGYR]\d+",/);

  // Its keys as a spectator and then as a player, and the one that the invitation gives.
  const ofGuests = exchanges.mock.results.filter((_, index) => exchanges.mock.calls[index][0] === "guest");
  const keys = ofGuests.slice(0, 2).flatMap(({ value }) => [value.toGuest, value.toHost]);
  const door = doorOf(readInvitation(entry().invitation)).key;
  const opened = brokers.carried.flatMap(([, bytes]) => {
    const inner = sealing.unseal(door, bytes)?.subarray(32) ?? bytes;
    return [door, ...keys].map((key) => text(sealing.unseal(key, inner))).filter(Boolean);
  });
  const views = opened.map((each) => JSON.parse(each)).flatMap(({ news, reply }) => (news ?? reply)?.answer ?? []);
  expect(new Set(views.filter(({ hand }) => hand?.length).map(({ seat }) => seat))).toEqual(new Set([1]));
  for (const { token } of [table, ...phones.slice(1)]) expect(opened.join()).not.toContain(token);
  for (const { rounds } of views.filter((each) => each.rounds)) {
    for (const { hands, plays } of rounds) expect(hands.flat().sort()).toEqual([...plays].sort());
  }
});

test("a message's length says nothing of a hand, and the rulebook's game of seven fits into 16 KB", async () => {
  const [phone] = await open({ bots: ["zero", "zero", "zero", "zero", "zero"] }, NAMES.slice(0, 1));
  await play();
  await phone.ask("GET tables/{code}/record", { code: table.code });
  expect(recordsSoFar.get(table.code)).toBeNull();
  const longest = Math.max(...brokers.carried.map(([, bytes]) => bytes.length));
  expect(longest).toBeGreaterThan(8000);
  expect(longest).toBeLessThan(16_000);

  const hand = ["R20", "R19", "B1", "B2", "B3", "B14", "G15", "G16", "Y17", "Y18"];
  const why_not = Object.fromEntries(hand.slice(1).map((card) => [card, "illegal-must-play-trump-if-possible"]));
  const lengths = [
    { hand, legal_moves: hand, why_not: {} },
    { hand, legal_moves: ["R20"], why_not },
  ].map((secret) => {
    const answer = { ...phone.view, ...secret } as TableView;
    return sealMessage(randomBytes(32), { session: "", number: 1, news: { id: 1, answer } }).length;
  });
  expect(lengths[0]).toBe(lengths[1]);
});

test("the longest game's views and record get through, and it can be carried on", async () => {
  const rules = { hands: Array(MAX_ROUNDS).fill(MAX_HAND), bids: "uneven" as const };
  const [first] = await open({ rules, bots: ["zero", "zero", "zero", "zero", "zero"] }, NAMES.slice(0, 1));
  const { seats } = await own("POST tables/{code}/start", table);
  // Seat 0 bids highest and holds no trump, so any cards may follow its own.
  const deck = [..."RYGB"].flatMap((colour) => Array.from({ length: 20 }, (_, index) => `${colour}${index + 1}`));
  const hands = seats.map((_, seat) => deck.slice(MAX_HAND * seat, MAX_HAND * (seat + 1)));
  const plays = hands[0].flatMap((_, trick) => hands.map((hand) => hand[trick]));
  const round = { hands, trump: "B20", bids: [10, 1, 1, 1, 1, 1, 1], plays };
  const record = { ...(await own("GET tables/{code}/record", table)), rounds: Array(MAX_ROUNDS - 1).fill(round) };
  const tokens = [table.token, first.token as string];
  const continued = seats.map(({ bot }) =>
    bot ? { bot } : { token_hash: bytesToHex(sha256(utf8ToBytes(tokens.shift() ?? ""))) },
  );
  first.lock();
  service.close();
  table = { ...table, code: (await own("POST continuations", { body: { record, seats: continued, host: 0 } })).code };
  openToGuests(table.code);
  service = new Service(entry(), table.code);
  saveSeat(table.code, table.token);
  first.feed.close();
  first.reload();
  await until(() => recordsSoFar.get(table.code));
  expect(recordsSoFar.get(table.code)?.rounds).toEqual(record.rounds);

  await play();
  const { rounds } = await first.ask("GET tables/{code}/record", { code: table.code });
  expect([first.view?.sheet.length, rounds.length]).toEqual([MAX_ROUNDS, MAX_ROUNDS]);
  const longest = Math.max(...brokers.carried.map(([, bytes]) => bytes.length));
  expect(longest).toBeGreaterThan(30_000);
  expect(longest).toBeLessThan(48_000);
});

test("a guest reaches this table and its rematch, and nothing else of the host's device", async () => {
  const [phone] = await open({ rules: { max_hand: 1 } }, NAMES.slice(0, 1));
  const other = await own("POST tables", { body: { name: "Annamaria" } });
  await expect(phone.ask("GET tables/{code}", other)).rejects.toMatchObject({ code: "table-not-found" });
  await expect(phone.ask("POST tables", { body: { name: "X" } })).rejects.toMatchObject({ status: 404 });
  const onstatus = vi.fn();
  new RelayFeed(phone.guest, other.code, null, { onview: () => expect.unreachable(), onstatus });
  await until(() => onstatus.mock.lastCall?.[0] === "gone");
  await play();
  const { code } = await phone.ask("POST tables/{code}/rematch", { code: table.code, token: phone.token });
  expect(await phone.ask("GET tables/{code}", { code, token: phone.token })).toMatchObject({ phase: "lobby", seat: 1 });
});

test("a refused request that is replayed later changes nothing, also after the host's reload", async () => {
  const [phone] = await open({}, NAMES.slice(0, 1));
  const { code, token } = table;
  const start = phone.ask("POST tables/{code}/start", { code, token: phone.token });
  await expect(start).rejects.toMatchObject({ code: "table-host-only" });
  await own("PATCH tables/{code}/players/{player}", { code, token, player: 1, body: { host: true } });
  const [recorded, before] = [[...brokers.carried], await log()];
  for (const _ of ["as it runs", "after a reload"]) {
    for (const packet of recorded) wire.publish(...packet);
    await phone.ask("GET tables/{code}", { code });
    expect(await log()).toEqual(before);
    await reloadHost();
  }
});

test("garbage, new keys and a guest's flood reach the engine only within bounds, and the game goes on", async () => {
  await open({ rules: { max_hand: 1 } }, NAMES.slice(0, 2));
  const door = doorOf(readInvitation(entry().invitation));
  const flooder = new Guest(readInvitation(entry().invitation), wire);
  const [requests, exchanges] = [vi.spyOn(service, "request"), vi.spyOn(sealing, "sessionKeys")];
  const asked = requestOf(toSend("GET tables/{code}", { code: table.code }));
  const began = performance.now();
  await play(() => {
    for (let each = 0; each < 40; each++) {
      wire.publish(door.topic, randomBytes(each * each));
      wire.publish(door.topic, sealing.seal(door.key, concatBytes(randomBytes(each), randomBytes(each))));
      void flooder.request(asked, new AbortController().signal);
    }
  });
  const seconds = (performance.now() - began) / 1000;
  expect(seconds).toBeLessThan(10);
  const flood = requests.mock.calls.filter(([{ path }]) => path === asked.path);
  expect(flood.length).toBeGreaterThan(100);
  expect(flood.length).toBeLessThanOrEqual(300);
  expect(exchanges.mock.calls.length).toBeLessThanOrEqual(20 * (seconds + 2));
});

test("a guest is told what it waits for, and one whose timers have stopped stays at the table", async () => {
  const [phone, hidden] = await open({}, NAMES.slice(0, 2));
  hidden.lock();
  const followed = vi.spyOn(engine.followers, "delete");
  for (let steps = 0; steps < 120; steps++) await step();
  expect(followed).not.toHaveBeenCalled();

  service.close();
  await until(() => phone.status?.[1]?.startsWith("Waiting for Annamaria,"));
  brokers.alive = [false, false];
  await until(() => phone.status?.[1]?.startsWith("No relay is in reach."));
  brokers.alive = [false, true];
  await reloadHost();
  const hello = vi.spyOn(service, "hello").mockReturnValue({ release: `not ${release.engine}`, table: table.code });
  await until(() => phone.status?.[1]?.includes("another version"));
  hello.mockRestore();
  await until(() => phone.status?.[0] === "live");
});
