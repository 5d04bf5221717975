/** A game as CSV for Excel: the same bytes that the Python writer gives. */

import { download } from "../../lib/platform/download";
import { isComplete, type PadGame, resultOfGame } from "../game/game";

type Value = string | number | null;

/** An apostrophe keeps a name such as `=1+1` from running as a formula, and the reader takes it off again. */
const escapeFormula = (text: string) => text.replace(/(^|[,;] ?)(?='*[=+\-@＝＋－＠])/g, "$1'");

function toCsv(game: PadGame, separator: string): string {
  const about = {
    game: escapeFormula(game.id),
    date: game.playedAt?.slice(0, 10) ?? "",
    max_hand: game.maxHand,
    lead: game.lead,
    first_dealer: game.firstDealer,
    played_at: game.playedAt ?? "",
    ended_early: game.endedEarly ? "yes" : "no",
  };
  const headings = game.players.flatMap((name) =>
    ["bid", "tricks", "points"].map((what) => escapeFormula(`${name} ${what}`)),
  );
  const { rounds, totals } = resultOfGame(game);
  const roundRows: Value[][] = rounds.map(({ bids, tricks, points }) =>
    bids.flatMap((bid, seat) => [bid, tricks[seat], points[seat]]),
  );
  if (!isComplete(game)) roundRows.push(game.open.bids.flatMap((bid) => [bid, null, null]));

  const rows: Value[][] = [
    ["round", ...headings, ...Object.keys(about)],
    ...roundRows.map((row, index) => [index + 1, ...row, ...Object.values(about)]),
  ];
  if (rounds.length) {
    rows.push(["total", ...totals.flatMap((total) => [null, null, total]), ...Object.keys(about).map(() => null)]);
  }
  const quoted = (value: Value) => {
    const text = String(value ?? "");
    return text.includes(separator) || /["\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  // Without the byte order mark, Excel reads UTF-8 as the local code page.
  return `\ufeff${rows.map((row) => `${row.map(quoted).join(separator)}\r\n`).join("")}`;
}

export function exportCsv(game: PadGame): void {
  // Where decimals have a comma, Excel expects semicolons.
  const separator = (1.5).toLocaleString(navigator.language).includes(",") ? ";" : ",";
  const name = ["grasshopper", game.playedAt?.slice(0, 10), game.id.slice(-4)].filter(Boolean).join("-");
  download(`${name}.csv`, toCsv(game, separator), "text/csv;charset=utf-8");
}
