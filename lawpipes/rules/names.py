"""Mentions of the defendants by name, in scripts that put no space between words."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from operator import itemgetter

from lawpipes.rules.attribution import EVERYONE, NEVER, OUTSIDER, Mention, Who
from lawpipes.text.han_numerals import parse_numeral

# How far before a name the word that makes it an object may stand, and how far back "the two" may point.
OBJECT_REACH = 16
GROUP_REACH = 300


@dataclass(frozen=True)
class Naming:
    # Its groups: `count` ("the three defendants"), `rest` ("the others"), `outsider`; with none, it is all.
    groups: re.Pattern[str]
    object_before: re.Pattern[str] = NEVER  # "together with", "caught"; `$` is the name's start
    object_after: re.Pattern[str] = NEVER  # "and X together", where the particle follows the name
    listed: re.Pattern[str] = NEVER  # all between two names of a list
    new_clause: re.Pattern[str] | None = None  # unless it stands between two names, the second is an object
    longer: re.Pattern[str] = NEVER  # matched at a name's end: it is only the start of another's


class Names:
    """`people` maps each spelling in the text to the order's name for that defendant, or to `OUTSIDER`."""

    def __init__(self, text: str, people: Mapping[str, Who], naming: Naming) -> None:
        self._text, self._people, self._naming = text, people, naming
        self._all = [*dict.fromkeys(name for who in people.values() for name in who or ())] if people else []
        self.are_several = len(self._all) > 1 or len(set(people.values())) > 1
        spellings = sorted(people, key=len, reverse=True) if self.are_several else ()
        # Compiling costs more than reading, and a sole defendant is the subject unless an outsider is.
        self._name = re.compile("|".join(map(re.escape, spellings))) if self.are_several else NEVER

    def named(self, start: int, end: int) -> Iterator[Mention]:
        """Every mention by name, as a subject or not. None where there is one defendant."""
        if self.are_several:
            for match in self._name.finditer(self._text, start, end):
                if not self._naming.longer.match(self._text, match.end()):
                    yield Mention(*match.span(), self._people[match[0]])

    def subjects(self, start: int, end: int) -> list[Mention]:
        found = list(self._named_subjects(start, end)) if self.are_several else []
        for match in self._naming.groups.finditer(self._text, start, end):
            who = self._group(match)
            if who != OUTSIDER or not any(self.named(match.end(), min(end, match.end() + 4))):
                found.append(Mention(*match.span(), who))
        if not self.are_several and found:
            found += self._sole_defendant(found[0].end, end)
        return sorted(found, key=itemgetter(0))

    def participants(self, start: int, end: int) -> Who:
        if not self.are_several:
            return ()
        return tuple(dict.fromkeys(name for named in self.named(start, end) for name in named.who or ()))

    def _named_subjects(self, start: int, end: int) -> Iterator[Mention]:
        text, naming = self._text, self._naming
        last_end, is_object = start, False
        for mention in self.named(start, end):
            if last_end == start or not naming.listed.fullmatch(text, last_end, mention.start):
                reach = max(last_end, mention.start - OBJECT_REACH)
                is_object = bool(naming.object_before.search(text, reach, mention.start))
                if naming.new_clause and last_end > start:
                    is_object = is_object or not naming.new_clause.search(text, last_end, mention.start)
            last_end = mention.end
            if not is_object and not naming.object_after.match(text, mention.end):
                yield mention

    def _sole_defendant(self, start: int, end: int) -> Iterator[Mention]:
        for spelling in self._people:
            position = self._text.find(spelling, start, end)
            while position >= 0:
                yield Mention(position, position + len(spelling), EVERYONE)
                position = self._text.find(spelling, position + len(spelling), end)

    def _group(self, match: re.Match[str]) -> Who:
        if match.lastgroup == "outsider":
            return OUTSIDER
        count = int(parse_numeral(match["count"]) or 0) if match.lastgroup == "count" else None
        if (
            not match.lastgroup
            or not self.are_several
            or (count and count >= len(set(self._people.values())))
        ):
            return EVERYONE
        start = max(0, match.start() - GROUP_REACH)
        if count is None:
            start = max(start, self._text.rfind("。", start, max(start, match.start() - 4)))
        recent = list(dict.fromkeys(m.who for m in reversed(list(self.named(start, match.start())))))
        names = [name for who in recent[:count] for name in who or ()]
        return tuple(name for name in self._all if name not in names) if count is None else tuple(names)
