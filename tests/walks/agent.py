"""An agent that knows nothing of any form: only the tools on offer and what they return."""

import re
from datetime import date, timedelta

_STEP = re.compile(r"(\w+)\[(\w+)\]")
_HINT = re.compile(r"Like (.+)$")


class Agent:
    def __init__(self, filing, chance):
        self._call, self._offered = filing.call, lambda: filing.tools
        self._chance = chance
        self._examples = {}
        self.transcript = []

    async def call(self, tool, /, **arguments):
        assert tool in self._offered(), f"{tool} was advised, but is not offered"
        result = await self._call(tool, **arguments)
        self.transcript.append((tool, arguments, result))
        assert "error" not in result, (tool, arguments, result)
        return result

    async def work(self):
        """Make the move that the status advises. False if it is not a change to the answers."""
        status = await self.call("get-form-status")
        move = status["next"]
        if "missing" in move:
            for path in move["missing"]:
                await self._write(move["tool"], path)
            return True
        conflicts = [each for each in await self._conflicts(status) if each["severity"] == "error"]
        places = [
            (name, path)
            for conflict in conflicts[:1]
            for path in conflict["paths"]
            for name, tool in sorted(self._offered().items())
            if _parameter(tool["inputSchema"], _key(path))
        ]
        if places:
            await self._write(*self._chance.choice(places))
        return bool(places)

    async def _conflicts(self, status):
        found = list(status["conflicts"])
        while "nextOffset" in status and not status["sections"]:
            status = await self.call("get-form-status", offset=status["nextOffset"])
            found += status["conflicts"]
        return found

    async def _write(self, tool, path):
        key, schema = _key(path), self._offered().get(tool, {}).get("inputSchema", {})
        rows = _STEP.findall(path)
        if parameter := _parameter(schema, key):
            arguments = {key: self._value(key, parameter)}
        elif not rows and "row" in schema.get("properties", {}):
            arguments = self._value(key, schema)
        else:
            # An earlier answer of this turn took the question away.
            return
        for name, row in reversed(rows):
            arguments = {name: [arguments | {"row": row}]}
        if rows and rows[0][0] not in schema["properties"]:
            [arguments] = arguments[rows[0][0]]
        for refusal in (await self.call(tool, **arguments))["refused"]:
            if "example" in refusal:
                self._examples[_key(refusal["path"])] = refusal["example"]

    def _value(self, key, schema):
        chance = self._chance
        if key in self._examples:
            return self._examples.pop(key)
        if "enum" in schema:
            return chance.choice(schema["enum"])
        if schema.get("format") == "date":
            days = chance.choice([-30, 1]) * chance.randint(0, chance.choice([30, 500]))
            return str(date(2027, 1, 4) + timedelta(days))
        match schema["type"]:
            case "boolean":
                return chance.random() < 0.4
            case "integer" | "number":
                return chance.randint(0, 6)
            case "array":
                return [self._value(key, schema["items"])]
            case "object":
                name, first = next(iter(schema["properties"].items()))
                return {name: self._value(name, first)}
        hint = _HINT.search(schema.get("description", ""))
        return hint[1] if hint and chance.random() < 0.7 else f"Answer {chance.randint(1, 99)}"


def _key(path):
    return path.rpartition(".")[2].partition("[")[0]


def _parameter(schema, key):
    properties = schema.get("items", schema).get("properties", {})
    inner = (_parameter(each, key) for each in properties.values())
    return properties.get(key) or next(filter(None, inner), None)
