"""Words of an order that change the rulings before them."""

from collections.abc import Collection
from dataclasses import replace

from lawpipes.lang.zh.traditional import folded_pattern
from lawpipes.lang.zh_tw.mentions import TIMES, Mention, Sort, times_in
from lawpipes.lang.zh_tw.phrases import COUNT
from lawpipes.lang.zh_tw.rulings import (
    LONGEST_CONVERTIBLE,
    LONGEST_LEAD,
    MOST_LOOKED_BACK,
    TERMS,
    Names,
    Role,
    Ruling,
    Rulings,
)

# "all": 均, 各; "the above": 以上, 上開
ALL = folded_pattern("均|以上|上開|前開")
# "three counts", closing a verdict, perhaps after its loss of rights: ……，褫奪公權壹年，共參罪。
CLOSING_TIMES = folded_pattern(rf"(?:，褫奪公權{COUNT}年)?[，（]{TIMES}）?(?=[。；]|，應執行|$)")


def multiply(found: Rulings, names: Names, text: str, mentions: list[Mention]) -> int:
    """A number of counts at the end of a verdict is that of its term, and of the fine beside it.

    Gives the end of the verdict.
    """
    closing = CLOSING_TIMES.match(text, mentions[-1].end)
    is_fine = len(mentions) == 1 and mentions[0].sort == Sort.FINE
    if times := times_in(closing[1]) if closing else mentions[0].times if is_fine else None:
        for name in names:
            last = found.of.get(name, [])[-2:]
            for ruling in last:
                if ruling.role == Role.COUNT and ruling.words is last[-1].words:
                    ruling.times = times
    return closing.end() if closing else mentions[-1].end


def reduce(found: Rulings, names: Names, mentions: list[Mention]) -> None:
    """An amnesty puts new penalties in the place of the last ones."""
    for index, name in enumerate(names):
        own = mentions[index : index + 1] if len(mentions) == len(names) else mentions
        alike = [r for r in found.latest(name) if r.role != Role.CONDITION]
        alike = [r for r in alike if r.sort == own[0].sort] or [r for r in alike if r.sort != Sort.FINE]
        if own[0].sort == Sort.FINE and alike and alike[-1].sort != Sort.FINE:
            found.doubts.append("a fine is reduced, and none was read")
            continue
        for ruling, mention in zip(reversed(alike), reversed(own), strict=False):
            ruling.mention = mention


def make_convertible(found: Rulings, names: Names, text: str, words: str, at: int) -> None:
    """It belongs to the terms of the last verdict; with "all", to each short one before it."""
    for_all = bool(ALL.search(words))
    sentence = text.rfind("。", max(0, at - LONGEST_LEAD), at)
    for name in list(found.of)[-MOST_LOOKED_BACK:] if for_all else names:
        rulings = found.latest(name)
        terms = [ruling for ruling in rulings if ruling.sort in (*TERMS, Sort.SCHEDULE)]
        if not for_all and terms and _is_too_long([term for term in terms if term.words is terms[-1].words]):
            found.doubts.append("a term that may be paid off is longer than the law allows")
        for term in terms:
            is_short = term.role == Role.COUNT and (term.mention.quantity or 0) <= LONGEST_CONVERTIBLE
            if name not in names:
                term.convertible |= is_short and term.mention.start > sentence
            elif is_short:
                term.convertible |= for_all or term.words is terms[-1].words
            else:
                term.convertible |= term is terms[-1] and term.role == Role.MERGER


def _is_too_long(verdict: list[Ruling]) -> bool:
    return all(r.role == Role.COUNT and (r.mention.quantity or 0) > LONGEST_CONVERTIBLE for r in verdict)


def name_the_unnamed(found: Rulings, parties: Collection[str]) -> None:
    """An appeal may sentence "the part quashed", and name whom only as it combines or suspends."""
    unnamed = found.of.get(None)
    if not unnamed:
        return
    named = [name for name in found.of if name]
    in_schedule = all(ruling.sort == Sort.SCHEDULE for ruling in unnamed if ruling.role != Role.CONDITION)
    has_counts = any(ruling.role == Role.COUNT for name in named for ruling in found.of[name])
    owners = list(dict.fromkeys([*parties, *named])) if in_schedule else named
    is_combined = any(ruling.role == Role.MERGER for name in named for ruling in found.of[name])
    if (
        owners
        and not has_counts
        and (in_schedule or (len(owners) == 1 and (is_combined or len(parties) < 2)))
    ):
        found.of = {name: [*map(replace, unnamed), *found.of.get(name, ())] for name in owners}
    elif named or len(parties) > 1:
        found.doubts.append("a verdict does not say which defendant it is for")
