"""Small filings made directly on the store, and ways to look at what it wrote."""

import asyncio

from sqlalchemy import select, text

from app.log.tables import filing_keys


def drafts(count, first=1):
    return [("noted", 1000 + n, f"answer {n}".encode()) for n in range(first, first + count)]


async def filing(store, filing_id="one", events=3):
    return await store.create_filing(filing_id, "form", 1000, drafts(events))


async def payloads(store, filing_id="one"):
    log = await store.open_filing(filing_id)
    return [entry.payload for entry in await log.read_new()]


async def sql(store, statement, **values):
    await store.transact(lambda db: db.execute(text(statement), values))


async def wrapped_keys(store):
    return await store.read(lambda db: dict(db.execute(select(filing_keys)).all()))


def folder_bytes(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def listen(store, topic):
    heard = asyncio.Queue()
    store.notices.subscribe(topic, heard.put_nowait)
    return heard


async def next_of(heard):
    return await asyncio.wait_for(heard.get(), 30)
