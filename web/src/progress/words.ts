/** A standing in words. */

import { t } from "../lib/platform/i18n.svelte";
import type { Schemas } from "../net/types";
import { levelName } from "../together/seats";

export type Standing = Schemas["Standing"];
export type Assessment = Schemas["Assessment"];

export const rungName = (rung: Standing["like"]) => (rung === "newcomer" ? t("progress-newcomer") : levelName(rung));

export const certainty = ({ at_least, at_most }: Standing) =>
  at_least === at_most ? t("progress-sure") : t("progress-range", { low: rungName(at_least), high: rungName(at_most) });
