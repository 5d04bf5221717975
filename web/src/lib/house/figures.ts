/** A season's or a club's averages and records are of the rules that most games had. The others stand apart. */

import { type House, hasGrasshoppers } from "../rules";

/** A club's page that an earlier release stored has neither. */
interface Figures {
  house?: House | null;
  other_rules?: { house: House | null }[];
}

export const hasHouseRules = ({ house, other_rules }: Figures) => !!(house || other_rules?.length);

export const allHaveGrasshoppers = (figures: Figures) =>
  [figures, ...(figures.other_rules ?? [])].every(({ house }) => hasGrasshoppers(house ?? {}));
