"""The server itself: its health, its address, and opening it to the home network."""

from typing import Literal

from grasshopper.data import Data
from grasshopper.service.call import Call
from grasshopper.service.callers import ANYBODY
from grasshopper.service.club_callers import hosted
from grasshopper.service.hosted import ServerInfo
from grasshopper.service.operation import operation


class Health(Data):
    status: Literal["ok"]


@operation("GET", "/healthz", who=ANYBODY)
async def health(call: Call) -> Health:
    """200 when the store answers."""
    await call.service.rooms.store.tables.id_of("")
    return Health("ok")


@operation("GET", "server", who=ANYBODY)
async def server_info(call: Call) -> ServerInfo:
    return hosted(call).network.info(call.is_at_the_machine())


@operation("POST", "invite", who=ANYBODY)
async def invite(call: Call) -> ServerInfo:
    """Open the server to the home network. Only from its own machine, and not under `grasshopper serve`."""
    await hosted(call).network.open_to_home(call.is_at_the_machine())
    return hosted(call).network.info(call.is_at_the_machine())
