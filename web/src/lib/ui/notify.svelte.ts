/** Short messages: toasts for everybody, and announcements for screen readers alone. */

export interface Notice {
  id: number;
  text: string;
  /** A `private` one tells of the hand, and goes when that is hidden. */
  kind: "info" | "error" | "private";
}

const KEPT_ANNOUNCEMENTS = 12;
let count = 0;

class Notices {
  toasts = $state.raw<Notice[]>([]);
  spoken = $state.raw<Notice[]>([]);
  /** An open modal dialog makes the page inert, so notices are shown inside the topmost one. */
  dialogs = $state.raw<symbol[]>([]);
}
export const notices = new Notices();

export function toast(text: string, kind: Notice["kind"] = "info"): void {
  const id = ++count;
  queueMicrotask(() => {
    notices.toasts = [...notices.toasts.filter((each) => each.text !== text).slice(-1), { id, text, kind }];
  });
  const readingTime = 3000 + text.length * 50;
  setTimeout(() => {
    notices.toasts = notices.toasts.filter((each) => each.id !== id);
  }, readingTime);
}

export function dropPrivateToasts(): void {
  queueMicrotask(() => {
    notices.toasts = notices.toasts.filter((each) => each.kind !== "private");
  });
}

/** Have a screen reader say this once, after whatever it is saying. */
export function announce(text: string): void {
  const id = ++count;
  queueMicrotask(() => {
    notices.spoken = [...notices.spoken.slice(1 - KEPT_ANNOUNCEMENTS), { id, text, kind: "info" }];
  });
}

/** Start afresh when the notices move into or out of a dialog, so that nothing is said twice. */
export function setDialogs(dialogs: symbol[]): void {
  notices.dialogs = dialogs;
  notices.spoken = [];
}
