/** This page as a host. It serves while it shows the table, and on other screens for as long as guests stay. */

import { stayAwake } from "../../lib/platform/awake";
import { release } from "../../lib/platform/release";
import type { TableListener } from "../backend";
import { DeviceFeed } from "../device/feed";
import { call } from "../device/runner";
import { tokensFor } from "../seats";
import type { TableView } from "../types";
import { noteRematch } from "./adding";
import { TICK_MS, wire } from "./brokers";
import { Host, type Table } from "./host";
import { invitationText, readInvitation, toBytes, toText } from "./invitation";
import type { News, Outcome, Request } from "./messages";
import { type KeyPair, keyPair } from "./sealing";
import { type Heir, heirOf, keepSuccession } from "./succession";
import { isRelayed, type Relayed, relayed } from "./tables";

/** The host may be sending the link, or reading the rules, before anybody has come. */
const IDLE_TICKS = 300;
const GONE = { status: 404, error: { code: "table-not-found", message: "" } };
const services = new Map<string, Service>();

/** Lets other phones reach a table of this device. */
export function openToGuests(code: string, keys: KeyPair = keyPair(), secret?: Uint8Array): void {
  if (isRelayed(code)) return;
  relayed.set(code, { invitation: invitationText(keys.publicKey, secret), key: toText(keys.secretKey) });
}

export class Service implements Table {
  readonly shown = new Set<DeviceFeed>();
  readonly #host: Host;
  /** Every tab serves, so each follows this device's seats, and they agree on who is away. */
  readonly #ownSeats = new Map<string, () => void>();
  readonly #timer = setInterval(() => this.#tick(), TICK_MS);
  readonly #maySleep = stayAwake();
  #idle = 0;

  constructor(
    private readonly entry: Relayed,
    public code: string,
  ) {
    this.#host = new Host(readInvitation(entry.invitation), keyPair(toBytes(entry.key ?? "")), wire, this);
  }

  hello() {
    return { release: release.engine, table: this.code };
  }

  async request({ method, path, token, key, body }: Request, language: string, address: string): Promise<Outcome> {
    const code = path.split(/[/?]/)[1] ?? "";
    const guest = { address, table: this.#holds(code) ? code : null };
    const sent = JSON.stringify({ method, path, token, key, language, guest });
    const outcome = JSON.parse(await call((engine) => engine.request(sent, new TextEncoder().encode(body))));
    if (path.endsWith("/rematch")) noteRematch(code, outcome.answer?.code);
    return outcome;
  }

  follow(code: string, token: string | null, tell: (news: News) => void): () => void {
    if (!this.#holds(code)) {
      tell(GONE);
      return () => {};
    }
    let heirs: Heir[] | undefined;
    const onview = (view: TableView) => {
      const { seat = null } = view;
      heirs ??= token && seat !== null ? [heirOf(view, seat, token)] : [];
      const holder = seat !== null && token === tokensFor(code)[0] ? view.seats[seat].name : undefined;
      noteRematch(code, view.rematch);
      tell({ answer: view, succession: keepSuccession(view, { heirs, holder }) });
    };
    const feed = new DeviceFeed(code, token, {
      onview,
      onstatus(status, error) {
        if (!error || status === "offline") return;
        tell({ status: error.status, error: { code: error.code, message: error.message } });
      },
    });
    return () => feed.close();
  }

  close(): void {
    clearInterval(this.#timer);
    this.#maySleep();
    this.#followOwnSeats([]);
    this.#host.close();
    services.delete(this.entry.invitation);
  }

  #holds(code: string): boolean {
    return relayed.get(code)?.key === this.entry.key;
  }

  #tick(): void {
    this.#host.tick();
    const { followers } = this.#host;
    this.#followOwnSeats([this.code, ...followers.map(({ code }) => code)]);
    this.#idle = this.shown.size || followers.length ? 0 : this.#idle + 1;
    if (this.#idle >= IDLE_TICKS) this.close();
  }

  #followOwnSeats(codes: string[]): void {
    const wanted = [...new Set(codes)].flatMap((code) => tokensFor(code).map((token) => `${code} ${token}`));
    for (const [seat, stop] of this.#ownSeats) if (!wanted.includes(seat) && this.#ownSeats.delete(seat)) stop();
    for (const seat of wanted.filter((each) => !this.#ownSeats.has(each))) {
      const [code, token] = seat.split(" ");
      this.#ownSeats.set(
        seat,
        this.follow(code, token, () => {}),
      );
    }
  }
}

export class HostFeed extends DeviceFeed {
  readonly #service: Service;

  constructor(code: string, token: string | null, listener: TableListener) {
    const onview = (view: TableView) => {
      noteRematch(code, view.rematch);
      listener.onview(view);
    };
    super(code, token, { ...listener, onview });
    const entry = relayed.get(code) as Relayed;
    this.#service = services.get(entry.invitation) ?? new Service(entry, code);
    services.set(entry.invitation, this.#service);
    this.#service.code = code;
    this.#service.shown.add(this);
  }

  override close(): void {
    this.#service.shown.delete(this);
    super.close();
  }
}
