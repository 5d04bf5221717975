import { expect, test } from "vitest";
import { fakeNetwork, json, refusal, wait } from "../../testing/network";
import { request } from "../api";

const never = (_url: URL, { signal }: RequestInit) =>
  new Promise<Response>((_, reject) => signal?.addEventListener("abort", () => reject(signal.reason)));

test("the token and the language travel in headers", async () => {
  const { post } = fakeNetwork();
  post.mockReturnValue(json({ code: "ABCDEF" }));
  expect(await request("POST tables", { token: "secret", body: { name: "Anna" } })).toEqual({ code: "ABCDEF" });
  const [url, { headers, body }] = post.mock.calls[0];
  expect(url.pathname + url.search).toBe("/api/tables");
  expect(headers).toMatchObject({ Authorization: "Bearer secret", "Accept-Language": "en" });
  expect(body).toBe('{"name":"Anna"}');
});

test("a path's parts are encoded, and each change has a key of its own", async () => {
  const { get, post } = fakeNetwork();
  for (const route of [get, post]) route.mockImplementation(() => json({}));
  await request("GET clubs/{club}/games", { club: "a/b?", query: { skip: 3 } });
  expect(get.mock.calls[0][0].href).toMatch(/\/api\/clubs\/a%2Fb%3F\/games\?skip=3$/);
  for (const _ of [1, 2]) await request("POST tables/{code}/start", { code: "ABCDEF" });
  const keys = [...get.mock.calls, ...post.mock.calls].map(([, init]) =>
    new Headers(init.headers).get("Idempotency-Key"),
  );
  expect(keys).toEqual([null, expect.stringMatching(/.{8}/), expect.stringMatching(/.{8}/)]);
  expect(keys[1]).not.toBe(keys[2]);
});

/** The type check fails if one of these is accepted. */
export const wronglyTyped = async () => [
  // @ts-expect-error: there is no such route.
  await request("PUT tables"),
  // @ts-expect-error: a part of the path is missing.
  await request("GET tables/{code}", {}),
  // @ts-expect-error: the body lacks the name.
  await request("POST tables", { body: {} }),
  // @ts-expect-error: the route has no such query.
  await request("GET tables/{code}", { code: "", query: { skip: 1 } }),
  // @ts-expect-error: the answer has no such field.
  (await request("GET server")).token,
];

test.each([
  ["the server's refusal", refusal(409, "table-full"), 409, "table-full"],
  ["a proxy's own 404", new Response("<h1>Not Found</h1>", { status: 404 }), 0, "net-unreachable"],
  ["a proxy's own 413", new Response("<h1>Too Large</h1>", { status: 413 }), 413, "net-too-large"],
])("%s becomes an error with a status and a code", async (_, answer, status, code) => {
  fakeNetwork().get.mockReturnValue(answer);
  await expect(request("GET server")).rejects.toMatchObject({ status, code });
});

test("an unanswered request times out, and an aborted one is not called unreachable", async () => {
  fakeNetwork().get.mockImplementation(never);
  const late = request("GET server", { timeoutMs: 500 }).catch((error) => error);
  await wait(500);
  expect(await late).toMatchObject({ status: 0 });

  const controller = new AbortController();
  const aborted = request("GET server", { signal: controller.signal });
  controller.abort();
  await expect(aborted).rejects.toMatchObject({ name: "AbortError" });
});
