"""Finds the judgments most like a set of facts. docs/similar.md describes it."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from lawpipes.analysis.duplicates import Copies
from lawpipes.batch.runs import Run
from lawpipes.batch.texts import Texts
from lawpipes.io.files import AnyPath, Paths, listed
from lawpipes.io.limits import limit_length
from lawpipes.io.tables import Row
from lawpipes.lang import detect_language
from lawpipes.results import Result
from lawpipes.search.comparison import compare
from lawpipes.search.entries import MakeEntry, detail_keys, offence_key
from lawpipes.search.filters import Filters
from lawpipes.search.hits import Hit, spread
from lawpipes.search.query import Query, read_query
from lawpipes.search.ranking import Ranker
from lawpipes.search.store import Store, Stored, is_index
from lawpipes.search.weights import weights_of

__all__ = ["Index", "index", "spread"]

# The rough search hands on this many, or so many for each hit asked for.
CANDIDATES = 200
CANDIDATES_PER_HIT = 5
QUERY_TERMS = 32
DETAIL_BOOST, OFFENCE_BOOST = 3, 8


def index(
    paths: Paths | None = None, *, texts: Texts | None = None, output: AnyPath | None = None, **options: Any
) -> "Index":
    """Open the index at `paths`, or else index those judgments: in memory, or added to the index `output`."""
    paths = None if paths is None else listed(paths)
    if paths and len(paths) == 1 and texts is None and output is None and is_index(paths[0]):
        return Index(paths[0])
    found = Index(output, create=True)
    if errors := found.add(paths, texts=texts, **options):
        first = f"{errors[0].source}: {errors[0].message}"
        warnings.warn(f"{len(errors):,} documents were not indexed; see `errors`. {first}", stacklevel=2)
    return found


class Index:
    def __init__(self, path: AnyPath | None = None, create: bool = False) -> None:
        self._store = Store(None if path is None else Path(path), create)
        self.errors: list[Result] = []

    def __len__(self) -> int:
        return len(self._store)

    def add(
        self,
        paths: Paths | None = None,
        skipped: Sequence[AnyPath] = (),
        *,
        texts: Texts | None = None,
        **options: Any,
    ) -> list[Result]:
        """Index more judgments, with the options of `extract`. Gives those that could not be read."""
        errors: list[Result] = []

        def readable(results: Iterable[Result]) -> Iterator[Result]:
            for result in results:
                if result.failed:
                    errors.append(result)
                else:
                    yield result

        self._store.add(
            readable(Run(MakeEntry(), **options).results(paths, skipped, texts=texts)), texts is not None
        )
        self.errors += errors
        return errors

    def search(self, facts: str, n: int = 10, **options: Any) -> list[Row]:
        """The `n` cases most like `facts`, best first: rows as from `extract`, one for each judgment."""
        return [hit.row() for hit in self.hits(facts, n, **options)]

    def hits(
        self, facts: str, n: int = 10, *, lang: str | None = None, min_score: float = 0, **filters: Any
    ) -> list[Hit]:
        """`filters` are those of `Filters.of`."""
        if n < 1:
            raise ValueError("n must be at least 1")
        wanted, query = Filters.of(**filters), self._query(facts, lang)
        ranker, limit = Ranker(query), max(CANDIDATES, CANDIDATES_PER_HIT * n)
        candidates = self._store.candidates(query.lang, _keys(query), wanted, limit)
        hits: list[Hit] = []
        copies = Copies()
        for score, party, stored in _ranked(candidates, ranker, wanted):
            if score <= 0 or score < min_score or len(hits) == n:
                break
            result, sentences, is_numbered = stored.opened()
            if (original := copies.add(result, stored.entry.sketch)) < len(hits):
                hits[original].copies.append(result.source)
                continue
            points = compare(query, stored.entry.profile, stored.entry.profile.parties[party])
            hits.append(Hit(result, party, score, points, ranker.passage(sentences), is_numbered))
        return hits

    def _query(self, facts: str, lang: str | None) -> Query:
        if not isinstance(facts, str):
            raise TypeError(f"the facts must be a text, not {type(facts).__name__}")
        if not facts.strip():
            raise ValueError("the query is empty: give the facts of a case")
        limit_length(len(facts))
        held = self._store.languages()
        if not held:
            raise ValueError("the index holds no judgments")
        lang = lang or detect_language(facts)
        if lang is None or lang not in held:
            raise ValueError(
                f"the query is in {lang or 'no language that lawpipes reads'}, and the index holds judgments"
                f" in {', '.join(held)} only; if that is its legal system, name it with --lang"
            )
        query = read_query(facts, lang)
        if not (len(query.profile.terms) or query.offences):
            raise ValueError("the query tells no facts: say what was done, not what sentence was given")
        return query


def _keys(query: Query) -> dict[str, float]:
    terms = weights_of(query.lang).weightiest(query.profile.terms, QUERY_TERMS)
    return {
        **dict.fromkeys(map(str, terms.tolist()), 1),
        **dict.fromkeys(sorted(detail_keys(query.profile, [query.gravity])), DETAIL_BOOST),
        **{offence_key(name): OFFENCE_BOOST * chance for name, chance in query.offences.items()},
    }


def _ranked(
    candidates: Iterable[Stored], ranker: Ranker, filters: Filters
) -> list[tuple[float, int, Stored]]:
    """Each with its score, and its party that the filters admit and that is most like the query's."""
    ranked = []
    for stored in candidates:
        scores = ranker.scores(stored.entry.profile, stored.entry.gravities)
        if admitted := [party for party, tags in enumerate(stored.tags) if filters.admits(tags)]:
            party = max(admitted, key=scores.__getitem__)
            ranked.append((round(scores[party], 4), party, stored))
    return sorted(ranked, key=lambda each: -each[0])
