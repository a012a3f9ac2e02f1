"""Seeded random definitions and answers. Each rule reads only what comes before it."""

from tests.support.definitions import bind, definition, field, group, repeat, shape

SAMPLES = {
    "integer": [0, 1, 2, 7, -3, 40],
    "decimal": [0.5, 2, 10.25, -1.5],
    "string": ["a", "b", "Ana"],
    "text": ["one", "two lines"],
    "boolean": [True, False],
    "date": ["2020-02-29", "2027-01-04", "2030-12-31"],
    "dateTime": ["2027-01-04T09:30:00"],
    "time": ["09:30:00", "23:59:59"],
    "uri": ["https://example.org/a"],
    "money": [{"amount": "5.00", "currency": "USD"}, {"amount": "120.50", "currency": "USD"}],
    "attachment": [{"contentType": "image/png", "url": "https://example.org/a.png"}],
}
_TESTS = {
    "integer": ["{} > 1", "{} = 2", "{} in [0, 7]", "({} ?? 0) < 5"],
    "string": ["{} = 'a'", "length({}) > 1"],
    "choice": ["{} = 'red'", "{} != 'blue'"],
    "multiChoice": ["selected({}, 'red')"],
    "boolean": ["{} = true", "{} != true"],
    "date": ["{} > @2025-01-01", "{} >= today()", "year({}) = 2020"],
    "money": ["moneyAmount({}) > 10"],
}
_DERIVING = {"calculate", "excludedValue"}
_TYPES = [*_TESTS, *_TESTS, "integer", "integer", "boolean"]


