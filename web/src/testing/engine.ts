/** In place of `net/device/runner`: the real engine, in the system's Python and not in a worker. */

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Follower } from "../net/device/runner";

export const followers = new Map<number, Follower>();
const python = spawn("python", ["-m", "tests.support.engine_pipe"], { cwd: "..", stdio: ["pipe", "pipe", "inherit"] });
const waiting = new Map<number, (result: never) => void>();
let lastId = 0;

python.on("exit", (failed) => {
  if (failed) throw new Error("the engine has ended");
});

createInterface({ input: python.stdout }).on("line", (line) => {
  const { id, result, follower, message } = JSON.parse(line);
  if (follower) followers.get(follower)?.onmessage(message);
  else waiting.get(id)?.(result as never);
});

export function ask<T>(method: string, ...given: unknown[]): Promise<T> {
  python.stdin.write(`${JSON.stringify([++lastId, method, given])}\n`);
  return new Promise((resolve) => waiting.set(lastId, resolve));
}

const remote = {
  request: (sent: string, body?: Uint8Array) => ask("request", sent, new TextDecoder().decode(body)),
  follow: (...given: unknown[]) => ask("follow", ...given),
  unfollow: (follower: number) => ask("unfollow", follower),
};

export const call = (work: (engine: typeof remote) => unknown) => Promise.resolve(work(remote));
export const stop = () => void python.stdin.end();
