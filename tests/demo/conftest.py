from tests.demo.process import demo  # noqa: F401
from tests.support.browser import chromium, devices  # noqa: F401
from tests.support.server import server  # noqa: F401
