"""The commands about who belongs to a club. Each checks the request, and gives the event to store, if any."""

import secrets

from grasshopper.club.events import (
    DeviceAdded,
    DeviceShared,
    Event,
    Joined,
    MemberChanged,
    MemberRemoved,
    Merged,
)
from grasshopper.club.state import Club, Member
from grasshopper.errors import Conflict, NotAllowed, NotFound, Problem
from grasshopper.names import clean_name, name_key
from grasshopper.table.keys import tidy_code

MAX_MEMBERS = 1_000
MAX_DEVICES = 50
INVITE_LETTERS, DEVICE_CODE_LETTERS, RECOVERY_LETTERS = 10, 8, 24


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
    """Nothing if the token is a member's already. `claim` names one of the `claimable`."""
    if not is_invitation(club, invite):
        raise NotAllowed("club-wrong-invitation")
    if token_hash in club.by_token_hash or token_hash in club.revoked:
        club.holder(token_hash)
        return None
    if claim is None:
        must_have_room(club, 1)
        return Joined(new_id(), _free_name(club, name), token_hash)
    claimed = returning(club, club.present_id(claim))
    if not _is_claimable(claimed):
        raise Conflict("club-name-taken", name=claimed.name)
    return DeviceAdded(claimed.id, token_hash)


def claimable(club: Club) -> list[Member]:
    """Those without a device, and those who were removed and may have been invited again."""
    taken = {name_key(each.name) for each in club.active_members}
    gone = (each for each in club.members.values() if each.removed and name_key(each.name) not in taken)
    return list(filter(_is_claimable, (*club.active_members, *gone)))


def returning(club: Club, member_id: str) -> Member:
    """The member who is about to get a token. One who was removed is back with that, and has their games."""
    member = club.unmerged_member(member_id, even_if_removed=True)
    if member.removed:
        must_have_room(club, 1)
        _free_name(club, member.name)
    return member


def share_device(club: Club, token_hashes: list[str]) -> Event | None:
    valid = sorted({each for each in token_hashes if each in club.by_token_hash})
    return (
        None if club.shared_devices.get(token_hashes[0], token_hashes[:1]) == valid else DeviceShared(valid)
    )


def add_device(club: Club, code_hash: str, token_hash: str, now: float) -> Event | None:
    if token_hash in club.by_token_hash or token_hash in club.revoked:
        club.holder(token_hash)
        return None
    for member in club.active_members:
        if member.organiser and member.recovery_hash == code_hash:
            return DeviceAdded(member.id, token_hash)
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
    if club.present_id(member_id) == into.id:
        return None
    member = club.unmerged_member(member_id, even_if_removed=True)
    for stored in club.games.values():
        # One that was taken out too, since it can be put back.
        if {member.id, into.id} <= set(club.present_ids(stored.game.members)):
            raise Conflict("club-played-together", one=member.name, other=into.name)
    return Merged(member.id, into.id)


def remove(club: Club, asker: Member, member_id: str, new_invite: str) -> Event:
    """Whoever is removed knows the invitation, so it is renewed. Leaving changes nothing for the others."""
    if club.present_id(member_id) != asker.id:
        must_be_organiser(asker)
    member = club.unmerged_member(member_id)
    _must_not_be_last_organiser(club, member)
    return MemberRemoved(member.id, None if member is asker else new_invite)


def distinct(club: Club, member_ids: list[str]) -> list[Member]:
    try:
        members = list(map(club.member, member_ids))
    except NotFound as unknown:
        raise Problem(unknown.code) from None
    if len({member.id for member in members}) < len(members):
        raise Problem("club-member-twice")
    return members


def _is_claimable(member: Member) -> bool:
    # Else the invitation alone would be enough to become an organiser.
    return not (member.token_hashes or member.organiser)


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
