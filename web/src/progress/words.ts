/** A standing in words. */

import { t } from "../lib/platform/i18n.svelte";
import type { Schemas } from "../net/types";

export type Standing = Schemas["Standing"];
export type Assessment = Schemas["Assessment"];

export const LEVELS = ["beginner", "casual", "expert", "champion"] as const;

export const rungName = (rung: Standing["like"]) => t(rung === "newcomer" ? "progress-newcomer" : `ui-level-${rung}`);

export const certainty = ({ at_least, at_most }: Standing) =>
  at_least === at_most ? t("progress-sure") : t("progress-range", { low: rungName(at_least), high: rungName(at_most) });
