from typing import Annotated

import typer

from grasshopper.cli.options import Database
from grasshopper.cli.results import AsJson
from grasshopper.errors import Problem
from grasshopper.locales import say
from grasshopper.names import name_key, printable


def command(
    club: Annotated[str | None, typer.Argument(help="Only the club with this id or name.")] = None,
    database: Database = None,
    link: Annotated[
        str | None, typer.Option(metavar="NAME", help="Print a new link for this member.")
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(help="The server's address, for the link.", envvar="GRASSHOPPER_PUBLIC_URL")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the clubs, or let a member back in, also while the server runs."""
    from grasshopper.data import to_json
    from grasshopper.server.process.port_file import read_port_file
    from grasshopper.server.settings import read_public_url
    from grasshopper.store import listing, locate, members

    location = locate(database)
    found = [
        each
        for each in listing.list_clubs(location)
        if club is None or name_key(club) in (each.id, name_key(each.name))
    ]
    if club and not found:
        raise Problem("club-not-found")
    if link is None:
        lines = (
            f"{each.id}  {each.state:8}  {each.members:4}  {each.games:6}  {each.name}".rstrip()
            for each in found
        )
        print(
            to_json(found)
            if as_json
            else "\n".join([*map(printable, lines), say("clubs-listed", count=len(found))])
        )
        return
    if club is None or len(found) > 1:
        raise Problem("clubs-choose-one")
    member = members.new_link(location, found[0].id, link)
    address = read_public_url(public_url) or (location.file and read_port_file(location.file).running) or ""
    print(to_json(member) if as_json else f"{address}#/member/{member.token}/{member.club}")
