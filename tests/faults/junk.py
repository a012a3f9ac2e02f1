"""Messages of nearly the right shape, made from the server's own types and then spoiled."""

import json

from msgspec import inspect

TEXTS = [
    *(
        "",
        " ",
        "\0",
        "a\0b",
        "\ud800",
        "\U0010ffff",
        "\u202e",
        "İ",
        "ß" * 600,
        "x" * 11_000,
        "\r\n",
    ),
    *(
        "../..",
        "%",
        "{0}",
        "{label}",
        "[",
        "]",
        "[0]",
        "[*]",
        "a[",
        "a..b",
        ".",
        "$",
        "~/",
        "'; --",
    ),
    *("0", "-1", "1e999", "NaN", "٣", "²", "9" * 5000, "2027-02-30", "0001-01-01", "9999-12-31"),
    *("en", "es", "UTC", "America", "America/", "permit", "i-765", "guided", "assist", "true"),
]
NUMBERS = [0, 1, 2, -1, 10**9, 2**31, 2**63, 2**64, 10**400, 0.5, 1e308, -0.0, float("nan")]
BYTES = [b"", b"\xff", b'"', b"\\", b"{", b"[" * 40, b"[" * 100_000, b"\0", b",", b"\\u", b"1e"]


class Junk:
    """`known` holds real paths, ids and names, by the field that they would be right in."""

    def __init__(self, chance, known):
        self.chance, self.known = chance, known

    def text(self, field=""):
        real = self.known.get(field)
        if real and self.chance.random() < 0.8:
            text = self.chance.choice(real)
            return text + self.chance.choice(TEXTS) if self.chance.random() < 0.1 else text
        return self.chance.choice(TEXTS)

    def anything(self, depth=0):
        chance = self.chance
        roll, size = chance.random() * (1 if depth < 3 else 0.75), chance.randrange(4)
        if roll < 0.45:
            return self.text("value" if chance.random() < 0.5 else "")
        if roll < 0.75:
            return chance.choice([*NUMBERS, None, None, True, True, False, False])
        if roll < 0.85:
            return [self.anything(depth + 1) for _ in range(size)]
        return {self.text("key"): self.anything(depth + 1) for _ in range(size)}

    def shaped(self, kind, field=""):
        chance = self.chance
        if chance.random() < 0.02:
            return self.anything()
        match kind:
            case inspect.StructType():
                fields = [f for f in kind.fields if f.required or chance.random() < 0.6]
                tag = {kind.tag_field: kind.tag} if kind.tag_field else {}
                return tag | {f.encode_name: self.shaped(f.type, f.name) for f in fields}
            case inspect.UnionType():
                return self.shaped(chance.choice(kind.types), field)
            case inspect.ListType():
                return [self.shaped(kind.item_type, field) for _ in range(chance.randrange(3))]
            case inspect.DictType():
                size = chance.randrange(3)
                return {self.text("key"): self.shaped(kind.value_type) for _ in range(size)}
            case inspect.LiteralType():
                return chance.choice(kind.values)
            case inspect.StrType() | inspect.DateType():
                return self.text(field)
            case inspect.IntType():
                return chance.choice(NUMBERS[:8])
            case inspect.BoolType():
                return chance.random() < 0.5
        return self.anything()

    def arguments(self, schema):
        """For a tool with this JSON Schema."""
        chance = self.chance
        if chance.random() < 0.15:
            return self.anything()
        if parts := schema.get("properties"):
            named = {*schema.get("required", ()), *chance.choices(list(parts), k=2)}
            return {name: self.arguments(parts[name] | {"name": name}) for name in sorted(named)}
        if "items" in schema:
            item = schema["items"] | {"name": schema.get("name")}
            return [self.arguments(item) for _ in range(chance.randrange(3))]
        if "enum" in schema:
            return chance.choice(schema["enum"])
        return self.text(schema.get("name")) if schema.get("type") == "string" else self.anything()

    def encoded(self, message):
        data = json.dumps(message).encode()
        if self.chance.random() < 0.1:
            at = self.chance.randrange(len(data))
            data = data[:at] + self.chance.choice(BYTES) + data[at + self.chance.randrange(9) :]
        return data
