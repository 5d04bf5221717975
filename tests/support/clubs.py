"""A club as a program would use it."""

from tests.support.client import Seat, ok


class Member:
    def __init__(self, http, club, member, token, invite=None, recovery=None):
        self.http, self.club, self.id, self.token, self.invite = http, club, member, token, invite

    @classmethod
    def founder(cls, http, name="Ann"):
        return cls(http, **ok(http.post("/api/clubs", json={"name": "The Meadow", "member": name})))

    def bring(self, name):
        joined = self.http.post(f"/api/clubs/{self.club}/members", json={"invite": self.invite, "name": name})
        return Member(self.http, **ok(joined))

    def through(self, http):
        return Member(http, self.club, self.id, self.token, self.invite)

    def ask(self, method, route="", /, content=None, **body):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        url = f"/api/clubs/{self.club}{route}"
        return self.http.request(method, url, content=content, json=body or None, headers=headers)

    def get(self, route=""):
        return ok(self.ask("GET", route))

    def at(self, code):
        return Seat(self.http, code, self.token)


def club_of(http, count):
    """The organiser first."""
    ann = Member.founder(http)
    return [ann, *(ann.bring(f"Member {number}") for number in range(1, count))]


def seated(members, **options):
    body = {"members": [each.id for each in members], "rules": {"max_hand": 1}, "start": True} | options
    code = ok(members[0].ask("POST", "/tables", **body))["code"]
    return [each.at(code) for each in members]


def begin_evening(members, games=2, **options):
    """Gives the evening's route."""
    body = {"members": [each.id for each in members], "games": games, "rules": {"max_hand": 1}} | options
    return f"/evenings/{ok(members[0].ask('POST', '/evenings', **body))['evening']}"


def tables_of(members, evening, game):
    """The people's seats at each table of that game."""
    by_id = {each.id: each for each in members}
    tables = [table for table in members[0].get(evening)["tables"] if table["game"] == game]
    return [[by_id[each].at(table["code"]) for each in table["members"] if each] for table in tables]
