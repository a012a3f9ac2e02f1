"""Bringing a database to the current schema."""

from sqlalchemy import Connection, MetaData, Table, inspect, text

from app.log.errors import StartupError
from app.resources import MIGRATIONS_DIR


def revisions() -> list[str]:
    """Oldest first. A migration's file name starts with its revision, so this needs no Alembic."""
    files = (MIGRATIONS_DIR / "versions").glob("[0-9]*.py")
    return sorted(file.name.partition("_")[0] for file in files)


def current_revision(db: Connection) -> str | None:
    if not inspect(db).has_table("alembic_version"):
        return None
    revision: str | None = db.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def stored_tables(db: Connection) -> list[Table]:
    """Parents first. Read from the database, so that no package's table can be overlooked."""
    found = MetaData()
    found.reflect(db, only=lambda name, _: name not in ("alembic_version", "waiting_notices"))
    return found.sorted_tables


def migrate(db: Connection, target: str | None = None) -> None:
    """Upgrade inside the caller's transaction, to the newest revision unless told otherwise."""
    known = revisions()
    target = target or known[-1]
    current = current_revision(db)
    if current == target:
        return
    if current is not None and current not in known:
        raise StartupError(
            f"the database is at schema {current}, from a newer Ombuds than this one "
            f"(schema {known[-1]}). Upgrade Ombuds."
        )
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(MIGRATIONS_DIR).replace("%", "%%"))
    command.upgrade(config, target)
