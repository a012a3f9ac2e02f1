"""A damaged form either runs or is refused with a FormError. Nothing else may happen."""

import json
import os
from collections import Counter
from copy import deepcopy
from itertools import count
from random import Random

import yaml

from app.forms import Evaluation, FormError, load_form, response_of
from app.forms.checks import check_form
from tests.support.definitions import TODAY, URL, definition, field, group, sidecar, write_form
from tests.support.random_forms import RandomForm, random_change

ROUNDS = int(os.environ.get("OMBUDS_FUZZ_ROUNDS", "400"))
JUNK = [
    *(
        None,
        True,
        -1,
        0,
        2,
        1.5,
        10**30,
        "",
        " ",
        "#",
        "*",
        "k1",
        "k2.k3",
        "k1[*]",
        "k1[@index = 1]",
    ),
    *("$", "$k1", "$k2[*]", "$k1[0].x", "@current", "@index", "@vk1", "prev()", "next().k3", "=1"),
    *("parent().k1", "valid($k1)", "valid($k2)", "count($k1)", "@instance('i').a", "{a: 1}", "[1]"),
    *("{{", "{{$k1}}", "{{@index}}", "(", "\x00", "\ud800", "field", "group", "display", "money"),
    *("urn:part", "urn:part#p", URL, [], [[]], [None], ["s0"], {}, {"a": {}}, [{}]),
]
PROPERTIES = (  # noqa: SIM905
    "children repeatable $ref keyPrefix initialValue prePopulate options optionSet calculate "
    "relevant default label type dataType scope not and context target path extensions hint"
).split()


def documents(random):
    main = RandomForm(random).definition
    main["items"] += [group("g", **{"$ref": "urn:part"}), field("c", "choice", optionSet="s")]
    main["instances"] = {"i": {"data": {"a": 1}, "schema": {"a": "date"}}}
    main["optionSets"] = {"s": {"options": [{"value": "a", "label": "A"}]}}
    cleanup = {"remove": "-", "rewrite": [{"match": "a", "to": "b"}]}
    main["x-ombuds"]["fields"] = {"c": {"example": "a", "normalize": cleanup, "exclusive": "a"}}
    rules = {"binds": [{"path": "p", "required": "true"}], "url": "urn:part"}
    return {
        "definition.json": main,
        "part.json": definition(field("p", extensions={"x-p": True}), **rules),
        "es.json": sidecar("Locale", locale="es", fallback="en", strings={"k1.label": "Uno"}),
        "theme.json": sidecar(
            "Theme", pages=[{"id": "a", "title": "A", "regions": [{"key": "k2"}]}]
        ),
        "registry.json": sidecar(
            "Registry", entries=[{"name": "x-p", "constraints": {"pattern": "a"}}]
        ),
    }


def containers(value):
    if isinstance(value, dict | list):
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from containers(inner)


def damage(random, files):
    everything = [each for document in files.values() for each in containers(document) if each]
    target, luck = random.choice(everything), random.random()
    key = random.choice(list(target) if isinstance(target, dict) else range(len(target)))
    if luck < 0.15:
        del target[key]
    elif luck < 0.25:
        target[key] = deepcopy(random.choice(everything))
    else:
        adds = luck < 0.6 and isinstance(target, dict)
        target[random.choice(PROPERTIES) if adds else key] = deepcopy(random.choice(JUNK))


def outcome(folder, random):
    try:
        form = load_form(folder)
    except FormError as error:
        assert error.file.startswith(str(folder)) and error.cause
        return "refused"
    ids = (f"r{number}" for number in count())
    evaluation = Evaluation.of(form, form.initial_answers(TODAY, ids.__next__), TODAY)
    for _ in range(10 * any(section.fields for section in form.sections)):
        earlier, evaluation = evaluation, evaluation.updated(random_change(random, evaluation))
        evaluation = evaluation.updated(evaluation.defaults_since(earlier))
    assert evaluation.nodes == Evaluation.of(form, evaluation.answers, TODAY).nodes
    json.dumps(response_of(evaluation, "2027-01-04T00:00:00Z", language="es"), allow_nan=False)
    check_form(form, TODAY)
    return "ran"


def test_damaged_documents(tmp_path):
    outcomes = Counter()
    for seed in range(ROUNDS):
        random = Random(seed)
        files = documents(random)
        for _ in range(random.randint(1, 2)):
            damage(random, files)
        outcomes[outcome(write_form(tmp_path, files), random)] += 1
    assert min(outcomes["ran"], outcomes["refused"]) > ROUNDS / 10


def test_damaged_bytes(tmp_path):
    random = Random(0)
    sound = yaml.safe_dump(RandomForm(random).definition).encode()
    outcomes = Counter()
    for _ in range(ROUNDS):
        start = random.randrange(len(sound))
        piece = bytes(
            random.choices(b"\n\t :-[]{}&*!|>'\"#%@`?,\\\x00\xff\xc3a1", k=random.randint(0, 3))
        )
        damaged = sound[:start] + piece + sound[start + random.choice([0, 1, 9, 9999]) :]
        (tmp_path / "definition.yaml").write_bytes(damaged)
        outcomes[outcome(tmp_path, random)] += 1
    assert min(outcomes["ran"], outcomes["refused"]) > ROUNDS / 50
