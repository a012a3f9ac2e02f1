import pytest

from tests.support.packets import permit_blank, permit_definition, save_form


@pytest.fixture(scope="session")
def permit(tmp_path_factory):
    return save_form(tmp_path_factory.mktemp("forms") / "permit", permit_definition())


@pytest.fixture(scope="session")
def blank(tmp_path_factory):
    path = tmp_path_factory.mktemp("blank") / "permit.pdf"
    path.write_bytes(permit_blank())
    return path
