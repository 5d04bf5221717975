/** Opening a table against bots and going to it. */

import { t } from "../lib/platform/i18n.svelte";
import { go } from "../lib/platform/router.svelte";
import { settings } from "../lib/platform/settings.svelte";
import { create } from "../net/keys";
import { saveTicket } from "../net/tables";
import type { Schemas } from "../net/types";

export const ownName = () => settings.name.trim() || t("ui-player");

export async function startGame(table: Partial<Schemas["NewTable"]>, { replace = false } = {}): Promise<void> {
  const ticket = await create("POST tables", { body: { name: ownName(), ...table, start: true } });
  go(`/t/${saveTicket(ticket)}`, { replace });
}
