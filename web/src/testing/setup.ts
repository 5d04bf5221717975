/** Every test starts in English, with empty storage and the real clock. */

import "fake-indexeddb/auto";
import { afterEach, vi } from "vitest";
import { loadLanguage } from "../lib/platform/i18n.svelte";

await loadLanguage(true);

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  localStorage.clear();
});
