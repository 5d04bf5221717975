/** The rules of a typed sheet, which does not say them. */

import { t } from "../platform/i18n.svelte";
import { type House, SCORINGS, type ScoringName } from "../rules";

/** If a sheet was refused with this code because its points fit a preset: the rules to try, and a button's words. */
export function scoringOffer(code: string | undefined, house: House | undefined) {
  const name = (Object.keys(SCORINGS) as ScoringName[]).find((each) => code === `sheet-other-scoring-${each}`);
  return (
    name && {
      label: t("house-score-as", { name: t(`house-scoring-${name}`) }),
      house: { ...house, scoring: SCORINGS[name] },
    }
  );
}
