"""The texts that are timed, and the clock."""

import gc
import random
import re
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from lawpipes.corpus import corpus_rows


class Workload(NamedTuple):
    name: str
    lang: str
    command: str
    corpus: str
    column: str = "text"

    def texts(self, corpora: Path) -> list[str]:
        return [row[self.column] for row in corpus_rows(corpora / self.lang, self.corpus)]


HEBREW = Workload("Hebrew decisions", "he", "extract", "decisions_train")
JAPANESE = Workload("Japanese judgments", "ja", "summarize", "summaries_dev")
FACTS = Workload("Chinese facts", "zh", "predict", "cail_dev", "fact")
CHINESE = Workload("Chinese judgments", "zh", "extract", "punishments_dev")
TAIWANESE = Workload("Taiwanese judgments", "zh_tw", "extract", "judgments_train")
WORKLOADS = (HEBREW, JAPANESE, FACTS, CHINESE, TAIWANESE)
JUDGMENTS = Workload("Chinese judgments", "zh", "index", "judgments_train")
DIGITS = re.compile("[1-9]")


def varied(texts: Sequence[str], count: int) -> Iterator[str]:
    """Repeats with other digits, and so with other case numbers, dates and amounts."""
    chance = random.Random(0)
    for text in islice(cycle(texts), count):
        digits = dict(zip("123456789", chance.sample("123456789", 9), strict=True))
        yield DIGITS.sub(lambda digit: digits[digit[0]], text)  # noqa: B023


def cpu_seconds(work: Callable[[], Iterable[object]]) -> float:
    """Of all this process's threads, to use up what `work` yields."""
    gc.collect()  # or one side may pay for the garbage of another
    start = time.process_time()
    deque(work(), maxlen=0)
    return time.process_time() - start
