"""Each revision runs on rows written before it: here, in every table that its parent had."""

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import select

import app.access.tables  # noqa: F401
from app.log.schema import current_revision, migrate, revisions, stored_tables
from app.log.store import connect
from app.log.tables import metadata
from app.resources import MIGRATIONS_DIR

SAMPLES = {str: "sample", int: 7, bytes: b"\0sample", bool: True}


def fill(db):
    """Every text is the same, so each foreign key finds its row."""
    for table in stored_tables(db):
        if db.execute(select(table)).first() is None:
            row = {column.name: SAMPLES[column.type.python_type] for column in table.columns}
            db.execute(table.insert(), row)


def contents(db):
    rows = {table.name: db.execute(select(table)).one_or_none() for table in stored_tables(db)}
    return {name: row._asdict() for name, row in rows.items() if row}


@pytest.fixture
async def database(location):
    location.data_dir.mkdir()
    database = connect(*location, create=True)
    yield database
    await database.close()


async def test_each_revision_keeps_the_rows_written_before_it(database):
    before = {}
    for revision in revisions():
        await database.transact(lambda db, revision=revision: migrate(db, revision))
        assert await database.read(current_revision) == revision
        # A revision that reshapes rows on purpose states its expectation here.
        kept = await database.read(contents)
        for name, row in before.items():
            assert row.items() <= kept[name].items(), (revision, name)
        await database.transact(fill)
        before = await database.read(contents)
    assert "events" in before


async def test_the_migrations_make_the_tables_that_the_code_uses(database):
    await database.transact(migrate)
    assert (
        await database.read(lambda db: compare_metadata(MigrationContext.configure(db), metadata))
        == []
    )


async def test_a_failed_migration_leaves_nothing_behind(database):
    def fail_late(db):
        migrate(db)
        raise LookupError

    with pytest.raises(LookupError):
        await database.transact(fail_late)
    assert await database.read(stored_tables) == []


def test_file_names_give_the_revisions_in_alembics_order():
    newest_first = ScriptDirectory(str(MIGRATIONS_DIR)).walk_revisions()
    assert [script.revision for script in newest_first] == revisions()[::-1]
