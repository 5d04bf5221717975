from typing import Annotated, Any, Literal

import typer

from grasshopper.cli.options import Database

LogLevel = Literal["debug", "info", "warning", "error"]


def _option(variable: str, text: str, **more: Any) -> Any:
    return typer.Option(help=text, envvar=f"GRASSHOPPER_{variable}", **more)


def command(
    host: Annotated[str, _option("HOST", "Listen on this address; 0.0.0.0 is all of them.")] = "127.0.0.1",
    port: Annotated[
        int | None, _option("PORT", "Listen on this port, not on 8420.", min=0, max=65535)
    ] = None,
    database: Database = None,
    root_path: Annotated[str, _option("ROOT_PATH", "The sub-path behind a proxy, such as /cards.")] = "",
    public_url: Annotated[str | None, _option("PUBLIC_URL", "The address to put in invitations.")] = None,
    trusted_proxy: Annotated[
        str, _option("TRUSTED_PROXY", "Addresses or networks whose X-Forwarded-For is believed, with commas.")
    ] = "",
    push_host: Annotated[str, _option("PUSH_HOST", "Further push services to trust, with commas.")] = "",
    passphrase: Annotated[str, _option("PASSPHRASE", "Needed to open a table or found a club.")] = "",
    backups: Annotated[
        str | None,
        _option("BACKUPS", "For the daily backups, or off. Default: beside a SQLite file.", metavar="FOLDER"),
    ] = None,
    rate_limit: Annotated[
        bool, _option("RATE_LIMIT", "Switch the limits per address off for load tests.")
    ] = True,
    bot_workers: Annotated[
        int | None, _option("BOT_WORKERS", "The most processes in which champions think.", min=1, max=60)
    ] = None,
    log_level: Annotated[LogLevel, _option("LOG_LEVEL", "Debug logs every request.")] = "info",
) -> None:
    """Serve the game, without opening a browser."""
    from grasshopper.server import settings
    from grasshopper.server.process import launch

    chosen = settings.Settings(
        root_path=settings.read_root_path(root_path),
        public_url=settings.read_public_url(public_url),
        trusted_proxies=settings.read_proxies(trusted_proxy),
        push_services=settings.read_push_services(push_host),
        passphrase=passphrase.strip() or None,
        backups=settings.read_backups(backups),
        rate_limit=rate_limit,
        bot_workers=bot_workers or settings.Settings.bot_workers,
    )
    launch.serve(host, settings.DEFAULT_PORT if port is None else port, database, chosen, log_level)
