"""Finds the judgments most like a set of facts. docs/similar.md describes it."""

import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from lawpipes.analysis.corrections import read_corrections
from lawpipes.analysis.duplicates import Copies
from lawpipes.batch.runs import Run
from lawpipes.batch.texts import Texts, checked_paths
from lawpipes.collector import no_collections
from lawpipes.io.files import AnyPath, Paths, expanded, with_home
from lawpipes.io.limits import limit_length
from lawpipes.io.own_files import is_index
from lawpipes.io.rows import Row
from lawpipes.lang.facts import fact_reader
from lawpipes.results import Result
from lawpipes.search.comparison import compare
from lawpipes.search.entries import MakeEntry, detail_keys, entered_anew, gravity_key, offence_key, period_key
from lawpipes.search.filters import Filters
from lawpipes.search.folder import FORMAT_VERSION, format_of
from lawpipes.search.hits import Hit, spread
from lawpipes.search.packing import Packed, Stored, packed
from lawpipes.search.query import TODAY, Query, read_query, system_of
from lawpipes.search.ranking import Ranker
from lawpipes.search.store import Store, stored_results
from lawpipes.search.weights import weights_of

__all__ = ["Index", "index", "spread"]

# The rough search hands on this many, or so many for each hit asked for.
CANDIDATES = 120
CANDIDATES_PER_HIT = 5
QUERY_TERMS = 32
DETAIL_BOOST, OFFENCE_BOOST, GRAVITY_BOOST, PERIOD_BOOST = 3, 8, 60, 30


class Ranked(NamedTuple):
    score: float
    party: int  # of those that the filters admit, the one most like the query's
    stored: Stored


def index(
    paths: Paths | None = None, *, texts: Texts | None = None, output: AnyPath | None = None, **options: Any
) -> "Index":
    """Open the index at `paths`, or else index those judgments: in memory, or added to the index `output`."""
    paths = None if paths is None else checked_paths(paths)
    if paths and len(paths) == 1 and texts is None and output is None and is_current(paths[0]):
        opened = Index(paths[0])
        for lang in opened.languages:
            read_query(fact_reader(lang).example, lang)  # loads what the first query would have to wait for
        return opened
    found = Index(output, create=True)
    if errors := found.add(paths, texts=texts, **options):
        first = f"{errors[0].source}: {errors[0].message}"
        warnings.warn(f"{len(errors):,} documents were not indexed; see `errors`. {first}", stacklevel=2)
    return found


def is_current(path: str) -> bool:
    """Whether it is an index that can be searched where it lies. An older one is read like a folder."""
    return is_index(path) and format_of(Path(path)) == FORMAT_VERSION


