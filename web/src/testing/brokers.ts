/** In place of `net/relay/brokers`: two brokers that a test can read, kill and make unreliable. */

import type { Wire } from "../net/relay/messages";

export const TICK_MS = 1000;
export type Packet = [topic: string, bytes: Uint8Array];

const listeners = new Map<string, (packet: Uint8Array) => void>();
let underWay: { packet: Packet; due: number }[] = [];

export const brokers = {
  alive: [true, true],
  carried: [] as Packet[],
  /** After how many milliseconds each copy of a packet arrives. */
  delays: (): number[] => [0],

  deliver(): void {
    const arrived = underWay.filter(({ due }) => due <= performance.now());
    underWay = underWay.filter((each) => !arrived.includes(each));
    for (const { packet } of arrived) listeners.get(packet[0])?.(packet[1]);
  },

  reset(): void {
    Object.assign(brokers, { alive: [true, true], carried: [], delays: () => [0] });
    underWay = [];
    listeners.clear();
  },
};

export const wire: Wire = {
  get lost() {
    return !brokers.alive.includes(true);
  },
  publish(...packet) {
    brokers.carried.push(packet);
    for (const delay of brokers.alive.flatMap((isAlive) => (isAlive ? brokers.delays() : []))) {
      underWay.push({ packet, due: performance.now() + delay });
    }
  },
  subscribe(topic, onpacket) {
    listeners.set(topic, onpacket);
    return () => listeners.delete(topic);
  },
};
