"""The service in this process, called as a transport calls it."""

import json
from contextlib import asynccontextmanager, closing

from grasshopper.server.api import OPERATIONS
from grasshopper.service.call import Call
from grasshopper.service.hosted import HostedService
from grasshopper.store import Database, SqlStore, locate
from grasshopper.table.keys import digest
from grasshopper.workers import Pools


@asynccontextmanager
async def service_on(database):
    """It is not started, so nothing happens but what a test calls."""
    with closing(SqlStore(Database(locate(str(database))))) as store, closing(Pools()) as pools:
        service = HostedService(store, store.clubs, pools, False, None, None, None)
        yield service
        await service.stop()


async def ask(service, method, path, token=None, /, key=None, content=None, **body):
    call = Call(service, token and digest(token), "en", key)
    operation, call.path = OPERATIONS.find(method, f"/api/{path}")
    return await operation.carry_out(call, "", content or json.dumps(body).encode())
