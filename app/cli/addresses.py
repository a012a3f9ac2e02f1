"""The public addresses of the forms and the vault, as an operator types them."""

import ipaddress
from urllib.parse import urlsplit

from app.cli.options import fail


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def origins(public_url: str, vault_url: str | None) -> tuple[str, str]:
    """Those of the forms and of the vault."""
    address = origin(public_url)
    vault_address = origin(vault_url or address.replace("://", "://vault.", 1), "--vault-url")
    if urlsplit(vault_address).hostname == urlsplit(address).hostname:
        fail("The vault needs a host name of its own, because cookies ignore ports.")
    return address, vault_address


def proxy_networks(typed: str) -> str:
    """A mistyped proxy would be passed over in silence, and make every visitor one client."""
    try:
        words = typed.replace(",", " ").split()
        return ",".join(str(ipaddress.ip_network(word, strict=False)) for word in words)
    except ValueError:
        fail(f"--trusted-proxies must list addresses or networks, such as 10.0.0.0/8, not {typed}.")


def origin(url: str, option: str = "--public-url") -> str:
    """As a browser writes it: lower case, in ASCII, with no path and no default port."""
    try:
        parts = urlsplit(url.strip().lower())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        host = ""
    if (
        not host
        or not set(host) <= set("abcdefghijklmnopqrstuvwxyz0123456789.-:")
        or not (parts.scheme == "https" or (parts.scheme == "http" and is_loopback(host)))
        or parts.path.strip("/")
    ):
        fail(f"{option} must look like https://forms.example.org, not {url}.")
    name = f"[{host}]" if ":" in host else host
    is_default = port in (None, 443 if parts.scheme == "https" else 80)
    return f"{parts.scheme}://{name}" + ("" if is_default else f":{port}")
