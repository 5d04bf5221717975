"""What Windows does differently, as far as it can be staged elsewhere."""

import asyncio
import errno
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import closing
from unittest.mock import Mock

import pytest

from grasshopper import workers
from grasshopper.server.process import network


@pytest.mark.parametrize("mended", [False, True])
def test_a_client_that_resets_while_it_is_accepted_does_not_close_the_port(mended):
    """The loop is the one that Windows uses, with a stand-in for the system under it."""
    proactor = Mock()
    proactor.recv.side_effect = lambda *_: asyncio.get_running_loop().create_future()
    loop = BaseProactorEventLoop(proactor)
    reset, later = loop.create_future(), loop.create_future()
    reset.set_exception(OSError(errno.EINVAL, "The specified network name is no longer available"))
    accept = proactor.accept = Mock(side_effect=[reset, later])
    loop.set_exception_handler(lambda *_: None)

    async def serve(listener):
        if mended:
            network.keep_accepting(loop)
        server = await loop.create_server(asyncio.Protocol, sock=listener)
        while accept.call_count < 2 and listener.fileno() != -1:
            await asyncio.sleep(0)
        assert (listener.fileno() != -1) is mended
        later.cancel()
        await asyncio.sleep(0)
        server.close()

    with closing(loop), socket.create_server(("127.0.0.1", 0)) as listener:
        loop.run_until_complete(serve(listener))


def test_a_reserved_port_counts_as_busy(monkeypatch):
    monkeypatch.setattr(socket, "create_server", Mock(side_effect=OSError(errno.EACCES, "forbidden")))
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(network.PortBusy):
        network.listen_on("127.0.0.1", 8420)


def test_a_pool_takes_61_workers_at_most(monkeypatch):
    monkeypatch.setattr(workers, "sys", Mock(platform="win32"))
    with closing(workers.ProcessPool(128)) as pool:
        assert pool._max_workers == 61
