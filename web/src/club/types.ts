import type { Schemas } from "../net/types";

export type ClubView = Schemas["ClubView"];
export type ClubTable = Schemas["ClubTable"];
export type MemberView = Schemas["MemberView"];
export type Membership = Schemas["Membership"];
export type GameSummary = Schemas["GameSummary"];
export type EveningView = Schemas["EveningView"];
