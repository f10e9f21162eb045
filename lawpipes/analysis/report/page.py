"""Joins scripts, styles, data and judgments into one HTML file that can make no network request."""

import base64
import hashlib
import html
import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from string import Template
from typing import Any

from lawpipes.analysis.report.texts import TextStore

FOLDER = Path(__file__).resolve().parent
VENDOR = FOLDER / "vendor"
IMPORT = re.compile(r'^import (?:(?P<names>\{[^}]*\}) from )?"(?P<path>[^"]+)";\n', re.MULTILINE)
EXPORT = re.compile(r"^export (?=(?:const|function|async function) (\w+))", re.MULTILINE)


def write_page(
    path: str | Path,
    *,
    title: str,
    script: Path,
    styles: Iterable[Path],
    data: Mapping[str, Any],
    texts: TextStore | None,
) -> None:
    """`script` is the module that starts the page, and `styles` follow `shared/base.css`."""
    style = "\n".join(map(_read, [FOLDER / "shared" / "base.css", *styles]))
    code = bundle(script)
    as_json = json.dumps(data, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    frame = Template(_read(FOLDER / "page.html")).substitute(
        title=html.escape(title),
        style=style,
        style_hash=_policy_hash(style),
        script=code,
        script_hash=_policy_hash(code),
        data=as_json.replace("<", r"\u003c"),  # so that no value can close its element
        licences=_read(VENDOR / "LICENSES.txt"),
    )
    # The texts come last, so that a browser shows the page while it still reads them.
    head, tail = frame.rsplit("</body>", 1)
    with open(path, "wb") as page:
        page.write(head.encode("utf-8", "backslashreplace"))
        if texts:
            texts.copy_to(page)
        page.write(f"</body>{tail}".encode())


def bundle(entry: Path) -> str:
    """A module and all that it imports as one script, since a page on disk may load no modules.

    It knows `import { a, b } from "./file.js"`, `import "./file.js"`, `export const` and `export function`.
    """
    names: dict[Path, str] = {}
    scripts = []

    def include(path: Path) -> str:
        if path not in names:
            names[path] = name = f"module{len(names)}"
            scripts.append(_read(path) if path.parent == VENDOR else f"const {name} = {scoped(path)};")
        return names[path]

    def scoped(path: Path) -> str:
        def link(statement: re.Match[str]) -> str:
            module = include((path.parent / statement["path"]).resolve())
            return f"const {statement['names']} = {module};\n" if statement["names"] else ""

        source = IMPORT.sub(link, _read(path))
        exports = ", ".join(EXPORT.findall(source))
        return f'(() => {{\n"use strict";\n{EXPORT.sub("", source)}return {{ {exports} }};\n}})()'

    include(entry.resolve())
    return "\n".join(scripts)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _policy_hash(source: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
