"""The FastAPI application: its middleware, its routes and its lifespan."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI
from pydantic.json_schema import models_json_schema
from starlette.middleware import Middleware

from grasshopper.server import failures
from grasshopper.server.middleware.bodies import with_body_limits
from grasshopper.server.middleware.outcomes import with_outcomes
from grasshopper.server.middleware.security import with_origin_check, with_security_headers
from grasshopper.server.middleware.subpath import under_sub_path
from grasshopper.server.pages import Pages
from grasshopper.server.routes import (
    clubs,
    coach,
    evenings,
    live,
    pad,
    players,
    push,
    reviews,
    status,
    tables,
)
from grasshopper.server.settings import Settings
from grasshopper.server.wire.answers import ErrorAnswer, LiveMessage
from grasshopper.server.wire.pad import SeasonQuestion
from grasshopper.server.wire.requests import Hello, LiveMove

# The busiest first, because routes are tried in order.
_ROUTERS = (
    tables.router,
    live.router,
    players.router,
    coach.router,
    reviews.router,
    pad.router,
    clubs.router,
    evenings.router,
    push.router,
    status.router,
)


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        schema = super().openapi()
        components = schema["components"]
        if "securitySchemes" not in components:
            components["securitySchemes"] = {"seat": {"type": "http", "scheme": "bearer"}}
            # OpenAPI has no place for sockets, but their messages can stand among its models.
            # So does the body that a worker parses.
            _, messages = models_json_schema(
                [
                    (Hello, "validation"),
                    (LiveMove, "validation"),
                    (SeasonQuestion, "validation"),
                    (LiveMessage, "serialization"),
                ],
                ref_template="#/components/schemas/{model}",
            )
            components["schemas"] = dict(sorted((messages["$defs"] | components["schemas"]).items()))
        return schema


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    context = app.state.context
    context.service.rooms.start()
    context.service.rooms.every(1.0, context.clubs.tick)
    yield
    for part in (context.service, context.clubs, context.notifier):
        if part:
            await part.stop()


def create_app(settings: Settings | None = None) -> FastAPI:
    """To serve it, set `state.context` to an `access.Context`."""
    settings = settings or Settings()
    refused = {"model": ErrorAnswer, "description": "Refused, and nothing has changed"}
    app = _App(
        title="Grasshopper",
        version="1",
        servers=[{"url": settings.root_path}] if settings.root_path else None,
        # The pages that show a schema load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses={"4XX": refused, 503: {"model": ErrorAnswer, "description": "Try again later"}},
        exception_handlers=dict.fromkeys(failures.HANDLED, failures.handle),
        lifespan=_lifespan,
        middleware=[
            Middleware(with_security_headers),
            Middleware(with_outcomes),
            Middleware(under_sub_path, settings.root_path),
            Middleware(with_origin_check, settings.public_url),
            Middleware(with_body_limits, reviews.BODY_LIMITS | pad.BODY_LIMITS | clubs.BODY_LIMITS),
        ],
    )
    for router in _ROUTERS:
        app.include_router(router)
    app.router.default = Pages()
    return app
