"""The service in this process, called as a transport calls it."""

import asyncio
import json
from contextlib import asynccontextmanager, closing

from grasshopper.server.api import OPERATIONS
from grasshopper.service.call import Call
from grasshopper.service.hosted import HostedService
from grasshopper.store import Database, SqlStore, locate
from grasshopper.table.keys import digest
from grasshopper.workers import Pools


@asynccontextmanager
async def service_on(database, sender=None):
    """It is not started, so nothing happens but what a test calls."""
    with closing(SqlStore(Database(locate(str(database))))) as store, closing(Pools()) as pools:
        service = HostedService(store, pools, False, None, None, sender)
        yield service
        await service.stop()


async def ask(service, method, path, token=None, /, key=None, content=None, **body):
    call = Call(service, token and digest(token), "en", key)
    path, _, query = path.partition("?")
    operation, call.path = OPERATIONS.find(method, f"/api/{path}")
    return await operation.carry_out(call, query, content or json.dumps(body).encode())


async def play_out(service, code, tokens, moves=None):
    """With the first legal move of whoever has one, until the game is over or so many are made."""
    room = await service.rooms.find(code)
    while not room.table.finished and moves != 0:
        await asyncio.gather(*service.automation.acting.values())
        views = [(token, await ask(service, "GET", f"tables/{code}", token)) for token in tokens]
        for token, view in views:
            if view.legal_moves:
                move = {"id": view.version, "version": view.version, "move": view.legal_moves[0]}
                await ask(service, "POST", f"tables/{code}/moves", token, **move)
                moves = moves and moves - 1
                break
        else:
            await service.automation.tick()
            if (
                not service.automation.acting
                and not room.table.finished
                and room.table.version == views[0][1].version
            ):
                break
    return room
