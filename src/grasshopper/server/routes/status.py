"""The server itself: its health, its address, and opening it to the home network."""

from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response

from grasshopper.errors import Conflict, NotAllowed
from grasshopper.server.access import context
from grasshopper.server.process.network import home_address, is_loopback
from grasshopper.server.wire.answers import Health, ServerInfo

router = APIRouter()
_FORWARDING = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")


@router.get("/healthz")
async def health(request: Request) -> Health:
    """200 when the store answers."""
    await context(request).service.store.entries_of("")
    return Health(status="ok")


@router.get("/metrics", include_in_schema=False)
async def metrics(request: Request) -> Response:
    return context(request).metrics.answer()


@router.get("/api/server")
async def server_info(request: Request) -> ServerInfo:
    settings, address = context(request).settings, context(request).address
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
    if not (_at_the_machine(request) and context(request).settings.may_invite):
        raise NotAllowed("server-invite-elsewhere")
    if home_address() is None:
        raise Conflict("server-no-network")
    await context(request).open_to_network()
    return await server_info(request)


def _at_the_machine(request: Request) -> bool:
    """The name counts too: a foreign page can point its name at loopback, but cannot be localhost."""
    try:
        name = urlsplit(f"//{request.headers.get('host', '')}").hostname
    except ValueError:
        return False
    forwarded = any(header in request.headers for header in _FORWARDING)
    return (
        not forwarded and is_loopback(name) and is_loopback(request.client.host if request.client else None)
    )
