"""`ombuds serve`."""

import ipaddress
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from app.cli.options import DEFAULT_DATA_DIR, DatabaseUrl, DataDir, fail

DEFAULT_PORT = 8000


def _option(name: str, help: str, **more: object) -> typer.models.OptionInfo:
    variable = "OMBUDS_" + name.upper().replace("-", "_")
    option: typer.models.OptionInfo = typer.Option(f"--{name}", envvar=variable, help=help, **more)  # type: ignore[call-overload]
    return option


def serve(
    host: Annotated[str, _option("host", "The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, _option("port", "0 picks a free port.", min=0, max=65535)] = DEFAULT_PORT,
    data_dir: DataDir = DEFAULT_DATA_DIR,
    database_url: DatabaseUrl = None,
    forms: Annotated[
        list[Path] | None, _option("forms", "A folder of more forms.", exists=True)
    ] = None,
    public_url: Annotated[
        str | None, _option("public-url", "The https address that people open.")
    ] = None,
    vault_url: Annotated[
        str | None, _option("vault-url", "The vault's address. By default, vault.<host name>.")
    ] = None,
    organisation: Annotated[
        str | None, _option("organisation", "Who runs this server, as applicants are told.")
    ] = None,
    retention_days: Annotated[
        int, _option("retention-days", "How long a shared filing is kept.", min=1, max=36500)
    ] = 1095,
    trusted_proxies: Annotated[
        str, _option("trusted-proxies", "Addresses whose X-Forwarded-For is believed.")
    ] = "",
) -> None:
    """Serve the forms."""
    from app.access import Retention
    from app.cli.running import run_server
    from app.live.service import Settings
    from app.web.server import listen

    if public_url is None and not _is_loopback(host):
        fail(f"Serving on {host} needs --public-url https://NAME, with a TLS proxy in front.")
    try:
        listener = listen(host, port)
    except OSError as error:
        fail(f"Cannot listen on {host} port {port}: {error.strerror}. Choose another with --port.")
    address = _origin(public_url or f"http://localhost:{listener.getsockname()[1]}", "--public-url")
    if not (address.startswith("https:") or _is_loopback(host)):
        fail(f"Serving on {host} needs an https address in --public-url, not {address}.")
    vault_address = _origin(vault_url or address.replace("://", "://vault.", 1), "--vault-url")
    if urlsplit(vault_address).hostname == urlsplit(address).hostname:
        fail("The vault needs a host name of its own, because cookies ignore ports.")
    retention = Retention(shared_days=retention_days)
    settings = Settings(data_dir, address, vault_address, database_url, organisation, retention)
    run_server(settings, forms or [], listener, trusted_proxies)


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def _origin(url: str, option: str) -> str:
    """As a browser writes it: lower case, with no path and no default port."""
    parts = urlsplit(url.strip().lower())
    plain_is_safe = parts.scheme == "http" and _is_loopback(parts.hostname or "")
    if (
        not (parts.scheme == "https" or plain_is_safe)
        or not parts.hostname
        or parts.path.strip("/")
    ):
        fail(f"{option} must look like https://forms.example.org, not {url}.")
    default_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.removesuffix(default_port)}"
