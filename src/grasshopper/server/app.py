"""The ASGI application: what a request passes, in order."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute

from grasshopper.errors import NotFound
from grasshopper.server.api import with_operations
from grasshopper.server.context import Context, is_from_own_network
from grasshopper.server.live import live
from grasshopper.server.middleware.outcomes import with_outcomes
from grasshopper.server.middleware.security import with_origin_check, with_security_headers
from grasshopper.server.middleware.subpath import under_sub_path
from grasshopper.server.pages import Pages
from grasshopper.server.settings import Settings


def create_app(settings: Settings, context: Context) -> Starlette:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        context.service.start()
        yield
        await context.service.stop()

    async def metrics(request: Request) -> Response:
        if not is_from_own_network(request):
            raise NotFound("server-no-such-route")
        return context.metrics.answer()

    def schema(_: Request) -> Response:
        # Late and in a thread, since its libraries take a second to load.
        from grasshopper.server.schema import openapi

        return JSONResponse(openapi(settings.root_path))

    app = Starlette(
        routes=[
            WebSocketRoute("/api/tables/{code}/live", live),
            Route("/metrics", metrics),
            Route("/openapi.json", schema),
        ],
        lifespan=lifespan,
        middleware=[
            Middleware(with_security_headers),
            Middleware(with_outcomes),
            Middleware(under_sub_path, settings.root_path),
            Middleware(with_origin_check, settings.public_url),
            Middleware(with_operations),
        ],
    )
    app.state.context = context
    app.router.redirect_slashes = False
    app.router.default = Pages()
    return app
