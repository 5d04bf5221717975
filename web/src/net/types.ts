/** The server's models by name. `python -m tests.support.schema` rewrites schema.d.ts from its OpenAPI schema. */

import type { components } from "./schema";

export type Schemas = components["schemas"];

export type TableView = Schemas["TableView"];
export type SeatView = Schemas["SeatView"];
export type RoundView = Schemas["RoundView"];
export type TrickView = Schemas["TrickView"];
export type PlayView = Schemas["PlayView"];
export type TableRules = Schemas["TableRules"];
export type TableRecord = Schemas["TableRecord"];
export type Ticket = Schemas["Ticket"];
export type NewMove = Schemas["NewMove"];
export type Move = NewMove["move"];
export type BotName = Schemas["NewBot"]["level"];
export type ReactionName = Schemas["NewReaction"]["reaction"];
