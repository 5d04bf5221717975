"""The server itself: its health, its address, and opening it to the home network."""

from urllib.parse import urlsplit

from fastapi import APIRouter, Request

from grasshopper.errors import Conflict, NotAllowed
from grasshopper.server.access import services
from grasshopper.server.network import home_address, is_loopback
from grasshopper.server.wire.answers import Health, ServerInfo

router = APIRouter()
_FORWARDING = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")


@router.get("/healthz")
async def health(request: Request) -> Health:
    """200 when the store answers."""
    await services(request).hall.store.check()
    return Health(status="ok")


@router.get("/api/server")
async def server_info(request: Request) -> ServerInfo:
    settings, address = services(request).settings, services(request).address
    at_the_machine = _at_the_machine(request)
    url = settings.public_url or (address.home_url() if at_the_machine else None)
    return ServerInfo(
        url=url,
        reachable=url is not None or not at_the_machine,
        can_invite=at_the_machine and settings.may_invite and is_loopback(address.host) and url is None,
    )


@router.post("/api/invite")
async def invite(request: Request) -> ServerInfo:
    """Open the server to the home network. Only from its own machine, and not under `grasshopper serve`."""
    if not (_at_the_machine(request) and services(request).settings.may_invite):
        raise NotAllowed("server-invite-elsewhere")
    if home_address() is None:
        raise Conflict("server-no-network")
    await services(request).open_to_network()
    return await server_info(request)


def _at_the_machine(request: Request) -> bool:
    """The name counts too: a foreign page can point its name at loopback, but cannot be localhost."""
    try:
        name = urlsplit(f"//{request.headers.get('host', '')}").hostname
    except ValueError:
        return False
    forwarded = any(header in request.headers for header in _FORWARDING)
    return (
        request.client is not None
        and is_loopback(request.client.host)
        and is_loopback(name)
        and not forwarded
    )
