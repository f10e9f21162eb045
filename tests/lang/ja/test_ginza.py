"""The components inside GiNZA's own pipeline. Needs the `ginza` extra."""

from pathlib import Path

import pytest
import spacy

pytest.importorskip("ja_ginza")

SAMPLE = Path(__file__).parents[3] / "assets" / "decisions" / "ja-fraud-two-defendants.txt"


def test_the_components_run_in_ja_ginza(ja):
    nlp = spacy.load("ja_ginza")
    nlp.add_pipe("lawpipes_sentences", before="parser")
    for name in ("lawpipes_sections", "lawpipes_court_case", "lawpipes_punishments"):
        nlp.add_pipe(name)
    text = SAMPLE.read_text(encoding="utf-8")
    doc, expected = nlp(text), ja(text)

    assert doc.text == text
    assert doc.has_annotation("DEP")
    assert [record.prison_months for record in doc._.defendants] == [54, 0]
    assert doc._.defendants == expected._.defendants
    assert doc._.court_case == expected._.court_case
    assert [span.label_ for span in doc.spans["sections"]] == [s.label_ for s in expected.spans["sections"]]
    assert [s.text.strip() for s in doc.sents] == [s.text.strip() for s in expected.sents]
