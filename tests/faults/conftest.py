from tests.support.databases import location, postgres  # noqa: F401
