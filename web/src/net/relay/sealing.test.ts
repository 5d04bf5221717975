import { readFileSync } from "node:fs";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { expect, test } from "vitest";
import { release } from "../../lib/platform/release";
import { saveSeat } from "../seats";
import { addRelayed } from "./adding";
import { flawOf, invitationText, readInvitation, toBytes, toText } from "./invitation";
import { keyPair, ReplayWindow, sessionKeys, unseal } from "./sealing";
import { nextKeys, nextToken } from "./succession";
import { relayed } from "./tables";

test("the keys and a box are libsodium's", () => {
  const [guest, host] = [1, 2].map((byte) => keyPair(new Uint8Array(32).fill(byte)));
  const keys = sessionKeys("host", host, guest.publicKey);
  expect(sessionKeys("guest", guest, host.publicKey)).toEqual(keys);
  expect(bytesToHex(keys.toGuest)).toBe("4569885e3fc87a31376ed87c220f5aba6941fbdb8f18ae14880028c7af6a6401");
  const box = hexToBytes("000102030405060708090a0b0c0d0e0f1011121314151617e298da9ca9072270d08ee2e9bfc9a01dbbe49d");
  expect(new TextDecoder().decode(unseal(keys.toHost, box))).toBe("hop");
  expect(unseal(keys.toGuest, box)).toBeUndefined();
});

test("a number counts once, also when it was overtaken, but not when it is long past", () => {
  const window = new ReplayWindow();
  const admitted = [1, 3, 3, 2, 1, 1000, 4, 900, 900].filter((number) => window.admit(number));
  expect(admitted).toEqual([1, 3, 2, 1000, 900]);
});

test("an invitation that is cut anywhere, or names no relay of this site, is not followed", () => {
  release.relays = ["ws://127.0.0.1:1", "ws://127.0.0.1:2"];
  const { publicKey } = keyPair(new Uint8Array(32).fill(1));
  const secret = new Uint8Array(16).fill(7);
  const text = invitationText(publicKey, secret);
  expect(readInvitation(text)).toEqual({ secret, hostKey: publicKey });
  expect(new Set([...text].map((_, end) => flawOf(text.slice(0, end))))).toEqual(new Set(["relay-link-cut"]));
  release.relays = ["ws://127.0.0.1:2"];
  expect(flawOf(text)).toBeUndefined();
  release.relays = ["ws://127.0.0.1:3"];
  expect(flawOf(text)).toBe("relay-other-relays");
});

test("a second invitation cannot draw a table's seats to another host", () => {
  saveSeat("MYCCCCCC", "a-token-of-this-device");
  const tries = [
    ["MYBBBBBB", "first"],
    ["MYBBBBBB", "second"],
    ["MYBBBBBB", "first"],
    ["MYCCCCCC", "first"],
  ];
  expect(tries.map(([code, invitation]) => addRelayed(code, { invitation }))).toEqual([true, false, true, false]);
});

test("a host's stored table and its invitation still open", () => {
  const { relays, storage, hostKey } = JSON.parse(readFileSync("../tests/fixtures/v4/relayed-table.json", "utf-8"));
  release.relays = relays;
  for (const [key, text] of Object.entries<string>(storage)) localStorage.setItem(key, text);
  const { invitation = "", key = "" } = relayed.get("MYBCDFGH") ?? {};
  expect(flawOf(invitation)).toBeUndefined();
  expect([readInvitation(invitation).hostKey, keyPair(toBytes(key)).publicKey].map(toText)).toEqual([hostKey, hostKey]);
});

test("a seat's next token and key are its own, and another at each table", () => {
  const seats = [
    ["MYBBBBBB", "one"],
    ["MYBBBBBB", "other"],
    ["MYCCCCCC", "one"],
  ];
  const derived = seats.flatMap(([code, token]) => [nextToken(code, token), toText(nextKeys(code, token).secretKey)]);
  expect(new Set(derived).size).toBe(6);
});
