"""The ways into a club, and who belongs to it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated

from annotated_types import MaxLen

from grasshopper.club import events, members, view, viewing
from grasshopper.club.state import Club, Member
from grasshopper.data import Data
from grasshopper.errors import Conflict, NotAllowed, NotFound
from grasshopper.service.call import Call
from grasshopper.service.callers import ANYBODY
from grasshopper.service.club_callers import MEMBER, ORGANISER, ClubCaller, hosted
from grasshopper.service.clubs import tables
from grasshopper.service.inputs import Short
from grasshopper.service.operation import Keyed, Who, operation
from grasshopper.service.rates import WRONG_CODES
from grasshopper.table.keys import code_for, digest, tidy_code, token_for

DEVICE_CODE_SECONDS = 600


@contextmanager
def _guessing(call: Call) -> Iterator[None]:
    call.service.limiter.check(WRONG_CODES, call.address)
    try:
        yield
    except (NotFound, NotAllowed):
        call.limit(WRONG_CODES)
        raise


class TypedCode(Keyed):
    code: Short


@operation("POST", "clubs/codes", who=ANYBODY)
async def redeem(call: Call, body: TypedCode) -> view.Redeemed:
    """An invitation's code, one that adds a device, or an organiser's recovery code."""
    with _guessing(call):
        room = await hosted(call).clubs.behind_code(code := tidy_code(body.code))
        club, token = room.club, call.token_for(code)
        if members.is_invitation(club, code):
            shown = list(map(viewing.member_view, members.claimable(club)))
            return view.Redeemed(invitation=view.Invitation(club.id, club.name, club.invite, shown))
        await room.change(lambda now: members.add_device(now, digest(code), digest(token), time.time()))
        return view.Redeemed(membership=view.Membership(club.id, club.holder(digest(token)).id, token))


class NewMember(Keyed):
    invite: Short
    name: str
    claim: Short | None = None
    """The id of a member without a device, who the caller is."""


@operation("POST", "clubs/{club}/members", who=ANYBODY, status=201)
async def join_club(call: Call, club: str, body: NewMember) -> view.Membership:
    with _guessing(call):
        room, token = await hosted(call).clubs.find(club), call.token_for(club)
        joined = await room.change(
            lambda now: members.join(now, body.invite, body.name, digest(token), body.claim)
        )
    member = room.club.holder(digest(token)).id
    if joined and body.claim:
        await tables.announce_new_link(room, call.service.rooms, member)
    return view.Membership(club, member, token)


@operation("POST", "clubs/{club}/devices", who=MEMBER, status=201)
async def device_code(caller: ClubCaller) -> view.DeviceCode:
    code, until = code_for(caller.call.secret, members.DEVICE_CODE_LETTERS), time.time() + DEVICE_CODE_SECONDS
    await caller.service.clubs.publish_code(code, caller.club.id, DEVICE_CODE_SECONDS)
    await caller.change(lambda _, member: events.DeviceCodeIssued(member.id, digest(code), until))
    return view.DeviceCode(code, DEVICE_CODE_SECONDS)


@operation("POST", "clubs/{club}/recovery", who=ORGANISER, status=201)
async def recovery_code(caller: ClubCaller) -> view.Recovery:
    """The caller's earlier one stops working."""
    code = code_for(caller.call.secret, members.RECOVERY_LETTERS)
    await caller.service.clubs.publish_code(code, caller.club.id)
    await caller.change(lambda _, member: events.RecoveryIssued(member.id, digest(code)))
    return view.Recovery(code)


@operation("POST", "clubs/{club}/recovery/check", who=ORGANISER)
async def check_recovery_code(caller: ClubCaller, body: TypedCode) -> None:
    """Whether it is still the caller's, since another device may have replaced it."""
    if digest(tidy_code(body.code)) != caller.member.recovery_hash:
        raise NotFound("club-wrong-code")


class SharedDevice(Data):
    tokens: Annotated[list[Short], MaxLen(100)]
    """Of the other members on the caller's device."""


@operation("PUT", "clubs/{club}/sharing", who=MEMBER)
async def share_device(caller: ClubCaller, body: SharedDevice) -> None:
    """An evening seats them together."""
    token_hashes = [caller.call.token_hash or "", *map(digest, body.tokens)]
    await caller.change(lambda club, _: members.share_device(club, token_hashes))


class MemberChange(Data):
    name: str | None = None
    organiser: bool | None = None
    merge_into: Short | None = None
    """This member's games and devices become that one's. It cannot be undone."""


@operation("PATCH", "clubs/{club}/members/{member}", who=MEMBER)
async def change_member(caller: ClubCaller, member: str, body: MemberChange) -> view.ClubView:
    """For the organiser, but for one's own name."""
    if body.merge_into is None:
        await caller.change(
            partial(members.change, member_id=member, name=body.name, organiser=body.organiser)
        )
    else:
        await _merge(caller, member, body.merge_into)
    return await caller.overview()


async def _merge(caller: ClubCaller, member: str, into: str) -> None:
    members.must_be_organiser(caller.member)
    one = caller.club.unmerged_member(caller.club.present_id(member), even_if_removed=True)
    other = caller.club.member(into)
    for room in await caller.settle():
        seated = caller.club.present_ids(each.member for each in room.table.players)
        if one is not other and one.id in seated and other.id in seated:
            raise Conflict("club-played-together", one=one.name, other=other.name)
    await caller.change(partial(members.merge, member_id=member, into_id=into))
    await tables.announce_new_link(caller.room, caller.service.rooms, other.id)


@operation("DELETE", "clubs/{club}/members/{member}", who=MEMBER)
async def remove_member(caller: ClubCaller, member: str) -> None:
    """For the organiser, or to leave."""
    invite = code_for(caller.call.secret, members.INVITE_LETTERS)
    if caller.member.organiser:
        await caller.service.clubs.publish_code(invite, caller.club.id)
    await caller.change(partial(members.remove, member_id=member, new_invite=invite))
    await caller.service.upkeep.check_followers(caller.club.id)
    await caller.settle()


async def _organiser_or_one_who_was(call: Call) -> ClubCaller:
    """Replacing one's own link ends the token that must ask again if the answer is lost."""
    caller = ClubCaller(call, await hosted(call).clubs.find(call.path["club"]), as_organiser=True)
    if call.token_hash not in caller.club.revoked:
        caller.check()
    return caller


@operation(
    "POST", "clubs/{club}/members/{member}/link", who=Who(_organiser_or_one_who_was, "needed"), status=201
)
async def replace_link(caller: ClubCaller, member: str) -> view.Membership:
    """All the member's earlier tokens stop working. One who was removed is back with it."""
    token = token_for("link", caller.call.secret)

    def decide(club: Club, asker: Member) -> events.Event:
        return events.LinkReplaced(members.returning(club, member).id, digest(token), own=member == asker.id)

    await caller.change(decide)
    member = caller.club.member(member).id
    await caller.service.upkeep.check_followers(caller.club.id)
    await tables.announce_new_link(caller.room, caller.service.rooms, member)
    return view.Membership(caller.club.id, member, token)
