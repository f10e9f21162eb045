"""Every Hebrew pattern has an invented example with its gloss, in a comment above or inside its statement:

    # "or 30 days in its place": או 30 ימים תמורתו; "instead of it": תחתיו

It runs to the line's end or the next gloss. In it `\\n` is a line break and `\\x20` a last space.
Each example must be found by a pattern of that statement, and each pattern, in a table too, must find one.
"""

import ast
import re
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path

import pytest

import lawpipes.lang.he

FOLDER = Path(lawpipes.lang.he.__file__).parent
MODULES = sorted(".".join(path.relative_to(FOLDER).with_suffix("").parts) for path in FOLDER.rglob("*.py"))
GLOSS = r'(?<![^ ])"[^"א-ת]*[A-Za-z][^"א-ת]*": '
EXAMPLE = re.compile(f"{GLOSS}(.+?)(?=; {GLOSS}|$)")


def patterns_in(value):
    if isinstance(value, re.Pattern):
        return [value]
    if isinstance(value, Mapping):
        value = list(value.items())
    return [p for each in value for p in patterns_in(each)] if isinstance(value, list | tuple) else []


def unescaped(example):
    return example.replace("\\n", "\n").replace("\\x20", " ")


def examples_of(statement, lines):
    first = statement.lineno - 1
    while first and lines[first - 1].startswith("#"):
        first -= 1
    comments = (line.partition("# ")[2] for line in lines[first : statement.end_lineno])
    return [unescaped(example) for comment in comments for example in EXAMPLE.findall(comment)]


def faults_in(source, values):
    lines = source.split("\n")
    for statement in ast.parse(source).body:
        if not isinstance(statement, ast.Assign | ast.AnnAssign):
            continue
        name = ast.unparse(statement.targets[0] if isinstance(statement, ast.Assign) else statement.target)
        patterns, examples = patterns_in(values.get(name)), examples_of(statement, lines)
        for pattern in patterns:
            if not any(map(pattern.search, examples)):
                yield f"{name} has no example that it finds: {pattern.pattern[:30]}"
        for example in examples if patterns else ():
            if not any(pattern.search(example) for pattern in patterns):
                yield f"{name} does not find {example}"


@pytest.mark.parametrize("name", MODULES)
def test_every_pattern_finds_its_examples(name):
    module = import_module(f"lawpipes.lang.he.{name.removesuffix('.__init__')}")
    faults = list(faults_in(Path(module.__file__).read_text(encoding="utf-8"), vars(module)))
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("comment", "count"),
    [('# "a fine": קנס', 0), ('# "a fine"', 1), ('# "a fine": קנס; "prison": מאסר', 1), ("", 1)],
)
def test_a_missing_or_wrong_example_is_noticed(comment, count):
    assert len(list(faults_in(f"{comment}\nFINE = ...", {"FINE": re.compile("קנס")}))) == count
