/** The backend that is Grasshopper's server, over HTTP and WebSockets. */

import type { Backend } from "../backend";
import { ServerFeed } from "./feed";
import { request } from "./http";

export const server: Backend = {
  request,
  follow: (code, token, listener) => new ServerFeed(code, token, listener),
};
