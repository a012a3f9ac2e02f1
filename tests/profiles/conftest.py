from tests.support.browser import chromium, devices
from tests.support.databases import location, postgres

__all__ = ["chromium", "devices", "location", "postgres"]
