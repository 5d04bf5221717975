import { flushSync } from "svelte";
import { onTestFinished } from "vitest";

/** Runs `setUp` as a component's script would run, with its effects alive until the test ends. */
export function inComponent<T>(setUp: () => T): T {
  let result!: T;
  onTestFinished(
    $effect.root(() => {
      result = setUp();
    }),
  );
  flushSync();
  return result;
}

/** A reactive value. Setting it runs the effects at once. */
export function reactive<T>(first: T) {
  let value = $state.raw(first);
  return {
    get: () => value,
    set(next: T) {
      value = next;
      flushSync();
    },
  };
}