class RandomForm:
    """`portable` keeps to what formspec-py evaluates as the specification says."""

    def __init__(self, random, portable=False):
        self._random, self._portable = random, portable
        self._count = 0
        self._fields = []
        self.binds, self.shapes, self.variables = [], [], []
        items = [self._item("", 0) for _ in range(random.randint(3, 7))]
        for _ in range(random.randint(1, 4)):
            self._shape()
        self.definition = definition(
            *items,
            binds=self.binds,
            shapes=self.shapes,
            variables=self.variables,
            nonRelevantBehavior=random.choice(["remove", "remove", "empty", "keep"]),
        )
        if not portable:
            self._lock_sections(items)

    def _chance(self, probability):
        return self._random.random() < probability

    def _item(self, prefix, depth):
        self._count += 1
        key = f"k{self._count}"
        path, rules = prefix + key, {}
        if self._fields and self._chance(0.4):
            rules["relevant"] = self._condition(prefix, plain=self._portable)
        is_group = depth < 3 and self._chance(0.3)
        if rules and self._chance(0.5) and not (self._portable and (is_group or "[*]" in path)):
            rules["excludedValue"] = "null"
        item = self._group(key, path, depth) if is_group else self._field(key, prefix, rules)
        if self._portable and "calculate" in rules:
            rules.pop("excludedValue", None)
        if rules:
            self.binds.append(bind(path, **rules))
        return item

    def _group(self, key, path, depth):
        repeats = self._chance(0.5)
        inside = f"{path}{'[*]' * repeats}."
        children = [self._item(inside, depth + 1) for _ in range(self._random.randint(1, 4))]
        if repeats:
            # A row with nothing to answer could not be written as flat data.
            children.append(field(f"{key}note"))
            return repeat(key, *children, minRepeat=self._random.choice([0, 1]), maxRepeat=2)
        return group(key, *children)

    def _field(self, key, prefix, rules):
        kind = self._random.choice(_TYPES)
        if kind == "integer" and self._chance(0.5):
            rules["calculate"] = f"{self._number(prefix)} + {self._number(prefix)}"
            if "[*]" in prefix and not self._portable and self._chance(0.3):
                rules["calculate"] += f" + (prev(){prefix.rpartition('[*]')[2]}{key} ?? 0)"
        if self._chance(0.4):
            always = self._chance(0.5) or (self._portable and "[*]" in prefix)
            rules["required"] = "true" if always else self._condition(prefix)
        if self._chance(0.3):
            rules["constraint"] = self._random.choice(_TESTS[kind]).format("$")
            rules["constraintMessage"] = f"Not {{{{{self._number(prefix)}}}}}"
        if self._chance(0.1):
            rules["readonly"] = self._condition(prefix)
        self._fields.append((prefix + key, kind))
        if self._chance(0.15):
            self.variables.append({"name": f"v{key}", "expression": self._number("")})
        return field(key, kind, **({"options": "red green blue"} if "hoice" in kind else {}))

    def _visible(self, prefix):
        """Each earlier field as written from `prefix`, its type, and whether it is one value."""
        for path, kind in self._fields:
            row = path[: path.rfind("[*]") + 3] if "[*]" in path else ""
            if not row:
                yield f"${path}", kind, True
            elif prefix.startswith(row):
                if not self._portable or path.rpartition(".")[0] + "." == prefix == row + ".":
                    yield f"${path[len(row) + 1 :]}", kind, True
            elif not self._portable or (row.count("[*]") == 1 and "[*]" not in prefix):
                yield f"${path}", kind, False

    def _number(self, prefix):
        choices = [str(self._random.randint(0, 3))]
        for name, kind, single in self._visible(prefix):
            if kind == "integer":
                choices += [f"({name} ?? 0)" if single else f"sum({name})"] * 2
            elif not single:
                choices.append(f"count({name})")
        choices += [f"@{variable['name']}" for variable in self.variables]
        if "[*]" in prefix and not self._portable:
            choices += ["@index", "@count"]
        return self._random.choice(choices)

    def _condition(self, prefix, plain=False):
        """A `plain` one reads no calculated or excluded value."""
        singles = [(name, kind) for name, kind, single in self._visible(prefix) if single]
        if plain:
            derived = [each["path"] for each in self.binds if each.keys() & _DERIVING]
            keys = {path.rpartition(".")[2] for path in derived}
            singles = [each for each in singles if each[0][1:].rpartition(".")[2] not in keys]
            if not singles:
                return "true"
        elif not singles or self._chance(0.15):
            return f"{self._number(prefix)} > 1"
        name, kind = self._random.choice(singles)
        tests = [*_TESTS[kind], *_TESTS[kind], "present({})"]
        if not self._portable:
            tests += ["relevant({})", "required({})", "readonly({})", "valid({})"]
        test = self._random.choice(tests).format(name)
        if self._chance(0.25):
            other = self._condition(prefix, plain)
            return f"({test}) {self._random.choice(['and', 'or'])} ({other})"
        return test

    def _shape(self):
        path, _ = self._random.choice(self._fields)
        target = "#" if self._chance(0.2) else path
        prefix = target[: target.rfind(".") + 1]
        more = {
            "severity": self._random.choice(["error", "warning", "info"]),
            "timing": self._random.choice(["continuous", "continuous", "submit", "demand"]),
        }
        if more["severity"] == "error" and not self._portable:
            # valid() counts continuous errors, so one that read a later field would be circular.
            more["timing"] = "submit"
        if self._chance(0.3):
            more["activeWhen"] = self._condition(prefix)
        if self._chance(0.3) and not (self._portable and "[*]" in target):
            operator = self._random.choice(["and", "or", "xone"])
            more[operator] = [f"({self._condition(prefix)}) = true" for _ in range(2)]
        else:
            more["constraint"] = self._condition(prefix)
        self.shapes.append(shape(f"s{len(self.shapes)}", target, **more))

    def _lock_sections(self, items):
        sections = {}
        for item in items:
            earlier = [
                path.rpartition(".")[2]
                for path, _ in self._fields
                if "[*]" not in path and int(path.rpartition("k")[2]) < int(item["key"][1:])
            ]
            if item["type"] == "group" and earlier:
                sections[item["key"]] = {"after": [self._random.choice(earlier)]}
        self.definition["x-ombuds"] = {"sections": sections}


def random_answer(random, item):
    """A stored answer of the field's own type."""
    values = [option.value for option in item.options] or SAMPLES.get(item.data_type, ["a"])
    if item.data_type == "multiChoice":
        return [value for value in values if random.random() < 0.5] or values[:1]
    if item.notes.example is not None and not item.options and random.random() < 0.7:
        return item.codec.lenient(item.notes.example)
    return random.choice(values)


def random_change(random, evaluation):
    """An answer given, spoiled or cleared, or a row added, moved or removed."""
    nodes = [
        node for node in evaluation.walk() if node.item.kind == "field" or node.item.repeatable
    ]
    node = random.choice(random.choice([nodes, [each for each in nodes if each.relevant] or nodes]))
    if node.is_row:
        return {node.path: random.choice([None, random.randrange(100)])}
    if node.item.repeatable:
        return {f"{node.path}[r{random.randrange(4)}]": random.randrange(100)}
    luck = random.random()
    if luck < 0.2:
        return {node.path: None if luck < 0.12 else "?!"}
    return {node.path: random_answer(random, node.item)}


def random_data(random, items):
    """Nested data, as a response holds it."""
    data = {}
    for item in items:
        if item.repeatable:
            rows = range(random.choice([1, 1, 2, 3]))
            data[item.name] = [random_data(random, item.children) for _ in rows]
        elif item.kind == "group":
            data[item.name] = random_data(random, item.children)
        elif item.kind == "field" and item.calculate is None:
            data[item.name] = random_answer(random, item) if random.random() < 0.75 else None
    return data
