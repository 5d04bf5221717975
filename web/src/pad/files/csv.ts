/** A game as CSV for Excel: the same bytes that the Python writer gives. */

import { rootOf } from "../../history/copies";
import { download } from "../../lib/platform/download";
import { t } from "../../lib/platform/i18n.svelte";
import { type House, handsOf, type Rules } from "../../lib/rules";
import { isComplete, type PadGame, resultOfGame } from "../game/game";
import { copyOf } from "../game/played";
import { MAX_PLAYERS, range } from "../game/rules";

type Value = string | number | null;

/** An apostrophe keeps a name such as `=1+1` from running as a formula, and the reader takes it off again. */
const escapeFormula = (text: string) => text.replace(/(^|[,;] ?)(?='*[=+\-@＝＋－＠])/g, "$1'");

/** Such as `hands=3-2-1 blind=no bids=uneven`. */
function houseText({ hands, blind, bids, scoring }: House): string {
  const fields = {
    ...(hands && { hands: hands.join("-"), blind: blind ? "yes" : "no" }),
    ...(bids && { bids }),
    ...scoring,
  };
  return Object.entries(fields)
    .map((field) => field.join("="))
    .join(" ");
}

export function toCsv(game: PadGame, separator: string): string {
  const { rounds, totals, start } = resultOfGame(game);
  const away = isComplete(game) ? [] : game.away.flatMap((isAway, seat) => (isAway ? seat : []));
  const hasBots = game.bots.some(Boolean);
  const about = {
    game: escapeFormula(game.id),
    date: game.playedAt?.slice(0, 10) ?? "",
    max_hand: game.maxHand,
    lead: game.lead,
    first_dealer: game.firstDealer,
    played_at: game.playedAt ?? "",
    ended_early: game.endedEarly ? "yes" : "no",
    // Readers of version 3 would pass over the house rules.
    sheet_version: game.house ? 4 : 3,
    away: away.join(" "),
    bots: hasBots ? escapeFormula(game.bots.map((level) => level ?? "person").join(" ")) : "",
    // The root shows whether the file has been edited since.
    revision: game.revision ? `r${rootOf(copyOf(game))} ${game.revision}` : "",
    ...(game.house && { house_rules: houseText(game.house) }),
  };
  const headings = game.players.flatMap((name) =>
    ["bid", "tricks", "points"].map((what) => escapeFormula(`${name} ${what}`)),
  );
  const roundRows: Value[][] = rounds.map(({ bids, tricks, points }) =>
    bids.flatMap((bid, seat) =>
      tricks[seat] === null ? [null, null, null] : [bid ?? "?", tricks[seat], points[seat]],
    ),
  );
  if (!isComplete(game)) roundRows.push(game.open.bids.flatMap((bid) => [bid, null, null]));

  const pointsRow = (label: string, points: number[]) => [
    label,
    ...points.flatMap((each) => [null, null, each]),
    ...Object.keys(about).map(() => null),
  ];
  const rows: Value[][] = [
    ["round", ...headings, ...Object.keys(about)],
    ...(start ? [pointsRow("start", start)] : []),
    ...roundRows.map((row, index) => [index + 1, ...row, ...Object.values(about)]),
    ...(rounds.length ? [pointsRow("total", totals)] : []),
  ];
  return csvOf(rows, separator);
}

function csvOf(rows: Value[][], separator: string): string {
  const quoted = (value: Value) => {
    const text = String(value ?? "");
    return text.includes(separator) || /["\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  // Without the byte order mark, Excel reads UTF-8 as the local code page.
  return `\ufeff${rows.map((row) => `${row.map(quoted).join(separator)}\r\n`).join("")}`;
}

function save(name: string, write: (separator: string) => string): void {
  // Where decimals have a comma, Excel expects semicolons.
  const separator = (1.5).toLocaleString(navigator.language).includes(",") ? ";" : ",";
  download(`${name}.csv`, write(separator), "text/csv;charset=utf-8");
}

export function exportCsv(game: PadGame): void {
  const name = ["grasshopper", game.playedAt?.slice(0, 10), game.id.slice(-4)].filter(Boolean).join("-");
  save(name, (separator) => toCsv(game, separator));
}

/** An empty sheet to type into, in the language on screen. */
export function saveTemplate(rules: Rules): void {
  const seats = range(MAX_PLAYERS);
  const rows: Value[][] = [
    [t("pad-paper-date"), null],
    [t("ui-round"), ...seats.flatMap((seat) => [t("pad-name-of", { number: seat + 1 }), null])],
    [null, ...seats.flatMap(() => [t("pad-column-bid"), t("pad-column-tricks")])],
    ...handsOf(rules).map((_, index) => [index + 1, ...seats.flatMap(() => [null, null])]),
  ];
  save("grasshopper-template", (separator) => csvOf(rows, separator));
}
