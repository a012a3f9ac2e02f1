"""Checks made from outside, as a visitor's browser would reach the two addresses."""

import json
import socket
import ssl
import time
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from app.cli.doctor.findings import Finding, ok, problem, warning
from app.cli.options import counted, moment

TIMEOUT_SECONDS = 15
_MOST_BYTES = 1_000_000
_DAY = 86_400
_RESTART = "Restart the server with these settings, or give the doctor the server's."


class Reply(NamedTuple):
    status: int
    policy: str
    body: bytes
    certificate: dict[str, Any] | None


class Unreachable(Exception):
    pass


def check(
    addresses: tuple[str, str] | None, organisation: str, retention_days: int
) -> Iterator[Finding]:
    site = None
    if addresses is None:
        yield warning("Address", "none is set, so only this computer is served. Set --public-url.")
    else:
        address, vault_address = addresses
        try:
            reply = _get(address, "/api/site")
            site = _site_in(reply, address)
            yield from _forms(address, reply)
        except Unreachable as cause:
            yield problem("Address", str(cause))
        try:
            yield from _vault(vault_address, address, site)
        except Unreachable as cause:
            yield problem("Vault", str(cause))

    if site and (site["organisation"] or "") != organisation:
        shown = site["organisation"] or "no name"
        yield problem("Organisation", f"the running server shows {shown}. {_RESTART}")
    elif organisation:
        yield ok("Organisation", organisation)
    else:
        yield warning("Organisation", "applicants are not told who you are. Set --organisation.")

    if site and (days := site["keeping"]["sharedDays"]) != retention_days:
        yield problem("Retention", f"the running server keeps {counted(days, 'day')}. {_RESTART}")
    else:
        kept = counted(retention_days, "day")
        yield ok("Retention", f"a shared filing is erased {kept} after its applicant last used it.")


def _get(address: str, path: str) -> Reply:
    parts = urlsplit(address)
    kind = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    try:
        with closing(kind(parts.netloc, timeout=TIMEOUT_SECONDS)) as connection:
            connection.request("GET", path)
            line = connection.sock
            certificate = line.getpeercert() if isinstance(line, ssl.SSLSocket) else None
            response = connection.getresponse()
            policy = response.headers.get("content-security-policy", "")
            return Reply(response.status, policy, response.read(_MOST_BYTES), certificate)
    except socket.gaierror:
        raise Unreachable(f"{parts.hostname} is not in DNS. Point it at this server.") from None
    except ssl.SSLError as error:
        cause = getattr(error, "verify_message", error.reason)
        raise Unreachable(
            f"{address} has no valid certificate ({cause}). The name must point at this server, "
            "and ports 80 and 443 must be open. The proxy's log says more."
        ) from None
    except (OSError, HTTPException) as error:
        raise Unreachable(f"{address} does not answer ({error}). Is it running?") from None


def _site_in(reply: Reply, address: str) -> dict[str, Any]:
    if reply.status == 200 and b'"vaultOrigin"' in reply.body:
        site: dict[str, Any] = json.loads(reply.body)
        return site
    if reply.status == 400:
        raise Unreachable(
            f"the server does not know {address} as its name. Its --public-url must be this, "
            "and the proxy must pass the Host header on."
        )
    raise Unreachable(f"{address} answers with status {reply.status}, and not as Ombuds does.")


def _forms(address: str, reply: Reply) -> Iterator[Finding]:
    if _get(address, "/healthz").status == 200:
        yield ok("Address", f"{address} is serving.")
    else:
        yield problem("Address", f"{address} is running but cannot reach its database.")
    yield from _certificate(address, reply)
    if b"ombuds_requests" in _get(address, "/metrics").body:
        yield problem("Metrics", "anyone can read them. Take /metrics out of the proxy.")


def _vault(address: str, forms_address: str, site: dict[str, Any] | None) -> Iterator[Finding]:
    reply = _get(address, "/")
    embedders = reply.policy.partition("frame-ancestors")[2].partition(";")[0].split()
    if site and site["vaultOrigin"] != address:
        yield problem("Vault", f"the running server uses {site['vaultOrigin']}. {_RESTART}")
    elif reply.status != 200 or forms_address not in embedders:
        yield problem(
            "Vault", f"{address} is not a vault for {forms_address}. Check its --allow-origin."
        )
    else:
        yield ok("Vault", f"{address} is serving.")
    yield from _certificate(address, reply)


def _certificate(address: str, reply: Reply) -> Iterator[Finding]:
    if reply.certificate:
        start, end = (
            ssl.cert_time_to_seconds(reply.certificate[k]) for k in ("notBefore", "notAfter")
        )
        left = end - time.time()
        text = f"{urlsplit(address).hostname} is good until {moment(int(end * 1000))}."
        # Automatic renewal begins with a third of its life to go.
        if left < min((end - start) / 5, 21 * _DAY):
            yield warning("Certificate", f"{text} It is overdue for renewal: see the proxy's log.")
        else:
            yield ok("Certificate", text)
