/** Whether the server answers. A page that came from the service worker cannot tell without asking. */

import { release } from "../lib/platform/release";
import { toSend } from "./routes";
import { askServer } from "./server/http";

const TIMEOUT_MS = 2500;
const TRUSTED_FOR_MS = 5000;

export const reach = $state({ server: release.server });
let asked: { at: number; answer: Promise<boolean> } | undefined;

async function ask(): Promise<boolean> {
  const answer = askServer(toSend("GET server", { timeoutMs: TIMEOUT_MS }));
  reach.server = await answer.then(Boolean, (error) => error.status !== 0);
  return reach.server;
}

export function isServerInReach(): Promise<boolean> {
  if (!release.server) return Promise.resolve(false);
  if (!asked || performance.now() - asked.at > TRUSTED_FOR_MS) asked = { at: performance.now(), answer: ask() };
  return asked.answer;
}

for (const event of ["online", "offline"]) {
  addEventListener(event, () => {
    asked = undefined;
    if (navigator.serviceWorker?.controller) void isServerInReach();
  });
}
