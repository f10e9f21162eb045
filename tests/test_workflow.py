"""`spacy project run all` on the invented corpora, and the packages that it builds."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import srsly

ROOT = Path(__file__).parent.parent
PROJECT = ("assets", "configs", "labels", "lawpipes", "scripts")
FILES = ("project.yml", "setup.cfg", "pyproject.toml", "README.md", "LICENSE")
ORDERS = {
    "he": "אני גוזר על הנאשם שנתיים מאסר.",
    "ja": "被告人を懲役二年に処する。",
    "zh": "被告人张某犯盗窃罪，判处有期徒刑二年。",
    "zh_tw": "甲○○犯竊盜罪，處有期徒刑貳年。",
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    for name in PROJECT:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("*.zip", "__pycache__"))
    for name in FILES:
        shutil.copy(ROOT / name, folder)
    subprocess.run([sys.executable, "-m", "spacy", "project", "run", "all"], cwd=folder, check=True)
    return folder


@pytest.fixture(scope="module")
def installed(project, tmp_path_factory):
    """All the wheels, unpacked as pip would."""
    site = tmp_path_factory.mktemp("site")
    for wheel in (project / "packages").glob("*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(site)
    return site


@pytest.mark.parametrize("lang", ORDERS)
def test_a_packaged_pipeline_opens_and_says_that_it_is_a_sample(installed, lang):
    name = f"{lang}_judgments_sample"
    code = (
        f"import lawpipes, spacy; doc = spacy.load({name!r})({ORDERS[lang]!r});"
        f"shipped = lawpipes.load({lang!r})(doc.text);"
        "print(doc._.punishment_months, shipped._.punishment_months, lawpipes.__file__)"
    )
    environment = os.environ | {"PYTHONPATH": str(installed)}
    output = subprocess.check_output([sys.executable, "-c", code], cwd=installed, env=environment, text=True)
    assert output.startswith(f"24 24 {installed}")
    (metadata,) = installed.glob(f"{name}-*.dist-info/METADATA")
    card = metadata.read_text(encoding="utf-8")
    assert all(part in card for part in ("Requires-Dist: lawpipes", "A sample", "Known limits", "whole "))
    assert "[sudachi]" not in card


def test_packages_hold_no_words_of_the_corpus(installed):
    vocabularies = list(installed.glob("*_sample/*/vocab/strings.json"))
    assert len(vocabularies) == len(ORDERS)
    assert all(path.read_bytes().isascii() and path.stat().st_size < 1_000 for path in vocabularies)


@pytest.mark.parametrize("lang", ORDERS)
def test_records_are_scored_by_field_with_an_error_table(project, lang):
    scores = json.loads((project / "metrics" / f"{lang}_punishments.json").read_bytes())["punishments_dev"]
    assert scores["documents"] > 0 and scores["prison_months"] > 0.9
    assert list(scores["errors"]) == ["suspended_term", "earlier_case", "fine", "procedure", "other"]


@pytest.mark.parametrize("step", srsly.read_yaml(ROOT / "project.yml")["commands"], ids=lambda s: s["name"])
def test_a_step_depends_on_the_code_and_the_configs_that_it_uses(step):
    script = " ".join(step["script"])
    used = {f"scripts/{name}.py" for name in re.findall(r"-m scripts\.(\w+)", script)}
    for path in list(used):
        imported = re.findall(r"from scripts\.(\w+)", (ROOT / path).read_text(encoding="utf-8"))
        used |= {f"scripts/{name}.py" for name in imported}
    used |= {*re.findall(r"configs/\S+", script), *(["lawpipes"] if "-m zipfile" not in script else [])}
    assert step.get("no_skip") or used <= set(step["deps"])
