/** Asking the server about a club, as one of the members that this device holds. */

import { stored } from "../lib/platform/storage";
import { request } from "../net/api";
import { ApiError, type Method } from "../net/backend";
import { randomId } from "../net/connection.svelte";
import { saveSeat } from "../net/seats.svelte";
import type { Schemas } from "../net/types";
import { clubIds, copies, everHeld, type Held, held, hold, release, tokenOf } from "./store";
import type { ClubView, Membership } from "./types";

export const clubPath = (club: string, rest = "") => `clubs/${encodeURIComponent(club)}${rest}`;

export const nameIn = (view: ClubView, member: string) => view.members.find(({ id }) => id === member)?.name ?? "";
export const isOrganiser = (view: ClubView) => view.members.some(({ id, organiser }) => id === view.you && organiser);

/** As `member` if this device holds them, and otherwise as the member whose view it shows. */
export function ask<T = void>(club: string, method: Method, rest: string, body?: unknown, member?: string): Promise<T> {
  const token = tokenOf(club, member ?? copies.get(club)?.you ?? "") ?? held(club)[0]?.token;
  return request<T>(method, clubPath(club, rest), { token, body });
}

/** A request that changes what the club's page shows. */
export async function change<T = void>(...asked: Parameters<typeof ask>): Promise<T> {
  const answer = await ask<T>(...asked);
  await refresh(asked[0]).catch(() => {});
  return answer;
}

async function viewOf(member: Held): Promise<ClubView[]> {
  const { club, token } = member;
  try {
    const view = await request<ClubView>("GET", clubPath(club), { token });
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
    return { ...table, yours: seen.some((each) => each.yours), your_turn: seen.some((each) => each.your_turn) };
  });
  const copy = { ...shown, tables };
  if (JSON.stringify(copy) !== JSON.stringify(copies.get(club))) copies.set(club, copy);
}

export const refreshAll = () => Promise.allSettled(clubIds().map((club) => refresh(club)));

/** The request's secret is stored as `name` until its answer has come, so that a second try gets the same member. */
async function postOnce<T>(name: string, path: string, body: object): Promise<T> {
  const pending = stored<{ asked: string; id: string } | null>(name, 1, () => null);
  const asked = JSON.stringify([path, body]);
  const before = pending.read();
  const id = before?.asked === asked ? before.id : randomId();
  pending.write({ asked, id });
  const answer = await request<T>("POST", path, { body: { ...body, id } });
  pending.remove();
  return answer;
}

async function becomeMember(path: string, body: object): Promise<Membership> {
  const membership = await postOnce<Membership>("club.joining", path, body);
  hold(membership);
  await refresh(membership.club).catch(() => {});
  return membership;
}

export const found = (name: string, member: string) => becomeMember("clubs", { name, member });

/** `claim` is a member without a device. */
export const join = (club: string, invite: string, name: string, claim?: string) =>
  becomeMember(clubPath(club, "/members"), { invite, name, claim });

/** Under a name of its own, since an invitation is redeemed again between two tries at joining. */
export const redeem = (code: string) => postOnce<Schemas["Redeemed"]>("club.redeeming", "clubs/codes", { code });
