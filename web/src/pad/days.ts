import { language } from "../lib/platform/i18n.svelte";

/** The day on which an ISO 8601 moment was written down, whatever this device's time zone. */
export const dayOf = (moment: string, options: Intl.DateTimeFormatOptions = { dateStyle: "medium" }) =>
  new Date(`${moment.slice(0, 10)}T12:00`).toLocaleDateString(language(), options);
