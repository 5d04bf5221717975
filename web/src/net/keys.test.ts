import { expect, test, vi } from "vitest";
import { fakeNetwork, json, refusal, unreachable } from "../testing/network";
import { create } from "./keys";

function server() {
  const { post } = fakeNetwork();
  const keys = () => post.mock.calls.map(([, { headers }]) => new Headers(headers).get("Idempotency-Key"));
  return { post, keys };
}
const open = (name: string, keptMs?: number) => create("POST tables", { body: { name } }, keptMs).catch(() => {});

test.each([json({}), refusal(409, "no")])("a key is kept for its request until an answer comes", async (answer) => {
  const { post, keys } = server();
  post.mockImplementationOnce(unreachable).mockImplementationOnce(unreachable).mockReturnValueOnce(answer);
  for (const name of ["Ann", "Bo", "Ann", "Ann"]) await open(name);
  expect(keys().map((key) => keys().indexOf(key))).toEqual([0, 1, 0, 3]);
});

test("a key that is kept for a while only is not used after it", async () => {
  const { keys } = server();
  for (const ms of [0, 999, 1000]) await vi.advanceTimersByTimeAsync(ms).then(() => open("Ann", 1000));
  expect(keys().map((key) => keys().indexOf(key))).toEqual([0, 0, 2]);
});

test("the keys that the second release left waiting are used", async () => {
  const { keys } = server();
  const store = (name: string, data: object) => localStorage.setItem(name, JSON.stringify({ version: 1, data }));
  store("grasshopper.joining.ABCDEF", [{ name: "Ann", id: "of-the-seat" }]);
  store("grasshopper.club.joining", { asked: '["clubs",{"name":"Us","member":"Ann"}]', id: "of-the-club" });
  await (await import("./joining")).joinTable("ABCDEF", "Ann").catch(() => {});
  await (await import("../club/members/founding")).found("Us", "Ann").catch(() => {});
  expect(keys()).toEqual(["of-the-seat", "of-the-club"]);
});
