import { expect, test, vi } from "vitest";
import { notices } from "./notify.svelte";
import { attempt, Task } from "./task.svelte";

const forever = () => new Promise(() => {});

test("a second press does nothing while the first runs", () => {
  const [task, work] = [new Task(), vi.fn(forever)];
  task.run(work);
  task.run(work);
  expect([task.busy, work.mock.calls.length]).toEqual([true, 1]);
});

test("an error is shown until the next try", async () => {
  const task = new Task();
  await task.run(() => Promise.reject(new Error("No room.")));
  expect([task.busy, task.problem]).toEqual([false, "No room."]);
  await task.run(async () => {});
  expect(task.problem).toBe("");
});

test("restarting aborts the work before, which then changes nothing", async () => {
  const [task, aborted] = [new Task(), vi.fn()];
  task.restart((signal) => new Promise((_, reject) => signal.addEventListener("abort", reject)).finally(aborted));
  task.restart(forever);
  await new Promise((resolve) => setTimeout(resolve));
  expect(aborted).toHaveBeenCalled();
  expect([task.busy, task.problem]).toEqual([true, ""]);
});

test("an attempt says whether it worked, and shows its error as a toast", async () => {
  const attempts = [Promise.resolve(), undefined, Promise.reject(new Error("Too late."))].map(attempt);
  expect(await Promise.all(attempts)).toEqual([true, false, false]);
  expect(notices.toasts).toMatchObject([{ text: "Too late.", kind: "error" }]);
});
