"""What each defendant was convicted of."""

import re
from collections.abc import Iterator
from functools import cached_property

from lawpipes.lang.he.called import numbers_called, with_numbers
from lawpipes.lang.he.charges import CHARGED, CONVICTED, Statement, discussion_start, find_statements
from lawpipes.lang.he.citations import Mention, law_of_the_case
from lawpipes.lang.he.offence_names import DERIVED_REACH, each_once, find_offences, in_full_spelling
from lawpipes.lang.he.statutes import ATTEMPTED_MURDER, CONSPIRACY, ENDANGERING_TRAFFIC
from lawpipes.records import Family, Offence

# So early in the text, a conviction is this case's own.
CONVICTION_REACH = 2500

# "attempt": ניסיון
DERIVED_WORD = re.compile("ני?סיון|סיוע לאחר מעשה|סיוע|שידול|קשר")
# In a conviction, whatever the offence.
# "of the offence of attempting to": בעבירה של ניסיון ל; "together with s. 25": בצירוף סעיף 25 לחוק
ANY_DERIVED = re.compile(
    r"עביר(?:ה|ות|ת) (?:אחת )?(?:של )?(ני?סיון|סיוע)(?! לאחר)|(?:בצירוף|יחד עם) סעיף (25|31)(?= לחוק| ו)"
)
DERIVED_OF_SECTION = {"25": "ניסיון", "31": "סיוע"}

# After עם "together with", הודאת "the plea of" and סיוע ל "aiding", they are not the sentence's subject.
# "defendant 2": נאשם 2; "defendants 1 and 3": הנאשמים 1 ו-3
DEFENDANTS = re.compile(
    r"נאש(?<!עם נאש)(?<!עם הנאש)(?<!הודאת נאש)(?<!מעשה לנאש)(?<!סיוע לנאש)(?:ם|מת|מים|מות)"
    r"(?: ?(?:מס['.]?|מספר))? ?(\d\d?(?: ?(?:,|ו ?-?|-|עד|\+) ?\d\d?){0,9}\b)?"
)
# "(hereafter: defendant 2)": (להלן: "נאשם 2")
DEFINITION = re.compile(r"\(להלן[^()]{0,80}\)")
WAS_CONVICTED, WERE_CONVICTED = "הורשע", "הורשעו"
# "1 to 4": 1 עד 4
NUMBER_OR_RANGE = re.compile(r"(\d+)(?: ?(?:-|עד) ?(\d+))?")

# What the facts of a bare conspiracy speak of.
# "pistol": אקדח; "drug": סם
SUBJECTS = {Family.WEAPONS: re.compile("נשק|אקדח|רובה|רימון"), Family.DRUGS: re.compile(r"סמים|סם\b")}
FEWEST_SUBJECT_WORDS = 3

# "I sentence": אני גוזר; "that he not commit": שלא יעבור
ORDER_OR_CONDITION = re.compile("גוזר|מטיל|על תנאי|[ית]עבור")
# "of the offence of hunting, against the Law": הורשע בעבירה של ציד חיית בר בניגוד לחוק
UNLISTED = re.compile(r"הורשע[^.\n]{0,60}? בעביר(?:ה|ות) של ([א-ת ]{3,50}?),? (?:לפי |בניגוד ל)(?:חוק|פקוד)")


