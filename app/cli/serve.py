"""`ombuds serve`."""

import gc
from enum import StrEnum
from typing import Annotated

import typer

from app.cli.addresses import is_loopback, origins, proxy_networks
from app.cli.options import (
    DEFAULT_DATA_DIR,
    DEFAULT_RETENTION_DAYS,
    DatabaseUrl,
    DataDir,
    FormDirs,
    Organisation,
    PublicUrl,
    RetentionDays,
    VaultUrl,
    fail,
    setting,
)

DEFAULT_PORT = 8000


class LogLevel(StrEnum):
    debug = "debug"
    info = "info"
    warning = "warning"


def _limit(name: str, help: str) -> typer.models.OptionInfo:
    return setting(f"max-{name}", help, min=1, rich_help_panel="Limits")


def serve(
    context: typer.Context,
    host: Annotated[str, setting("host", "The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, setting("port", "0 picks a free port.", min=0, max=65535)] = DEFAULT_PORT,
    data_dir: DataDir = DEFAULT_DATA_DIR,
    database_url: DatabaseUrl = None,
    forms: FormDirs = None,
    reload: Annotated[
        bool, setting("reload", "Load the forms in --forms again when their files change.")
    ] = False,
    public_url: PublicUrl = None,
    vault_url: VaultUrl = None,
    organisation: Organisation = None,
    retention_days: RetentionDays = DEFAULT_RETENTION_DAYS,
    match_threshold: Annotated[
        float,
        setting("match-threshold", "The least confidence for a saved detail.", min=0, max=1),
    ] = 0.5,
    trusted_proxies: Annotated[
        str | None,
        setting(
            "trusted-proxies",
            "Addresses or networks whose X-Forwarded-For is believed. "
            "By default this computer's, if the public address is https.",
        ),
    ] = None,
    drain_seconds: Annotated[
        float,
        setting("drain-seconds", "Before stopping, fail the health check for this long.", min=0),
    ] = 0,
    metrics_port: Annotated[
        int | None, setting("metrics-port", "Serve Prometheus metrics here.", min=0, max=65535)
    ] = None,
    metrics_host: Annotated[
        str, setting("metrics-host", "The address on which metrics are served.")
    ] = "127.0.0.1",
    log_level: Annotated[
        LogLevel, setting("log-level", "With debug, each request is logged.", case_sensitive=False)
    ] = LogLevel.info,
    log_error_text: Annotated[
        bool, setting("log-error-text", "For developers: log error texts, which may quote answers.")
    ] = False,
    commands_per_second: Annotated[
        int | None, _limit("commands-per-second", "Requests and messages from one address.")
    ] = None,
    filings_per_hour: Annotated[
        int | None, _limit("filings-per-hour", "New filings from one address.")
    ] = None,
    sockets_per_client: Annotated[
        int | None, _limit("sockets-per-client", "Open sockets from one address.")
    ] = None,
    sockets: Annotated[int | None, _limit("sockets", "Open sockets in all.")] = None,
) -> None:
    """Serve the forms."""
    if public_url is None and not is_loopback(host):
        fail(f"Serving on {host} needs --public-url https://NAME, with a TLS proxy in front.")
    if reload and not forms:
        fail("--reload needs --forms DIR, the folder to watch.")
    # Nearly all that start-up makes is kept, so collecting garbage would only slow it.
    gc.disable()
    context.call_on_close(gc.enable)

    from app.access import Retention
    from app.cli.logs import start_logging
    from app.cli.running import Listening, run_server
    from app.live.limits import LOCAL_LIMITS, Limits
    from app.live.service import Settings
    from app.web.server import listen

    try:
        listener = listen(host, port)
    except OSError as error:
        fail(f"Cannot listen on {host} port {port}: {error.strerror}. Choose another with --port.")
    local_url = f"http://localhost:{listener.getsockname()[1]}"
    address, vault_address = origins(public_url or local_url, vault_url)
    is_public = address.startswith("https:")
    if not (is_public or is_loopback(host)):
        fail(f"Serving on {host} needs an https address in --public-url, not {address}.")
    if trusted_proxies is None:
        trusted_proxies = "127.0.0.1,::1" if is_public else ""

    chosen = (commands_per_second, filings_per_hour, sockets_per_client, sockets)
    defaults = Limits() if is_public else LOCAL_LIMITS
    settings = Settings(
        data_dir,
        address,
        vault_address,
        database_url,
        (organisation or "").strip() or None,
        Retention(shared_days=retention_days),
        watched_forms=tuple(forms or ()) if reload else (),
        match_threshold=match_threshold,
        limits=Limits(*(own or default for own, default in zip(chosen, defaults, strict=True))),
    )
    listening = Listening(
        listener, proxy_networks(trusted_proxies), metrics_host, metrics_port, drain_seconds
    )
    start_logging(log_level, log_error_text)
    run_server(settings, forms or [], listening)
