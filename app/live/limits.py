"""How much one server process takes from its clients. A client is one network address."""

from typing import NamedTuple


class Limits(NamedTuple):
    """The defaults leave room for a whole clinic behind one address."""

    commands_per_second: int = 2_000
    filings_per_hour: int = 2_000
    sockets_per_client: int = 2_000
    sockets: int = 20_000


# A server with no public address has one client, its own computer, and nobody to be fair to.
LOCAL_LIMITS = Limits(50_000, 50_000, 20_000, 20_000)
