"""Tables with several people at them, set up quickly through the API and then looked at in browsers."""

import httpx


class Company:
    """A table whose first name is the host's."""

    def __init__(self, url, *names, bots=(), max_hand=2, start=True, **options):
        self.url = url.rstrip("/")
        table = {"name": names[0], "bots": list(bots), "rules": {"max_hand": max_hand}, "first_dealer": 0}
        ticket = self._request("POST", "", json=table | options)
        self.code, self.host = ticket["code"], names[0]
        self.tokens = {names[0]: ticket["token"]}
        for name in names[1:]:
            self.tokens[name] = self.send("POST", "/join", name=name)["token"]
        if start:
            self.send("POST", "/start", self.host)

    def send(self, method, rest="", by=None, **body):
        headers = {"Authorization": f"Bearer {self.tokens[by]}"} if by else {}
        return self._request(method, f"/{self.code}{rest}", headers=headers, json=body or None)

    def view(self, name=None):
        return self.send("GET", "", name)

    def move(self, name):
        view = self.view(name)
        self.send(
            "POST", "/moves", name, id=view["version"], version=view["version"], move=view["legal_moves"][0]
        )

    def play_until(self, reached):
        """Everybody makes their first legal move, until the spectator's view is as wanted."""
        while not reached(view := self.view()):
            if (name := view["seats"][view["to_move"]]["name"]) in self.tokens:
                self.move(name)
        return view

    def finish(self):
        return self.play_until(lambda view: view["phase"] == "finished")

    def link(self, name):
        return f"#/seat/{self.code}/{self.tokens[name]}"

    def _request(self, method, path, **options):
        # Without TLS there are no certificates to load, which is most of a client's cost.
        answer = httpx.request(
            method, f"{self.url}/api/tables{path}", timeout=60, verify=False, trust_env=False, **options
        )
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None


def button(page, name):
    """In the topmost dialog, if one is open."""
    dialogs = page.locator("dialog[open]")
    return (dialogs.last if dialogs.count() else page).get_by_role("button", name=name, exact=True)


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).last.click()


def row(page, name):
    """A player's row in the lobby or in the list of players."""
    return page.locator("ol.seats > li", has=page.get_by_text(name, exact=True))


def code_of(page):
    page.wait_for_url("**/#/t/*")
    return page.url.rpartition("/")[2]
