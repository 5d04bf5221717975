"""What a club's tokens open at its tables."""

from grasshopper.club.state import Club
from grasshopper.errors import NoSeat, NotAllowed
from grasshopper.table.state import Table, member_key


def seat_key(club: Club, table: Table, token_hash: str | None) -> str | None:
    """What the table knows this token by. A member who has no seat there is a spectator, which gives None."""
    key = token_hash
    if token_hash in club.revoked:
        raise NoSeat("club-link-revoked")
    if member := club.by_token_hash.get(token_hash or ""):
        seats = (each.member for each in table.players if each.member)
        key = next((member_key(each) for each in seats if club.present_id(each) == member.id), None)
    if is_secret(club, table) and not (key and table.is_seated(key)):
        raise NotAllowed("club-evening-secret")
    return key


def is_secret(club: Club, table: Table) -> bool:
    """Other tables of its evening are still playing the same cards."""
    if table.evening is None:
        return False
    evening = club.evenings.get(table.evening)
    return not evening or bool(
        evening.game_in_play and table.id in (each.id for each in evening.game_in_play.tables)
    )
