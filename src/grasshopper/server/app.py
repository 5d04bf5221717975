"""The FastAPI application, put together from the modules in `routes`."""

import importlib
import pkgutil
from functools import cache
from types import ModuleType
from typing import Any

from fastapi import FastAPI
from pydantic.json_schema import models_json_schema

from grasshopper.server import failures, routes
from grasshopper.server.wire.answers import ErrorAnswer, LiveMessage
from grasshopper.server.wire.requests import Hello

# The busiest first, because routes are tried in order.
_FIRST = "tables"


@cache
def route_modules() -> list[ModuleType]:
    names = sorted(
        (each.name for each in pkgutil.iter_modules(routes.__path__)), key=lambda name: name != _FIRST
    )
    return [importlib.import_module(f"{routes.__name__}.{name}") for name in names]


def body_limits() -> dict[str, int]:
    return {path: size for each in route_modules() for path, size in getattr(each, "BODY_LIMITS", {}).items()}


def shut_down_routes() -> None:
    for module in route_modules():
        if hasattr(module, "shut_down"):
            module.shut_down()


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        schema = super().openapi()
        components = schema["components"]
        if "securitySchemes" not in components:
            components["securitySchemes"] = {"seat": {"type": "http", "scheme": "bearer"}}
            # OpenAPI has no place for sockets, but their messages can stand among its models.
            _, messages = models_json_schema(
                [(Hello, "validation"), (LiveMessage, "validation")],
                ref_template="#/components/schemas/{model}",
            )
            components["schemas"] = dict(sorted((messages["$defs"] | components["schemas"]).items()))
        return schema


def create_app(root_path: str = "") -> FastAPI:
    refused = {"model": ErrorAnswer, "description": "Refused, and nothing has changed"}
    app = _App(
        title="Grasshopper",
        version="1",
        servers=[{"url": root_path}] if root_path else None,
        # The pages that show a schema load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses={"4XX": refused, 503: {"model": ErrorAnswer, "description": "Try again later"}},
        exception_handlers={
            **dict.fromkeys(failures.HANDLED, failures.handle),
            Exception: failures.own_fault,
        },
    )
    for module in route_modules():
        if hasattr(module, "router"):
            app.include_router(module.router)
    return app
