"""Re-evaluating only what a change can reach gives what a full evaluation gives."""

from datetime import timedelta
from random import Random

import pytest

from app.forms import Evaluation, load_form
from app.forms.loading.offer import form_paths
from app.resources import FORMS_DIR
from tests.support.definitions import TODAY, form_from
from tests.support.needs import public_data
from tests.support.random_forms import RandomForm, random_change

BUNDLED = form_paths([FORMS_DIR])


def walk(form, random, steps):
    evaluation = Evaluation.of(form, {}, TODAY)
    for _ in range(steps):
        earlier, remembered, luck = evaluation, dict(evaluation.nodes), random.random()
        if luck < 0.05:
            evaluation = earlier.on(TODAY + timedelta(random.randint(-2000, 2000)))
        elif luck < 0.08:
            evaluation = earlier.with_facts({"helped": random.random() < 0.5})
        else:
            changes = {}
            for _ in range(random.choice([1, 1, 1, 2, 6])):
                changes |= random_change(random, earlier)
            evaluation = earlier.updated(changes)

        full = Evaluation.of(form, evaluation.answers, evaluation.today, evaluation.facts)
        assert evaluation.nodes == full.nodes
        assert evaluation.sections == full.sections
        assert evaluation.conflicts == full.conflicts
        assert evaluation.report("on-demand") == full.report("on-demand")
        assert earlier.nodes == remembered
        if evaluation is not earlier:
            paths = remembered.keys() | full.nodes.keys()
            assert evaluation.changed == {
                p for p in paths if remembered.get(p) != full.nodes.get(p)
            }


@pytest.mark.parametrize("form_id", BUNDLED)
def test_on_a_bundled_form(form_id):
    walk(load_form(BUNDLED[form_id]), Random(form_id), 300)


@pytest.mark.parametrize(
    "example",
    [
        "invoice",
        "grant-application",
        "clinical-intake",
        "grant-report/tribal-short.definition.json",
    ],
)
def test_on_a_public_example(example):
    walk(load_form(public_data(f"formspec/examples/{example}")), Random(example), 150)


def test_on_generated_forms():
    for seed in range(100):
        random = Random(seed)
        walk(form_from(RandomForm(random).definition), random, 40)
