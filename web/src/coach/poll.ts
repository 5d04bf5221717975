/** Calls `ask`, with growing pauses, until it returns true or throws. */
export async function poll(ask: () => Promise<boolean>): Promise<void> {
  for (let pause = 200; !(await ask()); pause = Math.min(pause + 100, 1000)) {
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
