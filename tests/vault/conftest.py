from tests.support.browser import chromium, devices
from tests.support.server import server

__all__ = ["chromium", "devices", "server"]
