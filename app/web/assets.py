"""The frontend's files as they are sent: joined and compressed once, and again if one changes."""

import gzip
import json
import os
import re
from base64 import b64encode
from hashlib import sha256
from mimetypes import guess_type
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

from app.resources import FRONTEND_DIR
from app.web import joining

# A page that has this is sent with its script's imports joined.
_EMPTY_IMPORT_MAP = '<script type="importmap"></script>'
# A page that has this is sent with what every page says until its script has run.
_EMPTY_MAIN = "<main></main>"
_WAITING = FRONTEND_DIR / "pages" / "waiting.html"
_ENTRY = re.compile(r'<script type="module" src="/static/([^"]+)">')
_JOINED = "imports"
# Scripts and styles hold no answers, so a browser may keep them if it checks that they are current.
REVALIDATE = {"Cache-Control": "no-cache"}
# A browser asks for the icon again at every step of a form.
_KEEP_FOR_A_DAY = {"Cache-Control": "max-age=86400"}


class Asset:
    def __init__(self, file: Path, joined: bool) -> None:
        self._sources: joining.Sources = {file: file.stat().st_mtime_ns}
        # What a page's content policy must allow for its import map.
        self.script_hash = ""
        self._body = self._made(file, joined)
        self._compressed = gzip.compress(self._body, mtime=0)
        self._media_type = guess_type(file)[0]
        self.etag = f'W/"{sha256(self._body).hexdigest()[:16]}"'

    def _made(self, file: Path, joined: bool) -> bytes:
        if joined:
            return joining.scripts(file, self._sources).encode()
        if file.suffix == ".css":
            return joining.styles(file, self._sources).encode()
        if file.suffix == ".html":
            page, waiting = (joining.read(each, self._sources) for each in (file, _WAITING))
            return self._with_import_map(page.replace(_EMPTY_MAIN, waiting)).encode()
        return file.read_bytes()

    def _with_import_map(self, page: str) -> str:
        if _EMPTY_IMPORT_MAP not in page or not (found := _ENTRY.search(page)):
            return page
        joined = f"/static/{found[1]}?{_JOINED}"
        modules = joining.imports_of(FRONTEND_DIR / found[1], self._sources)
        mapped = json.dumps({"imports": dict.fromkeys(map(joining.address, modules), joined)})
        self.script_hash = f"'sha256-{b64encode(sha256(mapped.encode()).digest()).decode()}'"
        preload = f'<link rel="modulepreload" href="{joined}">'
        return page.replace(
            _EMPTY_IMPORT_MAP, f'<script type="importmap">{mapped}</script>{preload}'
        )

    def is_current(self) -> bool:
        return all(
            file.exists() and file.stat().st_mtime_ns == changed
            for file, changed in self._sources.items()
        )

    def reply(self, asked: Headers, headers: dict[str, str], status: int = 200) -> Response:
        headers = headers | {"Vary": "Accept-Encoding"}
        if "gzip" not in asked.get("accept-encoding", ""):
            return Response(self._body, status, headers, self._media_type)
        headers["Content-Encoding"] = "gzip"
        return Response(self._compressed, status, headers, self._media_type)


_kept: dict[tuple[Path, bool], Asset] = {}


def asset(file: Path, joined: bool = False) -> Asset:
    kept = _kept.get((file, joined))
    if kept is None or not kept.is_current():
        kept = _kept[file, joined] = Asset(file, joined)
    return kept


class Assets(StaticFiles):
    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        file, asked = Path(full_path), Headers(scope=scope)
        found = asset(file, file.suffix == ".js" and scope["query_string"] == _JOINED.encode())
        headers = (_KEEP_FOR_A_DAY if file.suffix == ".svg" else REVALIDATE) | {"ETag": found.etag}
        if found.etag in asked.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        return found.reply(asked, headers)
