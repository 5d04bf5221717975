"""The service on a server, which adds clubs, notifications and an address."""

from typing import Protocol

from grasshopper.club import access
from grasshopper.data import Data
from grasshopper.service.clubs.registry import Clubs
from grasshopper.service.clubs.room import ClubLogs
from grasshopper.service.clubs.upkeep import Upkeep
from grasshopper.service.core import Service
from grasshopper.service.interfaces import Store, Workers
from grasshopper.service.notifying import Notifier
from grasshopper.service.subscriptions import Sender, Subscriptions, Values
from grasshopper.table.state import Player, Table


class ServerInfo(Data):
    url: str | None
    """The address to put in links, ending in `/`. Null: use the page's own."""
    reachable: bool
    """Whether other devices can reach this server."""
    can_invite: bool
    """The caller sits at the server's own machine, and may open it to the home network."""


class Network(Protocol):
    def info(self, at_the_machine: bool) -> ServerInfo: ...

    async def open_to_home(self, at_the_machine: bool) -> None: ...


class ServerStore(Store, Protocol):
    @property
    def clubs(self) -> ClubLogs: ...

    @property
    def values(self) -> Values: ...


class HostedService(Service):
    def __init__(
        self,
        store: ServerStore,
        workers: Workers,
        limits_rates: bool,
        passphrase: str | None,
        network: Network,
        sender: Sender | None,
    ) -> None:
        super().__init__(store, workers, limits_rates)
        self.passphrase = passphrase
        self.network = network
        self.clubs = Clubs(store.clubs, store)
        self.upkeep = Upkeep(self.clubs, self.rooms, self.tasks)
        subscriptions = Subscriptions(store.values)
        self.notifier = (
            Notifier(self.rooms, subscriptions, sender, self.tasks, self._token_hashes) if sender else None
        )

    def start(self) -> None:
        super().start()
        self.tasks.every(1.0, self.upkeep.tick)
        self.tasks.every(10.0, self.upkeep.resume)
        if self.notifier:
            self.tasks.every(0.5, self.notifier.tick)

    async def refresh_club(self, table: Table) -> None:
        await self.clubs.refresh(table.club or "")

    def seat_key(self, table: Table, token_hash: str | None) -> str | None:
        return access.seat_key(self.clubs.known(table.club), table, token_hash) if table.club else token_hash

    def is_secret(self, table: Table) -> bool:
        return access.is_secret(self.clubs.known(table.club or ""), table)

    async def _token_hashes(self, table: Table, player: Player) -> list[str]:
        """Of all the tokens that open this seat."""
        if not (table.club and player.member):
            return [player.token_hash or ""]
        club = (await self.clubs.find(table.club)).club
        return list(club.members[club.present_id(player.member)].token_hashes)
