/** An invitation as text: a version, a secret, the host's public key, a mark for each relay, and a checksum. */

import { blake2b } from "@noble/hashes/blake2.js";
import { bytesToHex, concatBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { release } from "../../lib/platform/release";
import { derive, KEY_BYTES } from "./sealing";

const VERSION = 1;
const SECRET_BYTES = 16;
/** A page can reach only its own site's relays, so a short hash names one, and keeps the QR code coarse. */
const MARK_BYTES = 3;

export interface Invitation {
  secret: Uint8Array;
  hostKey: Uint8Array;
}

const markOf = (bytes: Uint8Array) => blake2b(bytes, { dkLen: MARK_BYTES });
const ownMarks = () => release.relays.map((address) => markOf(utf8ToBytes(address)));

export const toText = (bytes: Uint8Array) =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

export const toBytes = (text: string) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));

export function invitationText(hostKey: Uint8Array, secret: Uint8Array = randomBytes(SECRET_BYTES)): string {
  const content = concatBytes(Uint8Array.of(VERSION), secret, hostKey, ...ownMarks());
  return toText(concatBytes(content, markOf(content)));
}

/** Of a text that has been checked. */
export function readInvitation(text: string): Invitation {
  const content = toBytes(text).subarray(1);
  return { secret: content.slice(0, SECRET_BYTES), hostKey: content.slice(SECRET_BYTES, SECRET_BYTES + KEY_BYTES) };
}

/** The id of the message that says why it cannot be followed, if it cannot. */
export function flawOf(text: string): string | undefined {
  if (!/^([\w-]{4})+([\w-]{2,3})?$/.test(text)) return "relay-link-cut";
  const bytes = toBytes(text);
  const content = bytes.subarray(0, -MARK_BYTES);
  if (toText(markOf(content)) !== toText(bytes.subarray(-MARK_BYTES))) return "relay-link-cut";
  if (content[0] !== VERSION) return "relay-other-release";
  const named = toText(content.subarray(1 + SECRET_BYTES + KEY_BYTES)).match(/.{4}/g);
  return ownMarks().some((mark) => named?.includes(toText(mark))) ? undefined : "relay-other-relays";
}

/** Where the host listens, and the key that all who are invited share. It only keeps strangers from its door. */
export function doorOf({ secret, hostKey }: Invitation) {
  const topic = `grasshopper/${bytesToHex(derive(`topic ${toText(hostKey)}`, secret, 12))}`;
  const topicOf = (guestKey: Uint8Array) => `${topic}/${bytesToHex(derive(`topic ${toText(guestKey)}`, secret, 8))}`;
  return { key: derive("door", secret), topic, topicOf };
}
