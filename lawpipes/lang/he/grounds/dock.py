"""Whom an Israeli decision speaks of: which of its defendants, or someone else."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import itemgetter

from lawpipes.lang.he.called import numbers_called
from lawpipes.lang.he.grounds.concordance import Concordance
from lawpipes.lang.he.order import parties
from lawpipes.lang.he.persons import Person, any_of
from lawpipes.rules.attribution import EVERYONE, OUTSIDER, Mention, Who

_STORY = r"(?![א-ת])(?=(?:(?!אנ[וי] )[^.\n]){0,45}?(?:הורשע|הוד[הו] |ני?דו[ןנ]|נגזר|הוטל|הושת|הסדר))"
_OTHERS = (
    rf"(?:{any_of(Person.KIN)})(?<!עם ....)(?<!את ....)|{any_of(Person.ACCOMPLICE, Person.VICTIM)}|הסוכן"
    r"|שותפ?(?:ף|ים)|מתלונ[ןנ]ת?|מנוח|קורבן|סוכן|מעורב(?:ים)? ה?(?:נוס|אחר)\S*|נאשם (?:אחר|נוסף)"
)
_AFTER_PREFIXES = r"(?:(?<=[ \n])|(?<=[ \n][הלמש])|(?<=[ \n][הלמש]{2}))"
# Someone else, as the subject of a conviction.
# "his accomplice was convicted": \nשותפו לעבירה הורשע
# "the defendant's father was sentenced": \nאביו של הנאשם נדון
OTHER_PERSON = re.compile(rf"{_AFTER_PREFIXES}(?:{_OTHERS})(?: של ה?נאשמ?[םת])?{_STORY}")
LONGEST_PREFIX = 6
# "defendant 2": נאשם 2
NUMBERED = re.compile(r"נאש[םמ]\w{0,2} (?:מס\S* )?\d")
# "defendant 2, a woman or a company": הנאשמת 2
FEMININE = re.compile(r"נאשמת (?:מס' ?)?(\d\d?)\b")


class Dock:
    """The defendants whom the order names, and the words that stand for each."""

    def __init__(
        self, words: Concordance, names: Sequence[str | None], body_start: int, sole_number: int | None
    ) -> None:
        self.words, self.text, self.names, self.body_start = words, words.text, names, body_start
        self.is_shared = len(names) > 1
        self.by_number = {number_of(name) or sole_number: name for name in names}

    def mentions(self, start: int, end: int) -> list[Mention]:
        others = self.words.finditer(OTHER_PERSON, start, end)
        found = [Mention(word_start(self.text, match.start()), match.end(), OUTSIDER) for match in others]
        possessors = {other.end for other in found}
        for mention in parties.find_mentions(self.text, start, end):
            if mention.end in possessors and not mention.names:
                continue
            if mention.names or not self.is_shared:
                found.append(Mention(mention.start, mention.end, self._who(mention.names)))
            elif (word := self.text[mention.start : mention.end]) in self.by_gender:
                found.append(Mention(mention.start, mention.end, (self.by_gender[word],)))
        for word, name in self._called.items() if self.is_shared else ():
            found += [Mention(at, at + len(word), (name,)) for at in _places(word, self.text, start, end)]
        return sorted(found, key=itemgetter(0))

    def mentions_outsider(self, start: int, end: int) -> bool:
        """A quick look, which may say yes in vain."""
        is_numbered = None not in self.by_number and NUMBERED.search(self.text, start, end)
        return bool(is_numbered or self.words.search(OTHER_PERSON, start, end))

    def _who(self, named: tuple[str, ...]) -> Who:
        if not named or named == (parties.EVERYONE,):
            return EVERYONE
        own = tuple(self.by_number[number] for number in map(number_of, named) if number in self.by_number)
        if self.is_shared:
            return own or ((None,) if None in self.names else OUTSIDER)
        return EVERYONE if own or None in self.by_number else OUTSIDER

    @cached_property
    def by_gender(self) -> dict[str, str | None]:
        """Whom the bare "the defendant" means, where only one is of that gender."""
        feminine = {int(number) for number in FEMININE.findall(self.text)}
        hers = [name for number, name in self.by_number.items() if number in feminine]
        his = [name for name in self.names if name not in hers]
        groups = {"נאשמת": hers, "נאשם": his if hers else []}
        named = {name.removeprefix("ה"): name for name in self.names if name in ("הנאשם", "הנאשמת")}
        return {word: group[0] for word, group in groups.items() if len(group) == 1} | named

    @cached_property
    def _called(self) -> dict[str, str | None]:
        numbers = numbers_called(self.text, self.body_start)
        called = {
            word: self.by_number[number] for word, number in numbers.items() if number in self.by_number
        }
        return called | {name: name for name in self.names if name and not parties.MENTION.match(name)}


def _places(word: str, text: str, start: int, end: int) -> Iterator[int]:
    """With any prefix. A pattern of one text's names would take longer to compile than to use."""
    while (at := text.find(word, start, end)) >= 0:
        start = at + len(word)
        if not "א" <= text[start : min(end, start + 1)] <= "ת":
            yield at


def word_start(text: str, position: int) -> int:
    """Patterns leave out a word's prefixes."""
    start = position
    while start and position - start < LONGEST_PREFIX and text[start - 1].isalpha():
        start -= 1
    return start


def number_of(name: str | None) -> int | None:
    digits = (name or "").rpartition(" ")[2]
    return int(digits) if digits.isdecimal() else None
