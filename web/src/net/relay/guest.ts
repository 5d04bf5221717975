/** A guest's end, with a key that lasts as long as the page. */

import { concatBytes } from "@noble/hashes/utils.js";
import { language } from "../../lib/platform/i18n.svelte";
import { release } from "../../lib/platform/release";
import { doorOf, type Invitation } from "./invitation";
import { PACKET_BYTES } from "./limits";
import type { FromGuest, FromHost, News, Outcome, Request, Wire } from "./messages";
import { sealMessage, unsealMessage } from "./messages";
import { keyPair, ReplayWindow, seal, sessionKeys } from "./sealing";

/** In ticks, not in seconds: time in which this page was frozen or slowed counts against nobody. */
const HEARTBEAT_EVERY = 2;
const SILENCE_MEANS_AWAY = 7;
const MOST_SESSIONS = 4;

/** Each is the id of its message. */
export type Trouble = "relay-none" | "relay-no-answer" | "relay-other-release";

export interface Following {
  code: string;
  token: string | null;
  onnews(news: News): void;
  /** Called often, also with what it has said before. */
  ontrouble(trouble: Trouble | undefined): void;
}

export class Guest {
  /** What the host has last said of itself. */
  hello: FromHost["hello"];
  readonly #own = keyPair();
  readonly #keys: ReturnType<typeof sessionKeys>;
  readonly #door: ReturnType<typeof doorOf>;
  readonly #unsubscribe: () => void;
  readonly #received = new Map<string, ReplayWindow>();
  readonly #following = new Map<number, Following & { seen: Record<string, number> }>();
  readonly #requests = new Map<number, { request: Request; settle(outcome?: Outcome): void }>();
  #sessions: string[] = [];
  #lastNumber = 0;
  #ticks = 0;
  #silence = 0;

  constructor(
    invitation: Invitation,
    private readonly wire: Wire,
  ) {
    this.#keys = sessionKeys("guest", this.#own, invitation.hostKey);
    this.#door = doorOf(invitation);
    const topic = this.#door.topicOf(this.#own.publicKey);
    this.#unsubscribe = wire.subscribe(
      topic,
      (packet) => this.#receive(packet),
      () => this.#repeatAll(),
    );
  }

  get trouble(): Trouble | undefined {
    if (this.#silence >= SILENCE_MEANS_AWAY) return this.wire.lost ? "relay-none" : "relay-no-answer";
    return this.hello && this.hello.release !== release.engine ? "relay-other-release" : undefined;
  }

  get isIdle(): boolean {
    return !this.#following.size && !this.#requests.size;
  }

  /** Returns the function that ends it. */
  follow(following: Following): () => void {
    const id = ++this.#lastNumber;
    this.#following.set(id, { ...following, seen: {} });
    this.#heartbeat();
    return () => this.#following.delete(id) && this.#heartbeat();
  }

  /** It is sent again at every tick until it is answered, or until the signal ends it with no outcome. */
  request(asked: Omit<Request, "id">, signal: AbortSignal): Promise<Outcome | undefined> {
    const request = { ...asked, id: ++this.#lastNumber };
    return new Promise((resolve) => {
      const giveUp = () => settle();
      const settle = (outcome?: Outcome) => {
        signal.removeEventListener("abort", giveUp);
        this.#requests.delete(request.id);
        resolve(outcome);
      };
      signal.addEventListener("abort", giveUp);
      this.#requests.set(request.id, { request, settle });
      this.#send({ request });
    });
  }

  /** About once a second. */
  tick(): void {
    this.#silence++;
    if (++this.#ticks % HEARTBEAT_EVERY === 0) this.#heartbeat();
    this.#repeatRequests();
    this.#report();
  }

  close(): void {
    this.#unsubscribe();
  }

  #receive(packet: Uint8Array): void {
    const message = packet.length <= PACKET_BYTES.toGuest && unsealMessage(this.#keys.toGuest, packet);
    if (!message) return;
    const { session, number, hello, ping, news, reply } = message as FromHost;
    const received = this.#received.get(session) ?? new ReplayWindow();
    this.#received.set(session, received);
    if (!received.admit(number)) return;
    this.#silence = 0;
    this.hello = hello ?? this.hello;
    if (!this.trouble) {
      const isNew = !this.#sessions.includes(session);
      this.#sessions = [session, ...this.#sessions.filter((each) => each !== session)].slice(0, MOST_SESSIONS);
      if (isNew) this.#repeatAll();
      else if (ping) this.#heartbeat();
    }
    this.#report();
    const following = news && this.#following.get(news.id);
    if (following && number > (following.seen[session] ?? 0)) {
      following.seen[session] = number;
      following.onnews(news);
    }
    if (reply) this.#requests.get(reply.id)?.settle(reply);
  }

  #report(): void {
    for (const { ontrouble } of this.#following.values()) ontrouble(this.trouble);
  }

  #repeatAll(): void {
    this.#heartbeat();
    this.#repeatRequests();
  }

  #repeatRequests(): void {
    for (const { request } of this.#requests.values()) this.#send({ request });
  }

  #heartbeat(): void {
    const following = [...this.#following].map(([id, { code, token, seen }]) => {
      const recent = Object.entries(seen).filter(([session]) => this.#sessions.includes(session));
      return { id, code, token, seen: Object.fromEntries(recent) };
    });
    this.#send({ following });
  }

  #send(content: Partial<FromGuest>): void {
    const message = { ...content, number: ++this.#lastNumber, sessions: this.#sessions, language: language() };
    const sealed = sealMessage(this.#keys.toHost, message);
    this.wire.publish(this.#door.topic, seal(this.#door.key, concatBytes(this.#own.publicKey, sealed)));
  }
}
