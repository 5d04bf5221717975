/** What the screens ask about a table's seats. */

import { moveName } from "../coach/words";
import { t } from "../lib/platform/i18n.svelte";
import type { IconName } from "../lib/ui/icons";
import type { BotName, Move, SeatView, TableView } from "../net/types";

export const MAX_PLAYERS = 7;
export const LEVELS: BotName[] = ["beginner", "casual", "expert", "champion"];

export const hostName = (view: TableView) => view.seats.find(({ host }) => host)?.name ?? "";
export const peopleAt = (view: TableView) => view.seats.filter(({ bot }) => !bot);

/** Whether somebody else would play on, so that this player can leave or rest. */
export const othersPlayOn = (view: TableView, player: SeatView) =>
  peopleAt(view).some((other) => other.id !== player.id && !other.stand_in);

export const mayGetStandIn = (view: TableView, player: SeatView) =>
  view.to_move !== null && !player.stand_in && othersPlayOn(view, player);

/** What a lobby waits for. */
export const lobbyStatus = (view: TableView) =>
  t(view.seats.some(({ host, away }) => host && away) ? "together-host-away" : "together-waiting", {
    name: hostName(view),
  });

/** The latest move that one of these seats has chosen in this round. A slow game plays the last trick by itself. */
export function lastMoveOf({ current, pace }: TableView, seats: number[]): { seat: number; move: Move } | undefined {
  if (!current) return;
  const bids = current.bid_order.flatMap((seat) => {
    const move = current.bids[seat];
    return move === null ? [] : [{ seat, move }];
  });
  const plays = [...current.tricks.flatMap((trick) => trick.plays), ...current.on_table];
  const chosen = pace === "slow" ? plays.slice(0, (current.hand_size - 1) * current.bids.length) : plays;
  return [...bids, ...chosen.map(({ seat, card }) => ({ seat, move: card }))].findLast(({ seat }) =>
    seats.includes(seat),
  );
}

/** The open question, in words. */
export function proposalText({ proposal, seats, practice }: TableView): string {
  if (!proposal) return "";
  const { name, kind, seat, move } = proposal;
  if (kind === "take-over") return t("together-proposal-take-over", { name, bot: seats[seat].name });
  return `${t("together-proposal-take-back", { name, move: moveName(move ?? 0) })} ${practice ? "" : t("table-undo-warning")}`;
}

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
    player.program && !player.stand_in && { icon: "bot", label: t("together-mark-program") },
    player.hints && { icon: "hint", label: t("together-mark-hints") },
    player.links_reissued > 0 && { icon: "link", label: t("together-mark-new-link", { count: player.links_reissued }) },
  ];
  return marks.filter((mark) => mark !== false);
}
