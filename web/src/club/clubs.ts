/** Asking the server about a club, as one of the members that this device holds. */

import * as v from "valibot";
import { stored } from "../lib/platform/storage";
import { request } from "../net/api";
import { ApiError } from "../net/backend";
import { create, isRefusal, pending, pendingKey } from "../net/keys";
import { saveSeat } from "../net/seats";
import { reportSharing } from "./members/sharing";
import { clubIds, copies, everHeld, type Held, held, hold, release, tokenOf } from "./store";
import type { ClubView, Membership } from "./types";

/** What a member opens shows on the club's page by itself, so the same wish a while later is for another. */
export const OPENING_MS = 120_000;

export const nameIn = (view: ClubView, member: string) => view.members.find(({ id }) => id === member)?.name ?? "";
export const isOrganiser = (view: ClubView) => view.members.some(({ id, organiser }) => id === view.you && organiser);

/** As `member` if this device holds them, and otherwise as the member whose view it shows. */
export function asMember(club: string, member = copies.get(club)?.you ?? "") {
  return { club, token: tokenOf(club, member) ?? held(club)[0]?.token };
}

/** For a request that changes what the club's page shows. */
export async function refreshAfter<T>(club: string, asked: Promise<T>): Promise<T> {
  const answer = await asked;
  await refresh(club).catch(() => {});
  return answer;
}

const OWN_LINK = "POST clubs/{club}/members/{member}/link";

/** For an organiser. It ends the very token that asks, so only the stored key can get a lost answer again. */
export async function replaceOwnLink({ club, member, token }: Membership): Promise<Membership> {
  const membership = await create(OWN_LINK, { club, member, token });
  hold(membership);
  return membership;
}

async function viewOf(member: Held): Promise<ClubView[]> {
  const { club, token } = member;
  try {
    const view = await request("GET clubs/{club}", { club, token });
    // A member who was merged into another goes on as that one.
    if (view.you !== member.member) release(member);
    if (member.refused || (view.you !== member.member && !tokenOf(club, view.you))) {
      hold({ club, token, member: view.you });
    }
    if (tokenOf(club, view.you) !== token) return [];
    for (const table of view.tables) if (table.yours) saveSeat(table.code, token);
    return [view];
  } catch (error) {
    if (!(error instanceof ApiError) || ![401, 404].includes(error.status)) throw error;
    if (pendingKey(OWN_LINK, member).get()) {
      const replaced = await replaceOwnLink(member).catch((error) => (isRefusal(error) ? null : Promise.reject(error)));
      if (replaced) return viewOf({ ...member, ...replaced, refused: undefined });
    }
    if (!member.refused) release(member, error.status === 401 ? "replaced" : "deleted");
    return [];
  }
}

const latestRefresh = new Map<string, number>();
let refreshes = 0;

/** Stores the club's page, and this device's seats at its tables. With `retry`, refused tokens are tried again. */
export async function refresh(club: string, retry = false): Promise<void> {
  const number = ++refreshes;
  const views = (await Promise.all((retry ? everHeld(club) : held(club)).map(viewOf))).flat();
  if (!views.length || !held(club).length || number < (latestRefresh.get(club) ?? 0)) return;
  latestRefresh.set(club, number);
  const shown = views.find(isOrganiser) ?? views[0];
  const tables = shown.tables.map((table) => {
    const seen = views.flatMap((view) => view.tables.filter(({ code }) => code === table.code));
    return {
      ...table,
      yours: seen.some((each) => each.yours),
      your_turn: seen.some((each) => each.your_turn),
      waits: seen.find((each) => each.waits)?.waits ?? null,
    };
  });
  const copy = { ...shown, tables };
  if (JSON.stringify(copy) !== JSON.stringify(copies.get(club))) copies.set(club, copy);
  // After a failure, the next look tries again.
  await reportSharing(club, views).catch(() => {});
}

export const refreshAll = () => Promise.allSettled(clubIds().map((club) => refresh(club)));

export async function becomeMember(membership: Membership): Promise<Membership> {
  hold(membership);
  await refresh(membership.club).catch(() => {});
  return membership;
}

/** `claim` is a member without a device. */
export const join = (club: string, invite: string, name: string, claim?: string) =>
  create("POST clubs/{club}/members", { club, body: { invite, name, claim } }).then(becomeMember);

// The second release kept one key for founding or joining, and one for a code.
for (const name of ["club.joining", "club.redeeming"]) {
  const earlier = stored<{ asked: string; id: string } | null>(
    name,
    null,
    v.object({ asked: v.string(), id: v.string() }),
  );
  const { asked, id } = earlier.read() ?? {};
  if (asked && id) pending.set(asked, { key: id, at: 0 });
  earlier.remove();
}
