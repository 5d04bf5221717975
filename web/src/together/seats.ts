/** What the screens ask about a table's seats. */

import { t } from "../lib/platform/i18n.svelte";
import type { IconName } from "../lib/ui/icons";
import type { BotName, SeatView, TableView } from "../net/types";

export const MAX_PLAYERS = 7;
export const LEVELS: BotName[] = ["beginner", "casual", "expert", "champion"];

export const hostName = (view: TableView) => view.seats.find(({ host }) => host)?.name ?? "";
export const peopleAt = (view: TableView) => view.seats.filter(({ bot }) => !bot);
export const levelName = (level: BotName) => t(`ui-level-${level}`);

export interface Mark {
  icon: IconName;
  label: string;
  /** It explains why the table waits, or who is really playing. */
  urgent?: boolean;
}

/** What everybody should know about a seat during play. */
export function marksOf(player: SeatView): Mark[] {
  const marks: (Mark | false)[] = [
    player.away && !player.stand_in && { icon: "moon", label: t("together-mark-away"), urgent: true },
    player.stand_in && { icon: "bot", label: t("together-mark-stand-in"), urgent: true },
    player.hints && { icon: "hint", label: t("together-mark-hints") },
    player.links_reissued > 0 && { icon: "link", label: t("together-mark-new-link", { count: player.links_reissued }) },
  ];
  return marks.filter((mark) => mark !== false);
}
