/** libsodium's `crypto_kx`, `crypto_secretbox` and `crypto_generichash`, from noble, which needs no `crypto.subtle`. */

import { secretbox } from "@noble/ciphers/salsa.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { blake2b } from "@noble/hashes/blake2.js";
import { concatBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

export const KEY_BYTES = 32;
const NONCE_BYTES = 24;
/** How far a message may be overtaken, and still count. */
const WINDOW = 256;

export interface KeyPair {
  secretKey: Uint8Array;
  publicKey: Uint8Array;
}

export const keyPair = (secretKey: Uint8Array = randomBytes(KEY_BYTES)): KeyPair => ({
  secretKey,
  publicKey: x25519.getPublicKey(secretKey),
});

/** A key for each direction. It throws for a public key of low order. */
export function sessionKeys(side: "guest" | "host", own: KeyPair, theirs: Uint8Array) {
  const publicKeys = side === "guest" ? [own.publicKey, theirs] : [theirs, own.publicKey];
  const both = blake2b(concatBytes(x25519.getSharedSecret(own.secretKey, theirs), ...publicKeys));
  return { toGuest: both.subarray(0, KEY_BYTES), toHost: both.subarray(KEY_BYTES) };
}

export const derive = (purpose: string, secret: Uint8Array, dkLen = KEY_BYTES) =>
  blake2b(utf8ToBytes(purpose), { key: secret, dkLen });

export function seal(key: Uint8Array, content: Uint8Array): Uint8Array {
  const nonce = randomBytes(NONCE_BYTES);
  return concatBytes(nonce, secretbox(key, nonce).seal(content));
}

/** Undefined unless it was sealed with this key. */
export function unseal(key: Uint8Array, packet: Uint8Array): Uint8Array | undefined {
  try {
    // Copies, since the cipher wants aligned words.
    const [nonce, box] = [packet.subarray(0, NONCE_BYTES), packet.subarray(NONCE_BYTES)].map(
      (part) => new Uint8Array(part),
    );
    return secretbox(key, nonce).open(box);
  } catch {
    return undefined;
  }
}

/** A sliding window against replays, as in IPsec. It also drops the copy that a second relay brings. */
export class ReplayWindow {
  #highest = 0;
  readonly #slots = new Array<number>(WINDOW);

  /** True once for each number. */
  admit(number: number): boolean {
    if (number <= this.#highest - WINDOW || this.#slots[number % WINDOW] === number) return false;
    this.#slots[number % WINDOW] = number;
    this.#highest = Math.max(this.#highest, number);
    return true;
  }
}
