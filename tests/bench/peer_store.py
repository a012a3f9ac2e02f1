"""A filing kept by the `eventsourcing` library, with its cipher and aggregate cache on."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qs, urlsplit
from uuid import NAMESPACE_URL, uuid5

from eventsourcing.application import Application
from eventsourcing.cipher import AESCipher
from eventsourcing.domain import Aggregate, event


class Filing(Aggregate):
    @event("Started")
    def __init__(self, name, answers):
        self.answers = answers
        self.proposals = {}
        # Only the latest changes, so that the cache's copy does not grow with the history.
        self.undoable = []

    @staticmethod
    def create_id(name, **_):
        return uuid5(NAMESPACE_URL, name)

    @event("Recorded")
    def record(self, stored):
        happened = stored["event"]
        match happened["type"]:
            case "answer.set":
                self.commit({happened["path"]: happened["value"]})
            case "proposal.made":
                self.proposals |= {each["id"]: each["changes"] for each in happened["proposals"]}
            case "proposal.accepted":
                accepted = [self.proposals.pop(each) for each in happened["proposals"]]
                self.commit({path: value for each in accepted for path, value in each.items()})
            case "proposal.rejected":
                for each in happened["proposals"]:
                    del self.proposals[each]
            case "change.undone":
                self.commit(happened["changes"])
                del self.undoable[-2:]

    def commit(self, changes):
        self.undoable = [*self.undoable[-4:], {path: self.answers.get(path) for path in changes}]
        self.answers |= changes
        self.proposals = {
            name: each for name, each in self.proposals.items() if each.keys().isdisjoint(changes)
        }


def application(folder, database_url=None, tuned=False, key=None):
    """SQLite runs in WAL with synchronous=FULL, and PostgreSQL as it comes, as ours do."""
    env = {
        "CIPHER_TOPIC": "eventsourcing.cipher:AESCipher",
        "CIPHER_KEY": key or AESCipher.create_key(32),
        "AGGREGATE_CACHE_MAXSIZE": "1000",
        "PERSISTENCE_MODULE": "eventsourcing.sqlite",
        "SQLITE_DBNAME": str(folder / "peer.db"),
    }
    if tuned:
        env |= {"AGGREGATE_CACHE_FASTFORWARD": "n", "DEEPCOPY_FROM_AGGREGATE_CACHE": "n"}
    if database_url:
        place = urlsplit(database_url)
        env |= {
            "PERSISTENCE_MODULE": "eventsourcing.postgres",
            "POSTGRES_DBNAME": place.path[1:],
            "POSTGRES_HOST": parse_qs(place.query)["host"][0],
            "POSTGRES_USER": place.username,
            "POSTGRES_PASSWORD": "unused",
        }
    return Application(env)


class Pooled:
    """As the library's documentation has it for an asynchronous server: in a pool of threads."""

    tuned = False

    def __init__(self, folder, database_url):
        self.app = application(folder, database_url, self.tuned)
        self.threads = ThreadPoolExecutor(4)
        self.ids = {}

    async def change(self, name, act, answers=None):
        """Load the aggregate, let `act` record events on it, and return once they are durable."""
        return await self.in_thread(self.at_once, name, act, answers)

    def in_thread(self, work, *arguments):
        return asyncio.get_running_loop().run_in_executor(self.threads, work, *arguments)

    def load(self, name, answers):
        if name in self.ids:
            return self.app.repository.get(self.ids[name])
        filing = Filing(name, dict(answers or {}))
        self.ids[name] = filing.id
        return filing

    def at_once(self, name, act, answers):
        filing = self.load(name, answers)
        result = act(filing)
        self.app.save(filing)
        return result


class Tuned(Pooled):
    """No copy, no look for newer events and no thread, which is safe in one process only."""

    tuned = True

    async def change(self, name, act, answers=None):
        return self.at_once(name, act, answers)


class Batched(Tuned):
    """With group commit added by hand."""

    batch = writer = None

    async def change(self, name, act, answers=None):
        filing = self.load(name, answers)
        result = act(filing)
        if self.batch is None:
            self.batch = ([], asyncio.get_running_loop().create_future())
            self.writer = self.writer or asyncio.create_task(self.write())
        self.batch[0].append(filing)
        await self.batch[1]
        return result

    async def write(self):
        while self.batch:
            (filings, landed), self.batch = self.batch, None
            await self.in_thread(self.app.save, *filings)
            landed.set_result(None)
        self.writer = None
