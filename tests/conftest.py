from tests.support.live import permit, service
from tests.support.server import server

__all__ = ["permit", "server", "service"]
