"""`ombuds forms`."""

import json

import pytest
from typer.testing import CliRunner

from app.cli import app
from tests.support.applicants import TODAY, stem_opt
from tests.support.definitions import bind, definition, field, write_form


def run(*arguments):
    return CliRunner().invoke(app, ["forms", *map(str, arguments)], catch_exceptions=False)


def printed(*arguments):
    result = run(*arguments)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.fixture
def evaluate(tmp_path):
    def command(answers, *options):
        file = tmp_path / "answers.json"
        file.write_bytes(b"\xef\xbb\xbf" + json.dumps(answers, default=str).encode())
        return printed("evaluate", "i-765", file, "--today", TODAY, *options)

    return command


def test_every_bundled_form_passes_the_check():
    result = run("check")
    assert (result.exit_code, "i-765: ok" in result.output) == (0, True), result.output


def test_check_lists_every_fault_and_fails(tmp_path):
    broken = definition(field("a"), binds=[bind("a", relevant="$x", required="$y")])
    result = run("check", write_form(tmp_path, {"definition.json": broken}))
    assert result.exit_code == 1
    assert f"error: {tmp_path}/definition.json: binds[0].required (a): " in result.output
    assert result.output.endswith(": 2 errors\n")


def test_evaluate_prints_validity_data_window_and_fee(evaluate):
    found = evaluate(stem_opt())
    assert (found["valid"], found["results"], found["fee"]["paper"]) == (True, [], 520)
    assert (found["window"]["state"], found["window"]["closes"]) == ("open", "2027-02-13")
    assert evaluate(found["data"]) == found
    assert evaluate({"status": "completed", "data": found["data"]}) == found
    assert evaluate({"data": stem_opt()}) == found
    assert evaluate(evaluate(stem_opt(), "--response")) == found


def test_an_answer_hidden_by_a_later_change_is_not_in_the_data(evaluate):
    found = evaluate(stem_opt() | {"category": "C09"})
    assert not found["valid"] and found["data"]["eligibility"]["category"] == "(c)(9)"
    assert "stemDegree" in stem_opt() and "stemDegree" not in json.dumps(found["data"])


def test_export_writes_yaml_booleans_as_expressions(tmp_path):
    document = definition(field("a"), binds=[bind("a", required=True)])
    folder = write_form(tmp_path / "mine", {"definition.json": document})
    assert printed("export", "mine", "--forms", folder.parent)["binds"][0]["required"] == "true"


def test_find():
    assert printed("find", "i-765", "STEM extension")["matches"][0]["code"] == "(c)(3)(C)"


def test_strings_cover_the_finder_guidance_and_packet():
    topics = {key.split(".")[1] for key in printed("strings", "i-765", "--missing", "fr")}
    assert {"fields", "sections", "finder", "guidance", "handovers", "pdf", "label"} <= topics


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"reason": }', "line 1, column 12"),
        ('{"reson": "renewal"}', "did you mean `reason`"),
        ('{"reason": "renewal",\n}', "line 2, column 1: a comma comes before"),
        ("// mine\n{}", "JSON has no comments"),
        (" ", "the file is empty"),
        ("[]", "must be a JSON object"),
    ],
)
def test_a_bad_answers_file_gets_its_cause(tmp_path, content, cause):
    write_form(tmp_path, {"answers.json": content})
    result = run("evaluate", "i-765", tmp_path / "answers.json")
    assert result.exit_code == 1 and "answers.json" in result.stderr and cause in result.stderr


def test_an_unknown_form_is_named():
    result = run("export", "i-999")
    assert result.exit_code == 1 and "There is no form i-999" in result.stderr
