/** The host's end: it opens what guests send, hands it to the engine, and sends each guest its own views. */

import * as v from "valibot";
import { randomId } from "../routes";
import { doorOf, type Invitation, toText } from "./invitation";
import * as limits from "./limits";
import { Allowance } from "./limits";
import type { FromHost, News, Outcome, Request, Wire } from "./messages";
import { FromGuest, sealMessage, unsealMessage } from "./messages";
import { KEY_BYTES, type KeyPair, ReplayWindow, sessionKeys, unseal } from "./sealing";

/** In ticks, not in seconds: time in which this page was frozen or slowed counts against nobody. */
const SILENCE = { ping: 5, gone: 15 };
const KEPT_REPLIES = 32;

/** What the host's device does for its guests. */
export interface Table {
  hello(): NonNullable<FromHost["hello"]>;
  request(request: Request, language: string, address: string): Promise<Outcome>;
  /** Returns the function that ends it. */
  follow(code: string, token: string | null, tell: (news: News) => void): () => void;
}

interface Follower {
  code: string;
  token: string | null;
  stop?(): void;
  latest?: { news: News; number: number };
}

/** One page of one guest. */
class Visit {
  readonly session = randomId();
  readonly received = new ReplayWindow();
  readonly greetings = new Allowance(limits.GREETINGS);
  readonly messages = new Allowance(limits.MESSAGES);
  readonly followers = new Map<number, Follower>();
  /** Null while the engine is at work. */
  readonly replies = new Map<number, Outcome | null>();
  /** A token that has opened a seat. */
  seat: string | null = null;
  lastHeartbeat = 0;
  silence = 0;
  sent = 0;

  constructor(
    readonly address: string,
    readonly topic: string,
    readonly keys: ReturnType<typeof sessionKeys>,
  ) {}
}

export class Host {
  readonly #door: ReturnType<typeof doorOf>;
  readonly #visits = new Map<string, Visit>();
  readonly #newGuests = new Allowance(limits.NEW_GUESTS);
  readonly #sharedMessages = new Map<string | null, Allowance>();
  readonly #unsubscribe: () => void;

  constructor(
    invitation: Invitation,
    private readonly keys: KeyPair,
    private readonly wire: Wire,
    private readonly table: Table,
  ) {
    this.#door = doorOf(invitation);
    this.#unsubscribe = wire.subscribe(this.#door.topic, (packet) => this.#receive(packet));
  }

  get followers(): Follower[] {
    return [...this.#visits.values()].flatMap((visit) => [...visit.followers.values()]);
  }

  /** About once a second. */
  tick(): void {
    for (const visit of this.#visits.values()) {
      if (++visit.silence >= SILENCE.gone) this.#end(visit);
      else if (visit.silence >= SILENCE.ping && visit.followers.size) this.#send(visit, { ping: true });
    }
  }

  close(): void {
    this.#unsubscribe();
    for (const visit of this.#visits.values()) this.#end(visit);
  }

  /** The cheapest checks come first, and nothing that a stranger can send or replay uses up a guest's allowance. */
  #receive(packet: Uint8Array): void {
    const content = packet.length <= limits.PACKET_BYTES.toHost && unseal(this.#door.key, packet);
    const visit = content && this.#visitOf(content.slice(0, KEY_BYTES));
    if (!visit) return;
    const message = unsealMessage(visit.keys.toHost, content.subarray(KEY_BYTES));
    if (!v.is(FromGuest, message)) return;
    if (!message.sessions.includes(visit.session)) {
      if (visit.greetings.take()) this.#send(visit, { hello: this.table.hello() });
    } else if (visit.received.admit(message.number) && this.#allows(visit)) {
      visit.silence = 0;
      if (message.request) void this.#answer(visit, message.request, message.language);
      else this.#follow(visit, message);
    }
  }

  #visitOf(guestKey: Uint8Array): Visit | undefined {
    const address = toText(guestKey);
    if (!this.#visits.has(address) && this.#visits.size < limits.MAX_GUESTS && this.#newGuests.take()) {
      try {
        const keys = sessionKeys("host", this.keys, guestKey);
        this.#visits.set(address, new Visit(address, this.#door.topicOf(guestKey), keys));
      } catch {
        // That was no key.
      }
    }
    return this.#visits.get(address);
  }

  #allows({ messages, seat }: Visit): boolean {
    const shared = this.#sharedMessages.get(seat) ?? new Allowance(limits.SHARED_MESSAGES);
    this.#sharedMessages.set(seat, shared);
    return messages.take() && shared.take();
  }

  async #answer(visit: Visit, request: Request, language: string): Promise<void> {
    const { replies } = visit;
    const { id } = request;
    if (!replies.has(id)) {
      replies.set(id, null);
      if (replies.size > KEPT_REPLIES) replies.delete([...replies.keys()][0]);
      // Without an engine there is no answer, and the guest asks again.
      await this.table.request(request, language, visit.address).then(
        (outcome) => replies.set(id, outcome),
        () => replies.delete(id),
      );
    }
    const outcome = replies.get(id);
    if (outcome) this.#send(visit, { reply: { ...outcome, id } });
  }

  #follow(visit: Visit, { number, following = [] }: FromGuest): void {
    if (number < visit.lastHeartbeat) return;
    visit.lastHeartbeat = number;
    for (const [id, { stop }] of visit.followers) {
      if (following.some((each) => each.id === id)) continue;
      stop?.();
      visit.followers.delete(id);
    }
    for (const { id, code, token, seen } of following) {
      const known = visit.followers.get(id);
      if (!known) this.#addFollower(visit, id, { code, token: token || null });
      else if (known.latest && known.latest.number > (seen[visit.session] ?? 0) && this.#allows(visit)) {
        this.#send(visit, { news: { ...known.latest.news, id } });
      }
    }
    this.#send(visit, {});
  }

  #addFollower(visit: Visit, id: number, follower: Follower): void {
    const alike = this.followers.filter(({ token }) => token === follower.token);
    if (alike.length >= limits.MAX_ALIKE_FOLLOWERS || !this.#allows(visit)) return;
    visit.followers.set(id, follower);
    follower.stop = this.table.follow(follower.code, follower.token, (news) => {
      if (news.answer) visit.seat ??= follower.token;
      follower.latest = { news, number: this.#send(visit, { news: { ...news, id } }) };
    });
  }

  /** Gives the message's number. */
  #send(visit: Visit, content: Partial<FromHost>): number {
    const message = { ...content, session: visit.session, number: ++visit.sent };
    this.wire.publish(visit.topic, sealMessage(visit.keys.toGuest, message));
    return message.number;
  }

  #end(visit: Visit): void {
    for (const { stop } of visit.followers.values()) stop?.();
    this.#visits.delete(visit.address);
  }
}
