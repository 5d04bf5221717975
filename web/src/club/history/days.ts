/** This device's results at the daily deal, on their way to a club. */

import { playedDays } from "../../coach/days";
import { family, isSamePerson } from "../../history/family.svelte";
import { People } from "../../history/people";
import { sentDays } from "../../history/shelves";
import { loadLatest } from "../../history/tables";
import { request } from "../../net/api";
import { asMember } from "../clubs";
import { held } from "../store";
import type { ClubView } from "../types";
import { isRefusal } from "./sending";

const DAYS = 7;
const daysAgo = (count: number) => new Date(Date.now() - count * 86_400_000).toISOString().slice(0, 10);

/** Says whether there were any. */
export async function sendDays(view: ClubView): Promise<boolean> {
  // A day begins before it does in Greenwich.
  await Promise.all([sentDays.load(), loadLatest(Infinity, [daysAgo(DAYS + 1), "~"])]);
  const [members, here] = [new People(view.members), held(view.id).map((each) => each.member)];
  const memberCalled = (name: string) =>
    family()
      .namesOf(name)
      .flatMap((each) => members.called(each)?.id ?? [])[0];
  const recent = playedDays().filter(({ day }) => day >= daysAgo(DAYS));
  // Under a name that the club does not know, a result is a member's only on a device that is theirs alone.
  const candidates = recent.map(({ player }) => player).filter((name) => here.includes(memberCalled(name) ?? here[0]));
  const isAlone = here.length === 1 && candidates.every((name) => isSamePerson(name, candidates[0]));

  let sentAny = false;
  for (const { day, own, player, caveats } of recent.reverse()) {
    const member = memberCalled(player) ?? (isAlone ? here[0] : "");
    const key = `${view.id}.${member}.${day}`;
    if (!here.includes(member) || own === null || caveats.length || sentDays.get(key) !== null) continue;
    await request("POST clubs/{club}/daily", { ...asMember(view.id, member), body: { day, total: own } }).catch(
      (error) => isRefusal(error) || Promise.reject(error),
    );
    sentDays.set(key, own);
    sentAny = true;
  }
  return sentAny;
}
