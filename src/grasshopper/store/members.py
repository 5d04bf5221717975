"""A way into a club for whoever runs the server."""

import asyncio
from contextlib import closing

from grasshopper.club import members
from grasshopper.club.events import DeviceAdded
from grasshopper.club.state import Club
from grasshopper.club.view import Membership
from grasshopper.errors import Problem
from grasshopper.service.clubs.room import ClubRoom
from grasshopper.store.database import Database
from grasshopper.store.location import Location
from grasshopper.store.sql import SqlStore
from grasshopper.table.keys import digest, new_token


def new_link(location: Location, club_id: str, name: str) -> Membership:
    """The member's other devices keep working."""
    token = new_token()

    def decide(club: Club) -> DeviceAdded:
        person = club.people().called(name)
        if person is None:
            names = ", ".join(each.name for each in club.active_members[:50])
            raise Problem("clubs-no-such-member", name=name, names=names)
        return DeviceAdded(members.returning(club, person.id).id, digest(token))

    with closing(SqlStore(Database(location, exclusive=False))) as store:
        room = ClubRoom(store.clubs, club_id)
        asyncio.run(room.change(decide))
    return Membership(club_id, room.club.holder(digest(token)).id, token)