class Convictions:
    """The opening is read once, for all defendants. A name is such as "נאשם 2", or None for the only one."""

    def __init__(self, text: str, body_start: int = 0) -> None:
        self._text, self._body_start, self.body = text, body_start, text[body_start:]
        self._convicted = list(find_statements(self.body, CONVICTED))
        self._mentions: dict[str | None, list[Mention]] = {}
        self._offences: dict[str | None, list[Offence]] = {}

    @property
    def start(self) -> int:
        """Of the first statement of a conviction in the opening."""
        return next((start for start, _, _ in self._convicted if start < CONVICTION_REACH), 0)

    @cached_property
    def sole_number(self) -> int | None:
        """What the opening numbers the one who is sentenced, where others were tried with them."""
        verb = CONVICTED.search(self.body, 0, CONVICTION_REACH)
        numbers = set(DEFENDANTS.findall(self.body, 0, verb.start() if verb else 0)) - {""}
        return int(min(numbers)) if len(numbers) == 1 and min(numbers).isdecimal() else None

    def offences(self, defendant: str | None) -> list[Offence]:
        """The gravest first."""
        if defendant not in self._offences:
            merged = each_once(self._mentions_of(defendant))
            self._offences[defendant] = [
                Offence(
                    m.crime.name + (f" ({m.derived})" if m.derived else ""),
                    m.section,
                    _family(m, merged, self.body).value,
                )
                for m in merged
            ] or self._unnamed
        return list(self._offences[defendant])

    def derived(self, defendant: str | None) -> Iterator[tuple[str, int, int]]:
        """Each word for attempt, aiding and the like that qualifies an offence, with its extent."""
        for mention in self._mentions_of(defendant):
            at = mention.position
            if mention.derived or mention.crime is ATTEMPTED_MURDER:
                earliest = max(0, at - DERIVED_REACH) if mention.derived else at
                for word in DERIVED_WORD.finditer(self.body, earliest, at + len("ניסיון")):
                    yield in_full_spelling(word[0]), *word.span()
        number = self._number(defendant)
        for start, end, _ in self._convicted[:1]:
            for word in ANY_DERIVED.finditer(self.body, start, end):
                if number is None or _concerns(number, self._numbered(start, word.start())):
                    yield DERIVED_OF_SECTION.get(word[2]) or in_full_spelling(word[1]), *word.span()

    def _number(self, defendant: str | None) -> int | None:
        digits = NUMBER_OR_RANGE.search(defendant or "")
        return int(digits[1]) if digits else self.sole_number

    def _mentions_of(self, defendant: str | None) -> list[Mention]:
        if defendant not in self._mentions:
            number = self._number(defendant)
            mentions = self._own(self._convicted, number)
            first = self._convicted[0] if mentions else None
            # Otherwise the conviction was "as charged", or was not told at the start.
            if not (first and first.start < CONVICTION_REACH and any(m.section for m in first.mentions)):
                mentions += self._own(self._charged, number)
            self._mentions[defendant] = mentions
        return self._mentions[defendant]

    def _own(self, statements: list[Statement], number: int | None) -> list[Mention]:
        return [
            mention
            for start, _, found in statements
            for mention in found
            if number is None or _concerns(number, self._numbered(start, mention.position))
        ]

    @cached_property
    def _called(self) -> dict[str, int]:
        return numbers_called(self._text, self._body_start)

    def _numbered(self, start: int, end: int) -> str:
        """A number tells more surely than a name, which a victim may share."""
        passage = self.body[start:end]
        return passage if any(DEFENDANTS.findall(passage)) else with_numbers(passage, self._called)

    @cached_property
    def _charged(self) -> list[Statement]:
        """Beside a conviction, a charge that cites no section is the story of how the indictment changed."""
        convicted = any(found for start, _, found in self._convicted if start < CONVICTION_REACH * 2)
        charges = find_statements(self.body, CHARGED)
        return [s for s in charges if not convicted or any(m.section for m in s.mentions)]

    @cached_property
    def _unnamed(self) -> list[Offence]:
        """Where no statement names an offence: what the opening's facts tell, or the law of the case."""
        if any(found for _, _, found in self._convicted + self._charged):
            return []
        # Its pattern takes a while to compile, and few decisions need it.
        from lawpipes.lang.he.deeds import told_deeds

        order = ORDER_OR_CONDITION.search(self.body, 0, CONVICTION_REACH)
        end = min(discussion_start(self.body, 0), order.start() if order else CONVICTION_REACH)
        is_excerpt = len(self.body) < CONVICTION_REACH and not self._convicted
        told = [*(find_offences(self.body, 0, end) if is_excerpt else ()), *told_deeds(self.body, end)]
        merged = each_once(told)
        offences = [Offence(m.crime.name, m.section, _family(m, merged, self.body).value) for m in merged]
        unlisted = UNLISTED.search(self.body, 0, end)
        other = [Offence(unlisted[1], None, Family.OTHER.value)] if unlisted else []
        return offences or law_of_the_case(self.body) or other


def _concerns(defendant: int, before: str) -> bool:
    """Whether the defendants last named in `before` include this one. Without a number, all are meant."""
    before = DEFINITION.sub("", before)
    named = DEFENDANTS.findall(before)[-1:]
    subject, plural, rest = before.rpartition(WERE_CONVICTED)
    if plural and not DEFENDANTS.search(rest):  # "defendant 2, Cohen, and defendant 3, Levi, were convicted"
        named = DEFENDANTS.findall(subject.rpartition(WAS_CONVICTED)[2])
    bounds = ([int(first), int(last or first)] for first, last in NUMBER_OR_RANGE.findall(" ".join(named)))
    return not (named and all(named)) or any(min(pair) <= defendant <= max(pair) for pair in bounds)


def _family(mention: Mention, mentions: list[Mention], body: str) -> Family:
    if mention.crime is ENDANGERING_TRAFFIC and any(other.family == Family.TRAFFIC for other in mentions):
        return Family.TRAFFIC
    if mention.crime is CONSPIRACY and len(mentions) == 1:
        count, family = max((len(cue.findall(body, 0, CONVICTION_REACH)), f) for f, cue in SUBJECTS.items())
        return family if count >= FEWEST_SUBJECT_WORDS else mention.family
    return mention.family
