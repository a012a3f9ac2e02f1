import re

from typer.testing import CliRunner

from app.cli.staff import app


def test_staff_are_added_listed_reset_and_removed(location):
    store = ["--data-dir", str(location.data_dir)]
    if location.database_url:
        store += ["--database-url", location.database_url]

    def staff(*words, status=0):
        result = CliRunner().invoke(app, [*words, *store])
        assert result.exit_code == status, result.output
        return result.output

    assert "no Ombuds data" in staff("list", status=1)
    site = ["--public-url", "https://forms.example.org/"]
    link = staff("add", "María Ortiz", "--role", "caseworker", *site).splitlines()[-1]
    assert re.fullmatch(r"https://forms\.example\.org/staff/enrol#[-0-9A-Z]{29}", link)
    assert "already" in staff("add", "maría ortiz", "--role", "auditor", status=1)
    assert re.search("María Ortiz +caseworker +not enrolled", staff("list"))
    assert link not in staff("reset", "María Ortiz", *site)
    assert "https://" in staff("reset", "María Ortiz", "--public-url", "example.org", status=1)
    assert staff("remove", "María Ortiz") == "Removed María Ortiz.\n"
    assert "removed" in staff("list")
    assert "no member of staff called" in staff("reset", "María Ortiz", status=1)
