/** The routes as the OpenAPI schema has them, each named like `POST tables/{code}/join`. */

import type { paths } from "./schema";

type Verb = "get" | "post" | "put" | "patch" | "delete";
type NameOf<Path, V extends Verb> = Path extends `/api/${infer Rest}` ? `${Uppercase<V>} ${Rest}` : never;
type Listed = { [P in keyof paths]: { [V in Verb]: [NameOf<P, V>, paths[P][V]] }[Verb] }[keyof paths];
type Operations = { [Each in Extract<Listed, [string, object]> as Each[0]]: Each[1] };
type JsonOr<Part, Other> = Part extends { content: { "application/json": infer Json } } ? Json : Other;

type PathOf<O> = O extends { parameters: { path: infer Path } } ? Path : unknown;
type QueryOf<O> = O extends { parameters: { query?: infer Query } } ? { query?: Query } : unknown;
type RequestBody<O> = O extends { requestBody?: infer Body } ? Body : never;
/** A file is sent as it is. */
type BodyOf<O> = O extends { requestBody?: never } ? { body?: never } : { body: JsonOr<RequestBody<O>, Blob> };
type AnswerOf<Responses> = JsonOr<Responses[keyof Responses & (200 | 201 | 204)], undefined>;

export type Route = keyof Operations;
export type Input<R extends Route> = PathOf<Operations[R]> & QueryOf<Operations[R]> & BodyOf<Operations[R]> & Options;
export type Answer<R extends Route> = AnswerOf<Operations[R]["responses"]>;
/** As a function's last arguments, so that an input can be left out where nothing in it is needed. */
export type Inputs<T> = object extends T ? [input?: T] : [input: T];

interface Options {
  token?: string | null;
  /** The idempotency key. Whatever changes something gets a fresh one unless it brings its own. */
  key?: string;
  signal?: AbortSignal;
  /** An unanswered request counts as lost after this long. */
  timeoutMs?: number;
}

/** A request as a backend takes it. `path` is relative to `api/`, and has the query. */
export interface Sent extends Options {
  route: Route;
  method: string;
  path: string;
  body?: string | Blob;
}

/** Plain http has no `crypto.randomUUID`. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export function toSend<R extends Route>(route: R, input?: Input<R>): Sent {
  const { query, body, ...given } = (input ?? {}) as Options & Record<string, unknown>;
  const [method, template] = route.split(" ");
  const path = template.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(String(given[name])));
  const asked = Object.entries(query ?? {}).filter(([, value]) => value !== undefined && value !== null);
  return {
    ...given,
    route,
    method,
    path: asked.length ? `${path}?${new URLSearchParams(asked)}` : path,
    key: method === "GET" ? undefined : (given.key ?? randomId()),
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
}
