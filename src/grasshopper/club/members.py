"""The commands about who belongs to a club. Each checks the request, and gives the event to store, if any."""

import secrets

from grasshopper.club.events import DeviceAdded, Event, Joined, MemberChanged, MemberRemoved, Merged
from grasshopper.club.state import Club, Member
from grasshopper.errors import Conflict, NotAllowed, NotFound, Problem
from grasshopper.names import clean_name, name_key
from grasshopper.table.keys import tidy_code

MAX_MEMBERS = 1_000
MAX_DEVICES = 50


def new_id() -> str:
    return secrets.token_hex(8)


def must_be_organiser(member: Member) -> None:
    if not member.organiser:
        raise NotAllowed("club-organiser-only")


def is_invitation(club: Club, typed: str) -> bool:
    return secrets.compare_digest(tidy_code(typed).encode(errors="replace"), club.invite.encode())


def must_have_room(club: Club, more: int) -> None:
    if len(club.active_members) + more > MAX_MEMBERS:
        raise Conflict("club-too-many-members", limit=MAX_MEMBERS)


def join(club: Club, invite: str, name: str, token_hash: str, claim: str | None) -> Event | None:
    """Nothing if the token is a member's already. `claim` names a member who has no device yet."""
    if not is_invitation(club, invite):
        raise NotAllowed("club-wrong-invitation")
    if token_hash in club.by_token_hash or token_hash in club.revoked:
        club.holder(token_hash)
        return None
    if claim is None:
        must_have_room(club, 1)
        return Joined(new_id(), _free_name(club, name), token_hash)
    claimed = club.member(claim)
    # Else the invitation alone would be enough to become an organiser.
    if claimed.token_hashes or claimed.organiser:
        raise Conflict("club-name-taken", name=claimed.name)
    return DeviceAdded(claimed.id, token_hash)


def add_device(club: Club, code_hash: str, token_hash: str, now: float) -> Event | None:
    if token_hash in club.by_token_hash:
        return None
    for member in club.active_members:
        if member.device_code[0] == code_hash and now < member.device_code[1]:
            if len(member.token_hashes) >= MAX_DEVICES:
                raise Conflict("club-too-many-devices", limit=MAX_DEVICES)
            return DeviceAdded(member.id, token_hash)
    raise NotFound("club-wrong-code")


def change(club: Club, asker: Member, member_id: str, name: str | None, organiser: bool | None) -> Event:
    if club.present_id(member_id) != asker.id or organiser is not None:
        must_be_organiser(asker)
    member = club.unmerged_member(member_id)
    if organiser is False:
        _must_not_be_last_organiser(club, member)
    name = member.name if name is None else _free_name(club, name, member)
    return MemberChanged(member.id, name, member.organiser if organiser is None else organiser)


def merge(club: Club, asker: Member, member_id: str, into_id: str) -> Event | None:
    must_be_organiser(asker)
    into = club.member(into_id)
    if club.member(member_id) is into:
        return None
    member = club.unmerged_member(member_id)
    for stored in club.games.values():
        # One that was taken out too, since it can be put back.
        if {member.id, into.id} <= set(club.present_ids(stored.game.members)):
            raise Conflict("club-played-together", one=member.name, other=into.name)
    return Merged(member.id, into.id)


def remove(club: Club, asker: Member, member_id: str) -> Event:
    if club.present_id(member_id) != asker.id:
        must_be_organiser(asker)
    member = club.unmerged_member(member_id)
    _must_not_be_last_organiser(club, member)
    return MemberRemoved(member.id)


def distinct(club: Club, member_ids: list[str]) -> list[Member]:
    try:
        members = list(map(club.member, member_ids))
    except NotFound as unknown:
        raise Problem(unknown.code) from None
    if len({member.id for member in members}) < len(members):
        raise Problem("club-member-twice")
    return members


def _free_name(club: Club, typed: str, owner: Member | None = None) -> str:
    name = clean_name(typed)
    if any(name_key(each.name) == name_key(name) for each in club.active_members if each is not owner):
        raise Conflict("club-name-taken", name=name)
    return name


def _must_not_be_last_organiser(club: Club, member: Member) -> None:
    if member.organiser and not any(
        each.organiser and each.token_hashes and each is not member for each in club.active_members
    ):
        raise Conflict("club-last-organiser")
