"""Train the skip-gram word vectors of the hierarchical encoder."""

import sys
from collections.abc import Iterator
from pathlib import Path

import spacy
import typer
from spacy.tokens import DocBin
from spacy.vectors import Vectors

from lawpipes.extras import needs_extra
from lawpipes.ml.prediction.questions import read_facts
from lawpipes.pipes.annotations import judgment_of
from lawpipes.text.cjk_sentences import split_sentences

with needs_extra("torch", "Training word vectors"):
    from gensim.models import Word2Vec

    from lawpipes.ml.prediction.neural.words import words


def segmented(corpus: Path) -> Iterator[list[str]]:
    """The sentences of a DocBin, as the encoder cuts them."""
    for doc in DocBin().from_disk(corpus).get_docs(spacy.blank("zh").vocab):
        facts = read_facts(judgment_of(doc))
        for sentence in split_sentences(facts.text):
            yield [sys.intern(facts.text[start:end]) for start, end in words(facts, sentence)]


def main(
    corpus: Path, output: Path, width: int = 200, epochs: int = 5, min_count: int = 5, jobs: int = 1
) -> None:
    """Write a pipeline for `paths.vectors`. It holds the words of CORPUS, names included.

    With more than one job, two runs give different vectors.
    """
    trained = Word2Vec(
        list(segmented(corpus)), sg=1, vector_size=width, epochs=epochs, min_count=min_count, workers=jobs
    ).wv
    # Skip-gram vectors are short and share a large mean; the GRU starts out expecting unit variance.
    centred = trained.vectors - trained.vectors.mean(axis=0)
    nlp = spacy.blank("zh")
    keys = [nlp.vocab.strings.add(word) for word in trained.index_to_key]
    nlp.vocab.vectors = Vectors(
        strings=nlp.vocab.strings, data=centred / centred.std(), keys=keys, name="zh_skip_gram"
    )
    output.mkdir(parents=True, exist_ok=True)
    nlp.to_disk(output)
    typer.echo(f"{len(keys):,} words")


if __name__ == "__main__":
    typer.run(main)
