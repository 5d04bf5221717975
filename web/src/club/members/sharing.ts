/** Telling a club who shares this device, so that an evening seats them together. */

import * as v from "valibot";
import { collection } from "../../lib/platform/collection.svelte";
import { request } from "../../net/api";
import { held } from "../store";
import type { ClubView } from "../types";

/** By club, the members that it was last told of. */
const reported = collection<string[]>("club.sharing", v.array(v.string()));

/** `views` are those of the members here. */
export async function reportSharing(club: string, views: ClubView[]): Promise<void> {
  const here = held(club);
  const members = here.map(({ member }) => member);
  const hasCome = views.some(({ sharing }) => members.some((member) => !sharing.includes(member)));
  // Only the device that reported somebody takes that back: one link may be open on two, which would undo each other.
  const hasGone = reported.get(club)?.some((member) => !members.includes(member));
  if (!hasCome && !hasGone) return;
  const [token, ...tokens] = here.map((each) => each.token);
  await request("PUT clubs/{club}/sharing", { club, token, body: { tokens } });
  reported.set(club, members);
}
