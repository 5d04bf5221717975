"""Who belongs to a club, and who may change that."""

import pytest

from grasshopper.club import events, members
from grasshopper.club.applying import apply
from tests.club.clubs import INVITE, SHEET, add, club_of, names_in, refused, shown


def test_joining_needs_the_invitation_and_a_free_name():
    club, _ = club_of("Ann")
    with refused("club-wrong-invitation"):
        members.join(club, "wrong", "Bo", "Bo", None)
    with refused("club-name-taken"):
        members.join(club, INVITE, "a\u200bnn", "Bo", None)
    apply(club, members.join(club, INVITE.lower(), " Bo ", "Bo", None))
    assert names_in(club) == ["Ann", "Bo"] and not club.holder("Bo").organiser

    apply(club, events.InvitationRenewed("LMNPQRST"))
    with refused("club-wrong-invitation"):
        members.join(club, INVITE, "Cy", "Cy", None)
    assert members.join(club, "LMNPQRST", "Cy", "Cy", None).name == "Cy"


def test_joining_again_does_nothing_and_lets_nobody_back_who_was_removed():
    club, ann, bo = club_of("Ann", "Bo")
    assert members.join(club, INVITE, "Bo", "Bo", None) is None
    apply(club, members.remove(club, ann, bo.id, INVITE))
    with refused("club-link-revoked"):
        members.join(club, INVITE, "Bo", "Bo", None)
    assert members.join(club, INVITE, "Bo", "a new phone", None).member != bo.id


def test_a_full_club_takes_nobody_by_invitation_or_from_a_sheet(monkeypatch):
    monkeypatch.setattr(members, "MAX_MEMBERS", 2)
    club, ann, bo = club_of("Ann", "Bo")
    with refused("club-too-many-members"):
        members.join(club, INVITE, "Cy", "Cy", None)
    apply(club, members.remove(club, ann, bo.id, INVITE))
    assert members.join(club, INVITE, "Cy", "Cy", None)
    with refused("club-too-many-members"):
        add(club, SHEET)


def test_a_name_from_a_sheet_is_claimed_once_and_an_organisers_never():
    club, ann = club_of("Ann")
    add(club, SHEET)
    _, nagyi, promoted, _ = club.active_members
    apply(club, members.join(club, INVITE, "", "her phone", nagyi.id))
    assert club.holder("her phone") is nagyi
    apply(club, members.change(club, ann, promoted.id, None, True))
    for taken in (nagyi, promoted):
        with refused("club-name-taken"):
            members.join(club, INVITE, "", "another phone", taken.id)


def test_a_device_code_works_once_and_only_in_time():
    club, _, bo = club_of("Ann", "Bo")
    apply(club, events.DeviceCodeIssued(bo.id, "code", 100))
    for code, now in (("code", 100), ("other", 99), ("", 0)):
        with refused("club-wrong-code"):
            members.add_device(club, code, "tablet", now)
    apply(club, members.add_device(club, "code", "tablet", 99))
    assert club.holder("tablet") is bo and members.add_device(club, "code", "tablet", 99) is None
    with refused("club-wrong-code"):
        members.add_device(club, "code", "third", 99)


def test_a_member_has_only_so_many_devices(monkeypatch):
    monkeypatch.setattr(members, "MAX_DEVICES", 1)
    club, ann = club_of("Ann")
    apply(club, events.DeviceCodeIssued(ann.id, "code", 100))
    with refused("club-too-many-devices"):
        members.add_device(club, "code", "tablet", 0)


def test_a_new_link_ends_every_device_and_an_open_code():
    club, _, bo = club_of("Ann", "Bo")
    apply(club, events.DeviceAdded(bo.id, "tablet"))
    apply(club, events.DeviceCodeIssued(bo.id, "code", 100))
    apply(club, events.LinkReplaced(bo.id, "new"))
    assert club.holder("new") is bo
    for token_hash in ("Bo", "tablet"):
        with refused("club-link-revoked"):
            club.holder(token_hash)
    with refused("club-wrong-code"):
        members.add_device(club, "code", "found", 0)


@pytest.mark.parametrize(
    "ask",
    [
        lambda club, bo, cy: members.change(club, bo, cy.id, "Cyril", None),
        lambda club, bo, cy: members.change(club, bo, bo.id, None, True),
        lambda club, bo, cy: members.merge(club, bo, cy.id, bo.id),
        lambda club, bo, cy: members.remove(club, bo, cy.id, INVITE),
    ],
    ids=["rename", "promote", "merge", "remove"],
)
def test_what_only_an_organiser_may_do(ask):
    club, _, bo, cy = club_of("Ann", "Bo", "Cy")
    with refused("club-organiser-only"):
        ask(club, bo, cy)


def test_anybody_renames_themselves_and_leaves():
    club, _, bo = club_of("Ann", "Bo")
    with refused("club-name-taken"):
        members.change(club, bo, bo.id, "ANN", None)
    apply(club, members.change(club, bo, bo.id, "BO", None))
    assert names_in(club) == ["Ann", "BO"]
    apply(club, members.remove(club, bo, bo.id, INVITE))
    assert names_in(club) == ["Ann"]


def test_the_last_organiser_first_shares_the_role_with_somebody_who_has_a_device():
    club, ann, bo = club_of("Ann", "Bo")
    add(club, SHEET)
    apply(club, members.change(club, ann, club.active_members[-1].id, None, True))
    with refused("club-last-organiser"):
        members.remove(club, ann, ann.id, INVITE)
    with refused("club-last-organiser"):
        members.change(club, ann, ann.id, None, False)
    apply(club, members.change(club, ann, bo.id, None, True))
    apply(club, members.remove(club, ann, ann.id, INVITE))
    assert "Ann" not in names_in(club)


def test_a_merge_brings_the_devices_the_role_and_the_games_but_not_of_two_who_played_together():
    club, ann, bo = club_of("Ann", "Bo")
    add(club, SHEET)
    one, other, third = club.active_members[2:]
    with refused("club-played-together"):
        members.merge(club, ann, other.id, third.id)
    apply(club, members.merge(club, ann, other.id, bo.id))
    with refused("club-played-together"):
        members.merge(club, ann, bo.id, third.id)
    apply(club, members.merge(club, ann, ann.id, bo.id))
    assert club.holder("Ann") is bo and bo.organiser
    assert {row.member for row in shown(club).standings} == {one.id, bo.id, third.id}
    assert add(club, SHEET) == (0, 0, []) and len(club.members) == 3


def test_a_request_about_a_member_who_was_merged_does_not_hit_the_other():
    club, ann, bo, twin = club_of("Ann", "Bo", "Twin")
    apply(club, members.merge(club, ann, twin.id, bo.id))
    assert members.merge(club, ann, twin.id, bo.id) is None
    with refused("club-no-such-member"):
        members.change(club, ann, twin.id, "Triplet", None)
    with refused("club-no-such-member"):
        members.merge(club, ann, twin.id, ann.id)
    with refused("club-no-such-member"):
        members.remove(club, ann, twin.id, INVITE)
    with refused("club-member-twice"):
        members.distinct(club, [bo.id, twin.id])
