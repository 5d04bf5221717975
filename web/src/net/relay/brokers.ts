/** All of the site's MQTT brokers at once, for as long as something listens. They keep no message and no session. */

import mqtt, { type MqttClient } from "mqtt";
import { release } from "../../lib/platform/release";
import { randomId } from "../routes";
import type { Wire } from "./messages";
import { relays } from "./status.svelte";

const RETRY_MS = { first: 500, most: 15_000 };
const CONNECT_MS = 8000;
const KEEPALIVE_SECONDS = 10;
const TRUSTED_FOR_MS = 3000;
export const TICK_MS = 1000;

const listeners = new Map<string, { onpacket(packet: Uint8Array): void; onopen?(): void }>();
let brokers: Broker[] = [];

class Broker {
  readonly client: MqttClient;
  heardAt = -Infinity;
  hasFailed = false;

  constructor(readonly address: string) {
    const client = mqtt.connect(address, {
      clientId: randomId().replaceAll("-", "").slice(0, 23),
      keepalive: KEEPALIVE_SECONDS,
      connectTimeout: CONNECT_MS,
      reconnectPeriod: RETRY_MS.first,
      reconnectOnConnackError: true,
      queueQoSZero: false,
      resubscribe: false,
      // The other kind needs a worker from a blob, which the page's policy forbids.
      timerVariant: "native",
    });
    this.client = client;
    client.on("connect", () => {
      client.options.reconnectPeriod = RETRY_MS.first;
      this.#note(false);
      for (const topic of listeners.keys()) this.listen(topic);
    });
    client.on("close", () => {
      client.options.reconnectPeriod = Math.min(2 * Number(client.options.reconnectPeriod), RETRY_MS.most);
      this.#note(true);
    });
    // It closes, and tries again.
    client.on("error", () => {});
    client.on("packetreceive", () => (this.heardAt = performance.now()));
    client.on("message", (topic, packet) => listeners.get(topic)?.onpacket(packet));
  }

  listen(topic: string): void {
    if (this.client.connected) this.client.subscribe(topic, (error) => error || listeners.get(topic)?.onopen?.());
  }

  #note(hasFailed: boolean): void {
    this.hasFailed = hasFailed;
    relays.lost = brokers.length > 0 && brokers.every((each) => each.hasFailed);
  }
}

const connected = () => brokers.map(({ client }) => client).filter((client) => client.connected);

export const wire: Wire = {
  get lost() {
    return !connected().length;
  },
  publish(topic, packet) {
    // Its types ask for Node's Buffer, yet in a browser it takes any bytes.
    for (const client of connected()) client.publish(topic, packet as never, () => {});
  },
  subscribe(topic, onpacket, onopen) {
    listeners.set(topic, { onpacket, onopen });
    if (!brokers.length) brokers = release.relays.map((address) => new Broker(address));
    for (const broker of brokers) broker.listen(topic);
    return () => {
      listeners.delete(topic);
      for (const client of connected()) client.unsubscribe(topic, () => {});
      if (!listeners.size) for (const { client } of brokers.splice(0)) client.end(true);
    };
  },
};

/** A locked phone, or one that has changed its network, loses a socket without a close event. */
function renew(trustedForMs: number): void {
  brokers = brokers.map((broker) => {
    if (broker.client.connected && performance.now() - broker.heardAt < trustedForMs) return broker;
    broker.client.end(true);
    return new Broker(broker.address);
  });
}
addEventListener("online", () => renew(0));
document.addEventListener("visibilitychange", () => document.hidden || renew(TRUSTED_FOR_MS));
