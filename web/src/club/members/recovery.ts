/** An organiser's way back into a club, when no device has it any more. */

import { request } from "../../net/api";
import { ApiError } from "../../net/backend";
import { create } from "../../net/keys";
import { asMember, refresh } from "../clubs";
import { keyOf, unkeptCodes } from "../store";
import type { ClubView } from "../types";

/** Whether this organiser is known to have no recovery link in a safe place. Reactive. */
export const lacksRecovery = (view: ClubView, member = view.you) =>
  unkeptCodes.get(keyOf({ club: view.id, member })) !== null || (member === view.you && !view.has_recovery);

export async function renewRecovery(club: string, member: string): Promise<void> {
  // The earlier one may end even if no answer comes.
  unkeptCodes.set(keyOf({ club, member }), "");
  const { code } = await create("POST clubs/{club}/recovery", asMember(club, member));
  unkeptCodes.set(keyOf({ club, member }), code);
  await refresh(club).catch(() => {});
}

/** Nobody must be told to keep a code that another device has replaced. */
export async function forgetIfReplaced(club: string, member: string, code: string): Promise<void> {
  try {
    await request("POST clubs/{club}/recovery/check", { ...asMember(club, member), body: { code } });
  } catch (error) {
    if (error instanceof ApiError && error.code === "club-wrong-code") unkeptCodes.remove(keyOf({ club, member }));
  }
}
