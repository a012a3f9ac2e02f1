"""Finding the forms in the folders that an operator names."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from app.forms.errors import FormError
from app.forms.loading.folder import form_files, named_definitions, whole_definitions


def form_id(path: Path) -> str:
    """A folder's name, or a definition file's name up to its first dot."""
    name = path.resolve().name
    return name if path.is_dir() else name.partition(".")[0]


def form_paths(directories: Iterable[Path | str]) -> dict[str, Path]:
    """Each form's folder or definition file, by id. Among directories, the last one wins."""
    paths: dict[str, Path] = {}
    for directory in map(Path, directories):
        if not directory.is_dir():
            raise FormError(directory, "", "there is no such folder")
        found: dict[str, Path] = {}
        for path in _forms_in(directory):
            if (first := found.setdefault(form_id(path), path)) != path:
                raise FormError(path, "", f"{first} has the id {form_id(path)} too: rename one")
        if not found and any(_is_visible(file, directory) for file in form_files(directory)):
            raise FormError(directory, "", "no JSON or YAML file here has the `$formspec` marker")
        paths |= found
    return paths


def is_one_form(folder: Path) -> bool:
    return bool(named_definitions(folder)) or len(whole_definitions(form_files(folder))) == 1


def _forms_in(directory: Path) -> Iterator[Path]:
    if named_definitions(directory):
        yield directory
        return
    loose = [file for file in form_files(directory, deep=False) if _is_visible(file, directory)]
    yield from whole_definitions(loose)
    for folder in sorted(directory.iterdir()):
        if folder.is_dir() and _is_visible(folder, directory):
            yield from [folder] if is_one_form(folder) else _forms_in(folder)


def _is_visible(path: Path, directory: Path) -> bool:
    return not any(name.startswith((".", "_")) for name in path.relative_to(directory).parts)