class Index:
    def __init__(self, path: AnyPath | None = None, create: bool = False) -> None:
        self._store = Store(None if path is None else Path(with_home(path)).absolute(), create)
        self.errors: list[Result] = []

    def __len__(self) -> int:
        return len(self._store)

    @property
    def languages(self) -> list[str]:
        """The legal systems that it holds."""
        return self._store.languages()

    def add(
        self,
        paths: Paths | None = None,
        skipped: Sequence[AnyPath] = (),
        *,
        texts: Texts | None = None,
        corrections: Paths = (),
        **options: Any,
    ) -> list[Result]:
        """Index more judgments, with the options of `extract`. Gives those that could not be read.

        Another index among the `paths` gives its judgments with the records that it holds.
        """
        errors: list[Result] = []
        files = expanded(corrections)
        reviews = read_corrections(*files)

        def found() -> Iterator[Packed]:
            named = None if paths is None else checked_paths(paths)
            for path in filter(is_index, named or ()):
                for result, is_numbered in stored_results(Path(path)):
                    yield packed(entered_anew(reviews.apply(result)), is_numbered)
            others = named and [path for path in named if not is_index(path)]
            if others or not named or texts is not None:
                run, pack = Run(MakeEntry(), **options), partial(_packed_if_read, texts is not None)
                # Corrections need whole results; else the workers pack them.
                for each in (
                    map(pack, map(reviews.apply, run.results(others, [*skipped, *files], texts=texts)))
                    if files
                    else run.digests(pack, others, skipped, texts=texts)
                ):
                    if isinstance(each, Result):
                        errors.append(each)
                    else:
                        yield each

        self._store.add(found())
        if reviews.complaint:
            warnings.warn(reviews.complaint, stacklevel=2)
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
        self._store.refresh()
        wanted, query = Filters.of(**filters), self._query(facts, lang)
        for complaint in wanted.complaints(lambda kind: self._store.values(kind, query.lang)):
            warnings.warn(complaint, stacklevel=3)
        with no_collections():
            return self._ranked(query, n, wanted, min_score)

    def _ranked(self, query: Query, n: int, wanted: Filters, min_score: float) -> list[Hit]:
        ranker = Ranker(query)
        ranked: list[Ranked] = []
        groups: list[list[Ranked]] = []
        # Copies take up candidates, so more are drawn until enough different cases are among them.
        for candidates in self._store.candidates(
            query.lang, _keys(query), wanted, max(CANDIDATES, CANDIDATES_PER_HIT * n)
        ):
            ranked = sorted([*ranked, *_scored(candidates, ranker, wanted)], key=lambda each: -each.score)
            if len(groups := _first_different(ranked, n)) == n:
                break
        listed = (group for group in groups if group[0].score > 0 and group[0].score >= min_score)
        return [self._hit(ranker, *group) for group in listed]

    def _hit(self, ranker: Ranker, best: Ranked, *copies: Ranked) -> Hit:
        result, facts, is_numbered = best.stored.opened()
        points = compare(ranker.query, best.stored.profile.parties[best.party])
        text_ids = [result.text_id, *(copy.stored.identity()[0] for copy in copies)]
        sources = [name for each in text_ids for name in self._store.sources(each) if name != result.source]
        evidence = result.defendants[best.party].grounds.evidence if result.defendants else []
        return Hit(
            result, best.party, best.score, points, ranker.passage(facts, evidence), is_numbered, sources
        )

    def _query(self, facts: str, lang: str | None) -> Query:
        if not isinstance(facts, str):
            raise TypeError(f"the facts must be a text, not {type(facts).__name__}")
        if not facts.strip():
            raise ValueError("the query is empty: give the facts of a case")
        limit_length(len(facts))
        held = self._store.languages()
        if not held:
            raise ValueError("the index holds no judgments")
        lang = lang or system_of(facts)
        if lang is None or lang not in held:
            raise ValueError(
                f"the query is in {lang or 'no language that lawpipes reads'}, and the index holds judgments"
                f" in {', '.join(held)} only; if that is its legal system, name it with --lang"
            )
        query = read_query(facts, lang)
        if not (len(query.profile.terms) or query.offences):
            raise ValueError("the query tells no facts: say what was done, not what sentence was given")
        return query


def _packed_if_read(is_numbered: bool, result: Result) -> Packed | Result:
    return result if result.failed else packed(entered_anew(result), is_numbered)


def _keys(query: Query) -> dict[str, float]:
    terms = weights_of(query.lang).weightiest(query.profile.terms, QUERY_TERMS)
    reader, year = fact_reader(query.lang), query.profile.year or TODAY
    grades = {name: query.offences.get(query.asked_as(name)) for name in reader.broader}
    gravities = [] if query.gravity is None else [query.gravity - 0.5, query.gravity + 0.5]
    years = [year + step * reader.age_scale / 4 for step in (-1, 1)] if reader.emphasis["age"] else []
    return {
        **dict.fromkeys(map(gravity_key, gravities), GRAVITY_BOOST * reader.emphasis["gravity"]),
        **{period_key(each, query.lang): PERIOD_BOOST * reader.emphasis["age"] for each in years},
        **dict.fromkeys(map(str, terms.tolist()), 1),
        **dict.fromkeys(sorted(detail_keys(query.profile)), DETAIL_BOOST),
        **{offence_key(name): OFFENCE_BOOST * p for name, p in (grades | query.offences).items() if p},
    }


def _scored(candidates: Iterable[Stored], ranker: Ranker, filters: Filters) -> Iterator[Ranked]:
    for stored in candidates:
        scores = ranker.scores(stored.profile, stored.gravities)
        admitted: Sequence[int] = range(len(scores))
        if filters.any_of or filters.factors:
            admitted = [party for party, tags in enumerate(stored.tags()) if filters.admits(tags)]
        if admitted:
            party = max(admitted, key=scores.__getitem__)
            yield Ranked(round(scores[party], 4), party, stored)


def _first_different(ranked: Iterable[Ranked], n: int) -> list[list[Ranked]]:
    """Each case with its copies. One that a reader has reviewed stands for them, wherever it ranks."""
    copies, groups, is_full = Copies(), defaultdict(list), False
    for each in ranked:
        if each.stored.is_reviewed or not is_full:
            if (number := copies.add(*each.stored.identity()[2:])) < n:
                groups[number].append(each)
            is_full = is_full or number >= n
    led = (sorted(group, key=lambda each: not each.stored.is_reviewed) for group in groups.values())
    return sorted(led, key=lambda group: -group[0].score)
