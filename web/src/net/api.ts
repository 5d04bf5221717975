/** The backend in use. Screens import it from here, and never from an implementation. */

import type { Backend } from "./backend";
import { server } from "./server";

const backend: Backend = server;

export const { request, follow } = backend;
