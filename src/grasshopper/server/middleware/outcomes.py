"""Every request gets an answer, which is counted and logged."""

import logging
import time

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from grasshopper.errors import OwnFault, Problem
from grasshopper.server.context import context
from grasshopper.server.middleware.security import API_PATHS
from grasshopper.server.writing import refusal

log = logging.getLogger(__name__)


def with_outcomes(app: ASGIApp) -> ASGIApp:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await app(scope, receive, send)
        began, status, connection = time.perf_counter(), 0, HTTPConnection(scope)

        async def send_noted(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await app(scope, receive, send_noted)
        except Problem as problem:
            await refusal(connection, problem)(scope, receive, send_noted)
        except Exception:
            log.exception("request failed")
            if not status:
                await refusal(connection, OwnFault("server-own-fault"))(scope, receive, send_noted)
        # The route's pattern, because the path holds the table's code.
        route = getattr(
            scope.get("route"), "path", "other" if scope["path"].startswith(API_PATHS) else "page"
        )
        method, seconds = scope["method"], time.perf_counter() - began
        context(connection).metrics.answered(method, route, status, seconds)
        log.debug(
            "request",
            extra={"method": method, "route": route, "status": status, "seconds": round(seconds, 4)},
        )
        return None

    return serve
