"""Fit the model of which Israeli ranges are the court's own.

A label names ranges by where they end in the user's text. Those under `court` are the court's, those under
`unsure` are left out, and the rest are others'. Those under `read` are model-labelled, and the rest are
as the rules read them.
"""

from collections.abc import Iterator
from pathlib import Path

import srsly
import typer
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import MultiLabelBinarizer

from lawpipes.corpus import Row, corpus_rows
from lawpipes.lang.he.grounds.concordance import Concordance
from lawpipes.lang.he.grounds.dock import Dock
from lawpipes.lang.he.grounds.range_model import BUCKETS, HUNDREDTHS, WEIGHTS, features
from lawpipes.lang.he.grounds.range_talk import range_sentences, stated_ranges
from lawpipes.lang.he.grounds.reader import CUES
from lawpipes.lang.he.grounds.voices import Speakers
from lawpipes.lang.he.judgment import HebrewJudgment
from lawpipes.lang.he.sections import read_front_matter

WEIGHT_OF_READ = 5
INVERSE_PENALTY = 0.5
FEWEST_RANGES = 4  # that must have a feature
SMALLEST_WEIGHT = 2  # in hundredths


def examples(text: str, label: Row) -> Iterator[tuple[set[int], bool, int]]:
    """Each range's features, whether it is the court's, and how much it counts."""
    judgment = HebrewJudgment(text)
    dock = Dock(Concordance(judgment.text, CUES), [None], read_front_matter(judgment.text).body_start, None)
    speakers = Speakers(judgment.sentences, dock, False)
    ranged = range_sentences(speakers)
    for start, end, _ in stated_ranges(speakers, ranged):
        _, at = judgment.clean.to_source(start, end)
        if at not in label.get("unsure", ()):
            weight = WEIGHT_OF_READ if at in label.get("read", ()) else 1
            yield features(speakers, sorted(ranged), start, end), at in label["court"], weight


def main(corpora: Path, labels: Path, output: Path = WEIGHTS) -> None:
    """Fit on the decisions of he/decisions_train that LABELS/he/range_voices.jsonl lists."""
    texts = {row["id"]: row["text"] for row in corpus_rows(corpora / "he", "decisions_train")}
    rows = srsly.read_jsonl(labels / "he" / "range_voices.jsonl")
    sets, is_own, counts = zip(
        *(each for row in rows for each in examples(texts[row["id"]], row)), strict=True
    )
    table = MultiLabelBinarizer(classes=range(BUCKETS), sparse_output=True).fit_transform(sets)
    (common,) = (table.getnnz(axis=0) >= FEWEST_RANGES).nonzero()
    model = LogisticRegression(C=INVERSE_PENALTY, solver="liblinear", fit_intercept=False)
    weights = (model.fit(table[:, common], is_own, counts).coef_[0] * HUNDREDTHS).round().astype(int)
    lines = [
        f"{b} {weight}\n" for b, weight in zip(common, weights, strict=True) if abs(weight) >= SMALLEST_WEIGHT
    ]
    output.write_text("".join(lines), encoding="ascii", newline="\n")
    print(f"{len(lines)} weights from {len(sets)} ranges")


if __name__ == "__main__":
    typer.run(main)
