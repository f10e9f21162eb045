"""A text with judgments of several legal systems: whether it is one, and where each system's part lies.

Each system's folder names the letters that few others use, its courts' own words, and its code page.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from lawpipes.lang.detection import LANGUAGES, detect_language, folders
from lawpipes.text.clean import CleanText
from lawpipes.text.mending import mend
from lawpipes.text.mending.characters import HAN_AND_KANA
from lawpipes.text.scripts import KANA

SEVERAL_SYSTEMS = "the text holds judgments of several legal systems"
# So many letters must speak for another system before a part ends: a name in a rare script is too few.
CHANGE_COST = 6
# Japanese shares most characters with Taiwan, so a long stretch with no kana must speak against it.
KANJI_COST = 0.15
LETTER = re.compile(r"[^\W\d_\0-\u024f\uff00-\uffef]")
LONGEST_CAPTION, LONGEST_HEADING = 30, 150
QUOTATION = re.compile('[「『“]|[ :]"')


class _Change(NamedTuple):
    """From `at` on, the text is in `lang`."""

    at: int
    lang: str
    earlier: "_Change | None"


def may_mix_systems(text: str, own: str) -> bool:
    """A text of one system lacks the others' letters, which is quick to see."""
    others = sum(_shows(lang, text) for lang in LANGUAGES if lang != own)
    return others > 1 or (others == 1 and _shows(own, text))


def _shows(lang: str, text: str) -> bool:
    return any(map(text.__contains__, folders()[lang].RARE_ELSEWHERE)) and bool(_hallmarks(lang).search(text))


@cache
def _hallmarks(lang: str) -> re.Pattern[str]:
    """A line may end within any of them."""
    return re.compile("|".join(map(r"\s*+".join, folders()[lang].HALLMARKS)))


def system_parts(source: str) -> list[tuple[int, int, str]]:
    """The extent and system of each part. A stretch with no court's words, or a quotation, is no part."""
    clean = CleanText(mend(source, HAN_AND_KANA))
    text = clean.text
    starts: list[tuple[int, str]] = []
    for (start, lang), (end, _) in pairwise([*_stretches(text), (len(text), "")]):
        if starts and (starts[-1][1] == lang or QUOTATION.search(text, max(0, start - 2), start)):
            continue
        if _shows(lang, text[start:end]) and detect_language(text[start:end]) == lang:
            starts.append((clean.to_source(start, start)[0] if starts else 0, lang))
    return [(start, end, lang) for (start, lang), (end, _) in pairwise([*starts, (len(source), "")])]


@lru_cache(maxsize=20_000)
def _misfits(char: str) -> dict[str, float]:
    """How much a character speaks against each system: 1 where another system has it, and this one not."""
    if not LETTER.match(char):
        return dict.fromkeys(LANGUAGES, 0)
    misfits: dict[str, float] = {}
    for lang, folder in folders().items():
        # Every East Asian code page has kana, but one system writes them.
        has_kana = bool(KANA.search(folder.RARE_ELSEWHERE))
        if KANA.match(char):
            misfits[lang] = not has_kana
        else:
            misfits[lang] = KANJI_COST * has_kana if char.encode(folder.CODE_PAGE, "ignore") else 1
    return misfits if min(misfits.values()) < 1 else dict.fromkeys(LANGUAGES, 0)


def _stretches(text: str) -> Iterator[tuple[int, str]]:
    """Where each starts, and its system: the division that leaves the fewest letters in a wrong script."""
    # For each system, the cost and the last change of the best division that ends in it
    costs = dict.fromkeys(LANGUAGES, 0.0)
    lasts = {lang: _Change(0, lang, None) for lang in LANGUAGES}
    for letter in LETTER.finditer(text):
        best = min(costs, key=costs.__getitem__)
        after_change, before = costs[best] + CHANGE_COST, lasts[best]
        for lang, misfit in _misfits(letter[0]).items():
            if after_change < costs[lang]:
                costs[lang], lasts[lang] = after_change, _Change(letter.start(), lang, before)
            costs[lang] += misfit
    changes = [lasts[min(costs, key=costs.__getitem__)]]
    while earlier := changes[-1].earlier:
        changes.append(earlier)
    changes.reverse()
    yield 0, changes[0].lang
    start, ends = 0, [*(change.at for change in changes[2:]), len(text)]
    for (earlier, change), end in zip(pairwise(changes), ends, strict=False):
        yield (start := _start_near(text, change, earlier.lang, start, end)), change.lang


def _start_near(text: str, change: _Change, earlier: str, start: int, end: int) -> int:
    """Among the letters that both systems have: at a caption, or else where the line or sentence starts."""
    first = last = max(start, change.at)
    while first > max(start, change.at - LONGEST_HEADING) and _misfits(text[first - 1])[change.lang] < 1:
        first -= 1
    while last < end and _misfits(text[last])[earlier] < 1:
        last += 1
    caption = re.compile(folders()[change.lang].CAPTION).search(text, first, last + LONGEST_CAPTION)
    if caption and caption.start() <= last:
        last = caption.start()
    elif quotation := QUOTATION.search(text, first, last):
        return quotation.end()
    return max(text.rfind(mark, first, last) for mark in "\n。") + 1 or last
