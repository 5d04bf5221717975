"""Serving under a sub-path, which a proxy may pass on or strip."""

from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send


def under_sub_path(app: ASGIApp, root: str) -> ASGIApp:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        if path.startswith(f"{root}/"):
            scope["path"] = path.removeprefix(root)
        following = RedirectResponse(f"{root}/", 308) if path == root and scope["type"] == "http" else app
        await following(scope, receive, send)

    return serve if root else app
