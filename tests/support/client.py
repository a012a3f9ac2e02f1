"""A program that uses one filing through the documented HTTP and socket API."""

import json
from contextlib import contextmanager
from uuid import uuid4

import httpx
import jsonpatch
from websockets.sync.client import connect

_HTTP = httpx.Client(timeout=60)


class Client:
    def __init__(self, url, filing_id, token):
        self.url = url
        self.id = filing_id
        self.token = token
        self.headers = {"Authorization": f"Bearer {token}"}

    @classmethod
    def start(cls, url, form="i-765", **options):
        reply = _HTTP.post(f"{url}/api/filings", json={"form": form, **options})
        assert reply.status_code == 201, reply.text
        return cls(url, reply.json()["id"], reply.json()["token"])

    def request(self, method, path="", **options):
        """`path` is under this filing's address."""
        headers = self.headers | options.pop("headers", {})
        address = f"{self.url}/api/filings/{self.id}{path}"
        return _HTTP.request(method, address, headers=headers, **options)

    def get(self, path="", **parameters):
        reply = self.request("GET", path, params=parameters)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def view(self, **parameters):
        return self.get(**parameters)

    def send(self, type, **fields):
        """A command's whole reply, whatever its status."""
        return self.request("POST", "/commands", json={"id": uuid4().hex, "type": type, **fields})

    def do(self, type, **fields):
        reply = self.send(type, **fields)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def answer(self, path, value, expected=None):
        return self.do("answer", path=path, value=value, expected=expected)

    def fill(self, answers, row=""):
        """Type answers given by bare key in the order they are asked, with rows as lists."""
        for key, value in answers.items():
            path = f"{row}.{key}" if row else key
            if isinstance(value, list) and value and isinstance(value[0], dict):
                for index, values in enumerate(value):
                    self.fill(values, self._row(path, index))
            else:
                reply = self.send("answer", path=path, value=value)
                if reply.status_code == 409 and "current" in reply.json()["error"]:
                    self.answer(path, value, reply.json()["error"]["current"])
                else:
                    assert reply.status_code == 200, (key, reply.text)

    def _row(self, path, index):
        key = path.rpartition(".")[2]
        for group, field in self.view()["fields"].items():
            inside = group.startswith(path.rpartition(".")[0])
            if inside and group.rpartition(".")[2] == key and index < len(field["rows"]):
                return f"{group}[{field['rows'][index]}]"
        return self.do("add_row", path=path)["row"]

    def accept_all(self):
        return self.do("accept", proposals=[card["id"] for card in self.view()["queue"]])

    def certify(self, name="Priya Raman"):
        for spelling in self.view()["finish"]["spellings"]:
            self.do("approve_spelling", path=spelling["path"], printed=spelling["printed"])
        finish = self.view()["finish"]
        assert finish["ready"], finish["blockers"]
        return self.do("certify", digest=finish["digest"], name=name, acknowledgeWindow=True)

    def agent(self):
        """A client with a new agent token for this filing."""
        reply = self.request("POST", "/grants", json={"role": "agent"})
        assert reply.status_code == 201, reply.text
        return Client(self.url, self.id, reply.json()["token"])

    def tools(self, toolset="guided"):
        return {tool["name"]: tool for tool in self.get("/tools", toolset=toolset)["tools"]}

    def call(self, name, arguments=None, toolset="guided"):
        reply = self.request(
            "POST", f"/tools/{name}", params={"toolset": toolset}, json=arguments or {}
        )
        assert reply.status_code == 200, reply.text
        return json.loads(reply.json()["content"][0]["text"])

    @contextmanager
    def socket(self, query=""):
        address = f"{self.url.replace('http', 'ws', 1)}/api/filings/{self.id}/live?{query}"
        with connect(address, additional_headers=self.headers, max_size=None) as connection:
            yield Follower(connection)


class Follower:
    """Keeps `view` and `tools` from a socket's messages, as the page does."""

    def __init__(self, connection):
        self.connection = connection
        self.view = None
        self.tools = {}
        self.messages = []
        self.sync()

    def receive(self, timeout=30):
        message = json.loads(self.connection.recv(timeout))
        self.messages.append(message)
        if message["type"] == "view":
            self.view = message["view"]
        elif message["type"] == "patch":
            self.view = jsonpatch.apply_patch(self.view, message["ops"])
        elif message["type"] == "tools":
            kept = {k: v for k, v in self.tools.items() if k not in message["removed"]}
            self.tools = kept | {tool["name"]: tool for tool in message["set"]}
        return message

    def post(self, type, **fields):
        message = {"id": uuid4().hex, "type": type, **fields}
        self.connection.send(json.dumps(message))
        return message["id"]

    def result(self, message_id):
        for message in self.messages:
            if message["type"] == "result" and message["id"] == message_id:
                return message
        while (message := self.receive())["type"] != "result" or message["id"] != message_id:
            pass
        return message

    def send(self, type, **fields):
        return self.result(self.post(type, **fields))

    def sync(self):
        """Read everything that this server has sent so far."""
        self.send("ping")
        return self.view

    def until(self, holds):
        while not holds(self.view):
            self.receive()
        return self.view
