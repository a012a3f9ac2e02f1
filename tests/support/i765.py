"""The I-765, for tests that ask it questions directly or fill it through an agent's tools."""

from datetime import date

from app.filing.values import key_of
from app.forms.guidance import Adviser
from tests.support.applicants import TODAY
from tests.support.live import forms
from tests.support.packets import evaluate


def form():
    return forms()["i-765"]


def evaluated(answers, today=TODAY, **facts):
    return evaluate(form(), answers, date.fromisoformat(str(today)), facts)


def advice(answers, today=TODAY):
    return Adviser.of(form()).advise(evaluated(answers, today), "en")


def node(evaluation, key):
    return next(each for each in evaluation.walk() if each.item.key == key)


def asked(evaluation):
    """The keys of the questions that apply, in order."""
    fields = (each for each in evaluation.walk() if each.item.kind == "field" and each.relevant)
    return list(dict.fromkeys(key_of(each.path) for each in fields))


def parameters(tool):
    return tool["inputSchema"].get("properties", {})


async def fill_through_tools(filing, answers):
    """The agent proposes whatever its tools take; the applicant accepts, and types the rest.

    Returns every call's result.
    """
    left, results = dict(answers), []

    def calls(section):
        if section.repeat:
            yield from left.pop(section.repeat.key, [])
        # An answer can add parameters, so the agent reads the tool again after each call.
        while section.tool in filing.tools and (
            keys := [key for key in parameters(filing.tools[section.tool]) if key in left]
        ):
            yield {key: left.pop(key) for key in keys}

    for section in form().sections:
        for arguments in calls(section):
            results.append(await filing.call(section.tool, **arguments))
            assert results[-1]["refused"] == [], section.tool
    await filing.accept()
    assert [key for key in left if not form().by_key[key].notes.human_only] == []
    await filing.answer(**left)
    return results
