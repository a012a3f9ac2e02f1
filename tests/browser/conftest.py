from tests.support.browser import chromium, devices

__all__ = ["chromium", "devices"]
