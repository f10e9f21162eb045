"""An Israeli decision as sentences and paragraphs, and whom each of them speaks of."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from operator import itemgetter

from lawpipes.lang.he.grounds.counts import COUNTS, numbers_of
from lawpipes.lang.he.grounds.dock import Dock
from lawpipes.lang.he.grounds.holders import Holders
from lawpipes.lang.he.persons import Person
from lawpipes.lang.judgment import Extent
from lawpipes.rules.attribution import EVERYONE, Attribution, Mention, Voice, Who, Wording

LONGEST_SENTENCE = 1_500
OUTSIDER_REACH = 200
LONGEST_HEADING = 60
FURTHEST_HEADING = 80  # in paragraphs

# Before a defendant, these make them the one that a term is for.
# "in the matter of the": בעניינו של ה; "as to": באשר ל; "which he committed": שביצע ה; "an item": ; ה
ADDRESSES = re.compile(
    r"(?:(?<!מזה )(?<!לזה )של|לגבי|עניין|עבור|(?<!נגזר )(?<!הוטל )(?<!הושת )על|ידי|מעשי|ביצעו?|שעברו?"
    r"|הורשעו?|אח[דת] מ\w?) ?ה?$"
    r"|(?<!בדומה)[ \n]ו?ל$|[\n.:;]\s?ה?$"
)
# Headings that hold only until the next one.
# "arguments": טיעוני; "probation report": תסקיר; "evidence": ראיות
PASSING_HEADING = re.compile("טיעו|טענות|תסקיר|ראיות|דברי")
# "the defendant": הנאשם; "on him": עליו
ONE_OF_THEM = re.compile(r"(?:נאשם|נאשמת|עליו|עונשו)\b")
# "Discussion and decision": \nדיון והכרעה\n
DISCUSSION = re.compile(r"\n(?:\S{1,3} )?דיון(?: ו[א-ת ]{4,20}| ?[-:][^\n]{0,40})?[:. ]{0,2}\n")

WORDING = Wording(
    # "a line's end": \n
    block_end=re.compile("\n"),
    # "but": צעיר, אך
    clause_end=re.compile(
        r"\.\s|;\s|, (?!כל )| ו(?=הוא |היא |ה?נאשם )|א(?:(?<= א)(?:ך|ולם|לא|בל)|(?<= וא)ולם) "
    ),
    # "and": ו
    joins=re.compile(r",? ?ו?(?:כן )?ה?"),
    # "of the": של ה; "for": עבור ה
    owner_follows=re.compile(r"(?:(?! ו[בלא])[^,.;\d]){0,25}? (?:של |עבור |לגבי |בעניין |על |ל)ה?"),
    # "without any": ללא כל; "has no": אין לו
    denies_before=re.compile(
        r"(?<![א-ת])[ושבלמה]{0,3}(?:לא|אין|בלי|נעדר(?:ת|י|ים)?|הי?עדר[ום]?|חסר[תי]?|נטול[תי]?|אינ[והם]"
        r"|איננ[והי]|איני|משולל|ח[ףפ]ה?)"
        r"(?: (?!להתעלם|רק )[^ ]+){0,4} ?[^ ]*$"
    ),
    # "if": אם; "had he": לו היה
    supposes=re.compile(
        r"(?<![א-ת])[וש]?(?:ה?אם|ככל ש\S*|אילו|לו היה|לולא|אלמלא|במידה ו\S*)(?: [^ ]+){0,3} ?[^ ]*$"
    ),
)


class Outline(Attribution):
    def __init__(self, sentences: Sequence[Extent], dock: Dock) -> None:
        super().__init__(dock.text, WORDING, dock.mentions, [(dock.body_start, Voice.COURT)])
        self.dock, self.sentences, self.body_start = dock, sentences, dock.body_start
        self.words = dock.words
        self._holders = Holders(dock.text, dock.text[: dock.body_start])
        self._starts = list(map(itemgetter(0), sentences))

    def sentence_index(self, position: int) -> int:
        return bisect_right(self._starts, position, 1) - 1

    def sentence_at(self, position: int) -> Extent:
        """No more than a long sentence's worth on either side, for text without stops."""
        start, end = self.sentences[bisect_right(self._starts, position, 1) - 1]
        if end - start <= LONGEST_SENTENCE:
            return start, end
        return max(start, position - LONGEST_SENTENCE), min(end, position + LONGEST_SENTENCE)

    def other_holder(self, start: int, end: int, is_deed: bool = False) -> Person | None:
        """Who else the sentence says this of, if anyone."""
        return self._holders.other(self.sentence_at(start)[0], start, end, is_deed)

    def is_joined(self, verb: int) -> bool:
        """After "and", a verb is beyond the denial of the one before it."""
        return self.text[verb] == "ו"

    def owners(self, start: int, end: int) -> Who:
        """A sole defendant is the subject of all that does not closely follow another's mention."""
        if self.dock.is_shared:
            return super().owners(start, end)
        earliest = max(self.block_at(start)[0], start - OUTSIDER_REACH)
        has_outsider = self.dock.mentions_outsider(earliest, end + OUTSIDER_REACH // 4)
        return super().owners(start, end) if has_outsider else EVERYONE

    def addressee(self, start: int, end: int) -> Who:
        """Whom a range or a request is for. Others are often named in passing, to compare them."""
        if not self.dock.is_shared:
            return self.owners(start, end)
        text, index = self.text, self._block(start)
        paragraph, sentence = max(self._bounds[index], start - LONGEST_SENTENCE), self.sentence_at(start)[0]
        mentions = self._mentions_in(index)
        first, last = (bisect_left(mentions, at, key=itemgetter(0)) for at in (paragraph, end))
        if last < len(mentions) and self.wording.owner_follows.fullmatch(text, end, mentions[last].start):
            return mentions[last].who
        mentions = [m for m in mentions[first:last] if not self._is_bracketed(m, end)]
        clause = max(sentence, text.rfind("מתח", sentence, start), text.rfind(";", sentence, start))
        for opening in (clause, sentence):
            if named := [m for m in reversed(mentions) if m.start >= opening]:
                return next((m for m in named if ADDRESSES.search(text, m.start - 12, m.start)), named[0]).who
        if who := mentions[-1].who if mentions else self._heading_subject(index):
            return who
        if told := list(COUNTS.finditer(text, paragraph, start)):
            counts = numbers_of(told[-1])
            who = tuple(name for name in self.dock.names if self.counts_of(name, counts))
            return who if 0 < len(who) < len(self.dock.names) else EVERYONE
        if mentions or not ONE_OF_THEM.search(text, paragraph, end):
            return EVERYONE
        earlier = range(index - 1, max(0, index - FURTHEST_HEADING), -1)
        return next((m.who for at in earlier for m in reversed(self._mentions_in(at)) if m.who), EVERYONE)

    @cached_property
    def parties_to_counts(self) -> dict[int, set[str | None]]:
        """Who is named in the facts of each count, which run from its heading to the next count's."""
        parties: dict[int, set[str | None]] = {}
        counts: set[int] = set()
        for index in range(self._block(self.body_start), self._last):
            start, end = self._bounds[index : index + 2]
            if parties and end - start < LONGEST_HEADING and PASSING_HEADING.search(self.text, start, end):
                break
            heading = COUNTS.search(self.text, start, end)
            if heading and heading.start() < start + LONGEST_HEADING:
                counts = numbers_of(heading)
            for mention in self._mentions_in(index) if counts else ():
                for count in counts:
                    named = self.dock.names if mention.who is None else mention.who
                    parties.setdefault(count, set()).update(named)
        return parties

    def counts_of(self, name: str | None, counts: set[int]) -> set[int]:
        """Those of them that this defendant may be a party to."""
        return {count for count in counts if name in (self.parties_to_counts.get(count) or [name])}

    def _is_bracketed(self, mention: Mention, end: int) -> bool:
        """In brackets that close before `end`, and that do more than name them."""
        since = self.text[mention.end : end]
        return since.count(")") > since.count("(") and "(" not in self.text[mention.start - 2 : mention.start]

    def _heading_subject(self, index: int) -> Who:
        """Whom the headings above this paragraph name, or else the line that leads into it."""
        is_nearest = True
        for earlier in range(index - 1, max(0, index - FURTHEST_HEADING), -1):
            start, end = self._bounds[earlier : earlier + 2]
            line = self.text[start:end].rstrip()
            if start < self.body_start or DISCUSSION.match(self.text, start - 1):
                break
            if line.endswith((":", "-")) if len(line) > LONGEST_HEADING else not line.endswith((".", ";")):
                is_near = is_nearest or not (PASSING_HEADING.search(line) or len(line) > LONGEST_HEADING)
                if is_near and (named := self._mentions_in(earlier)):
                    return named[-1].who or EVERYONE
                if PASSING_HEADING.search(line):
                    break
                is_nearest = False
        return EVERYONE

    def subject(self, position: int) -> Who:
        """Which defendant acts: the first that the sentence names. The rest are acted on or own the place."""
        if not self.dock.is_shared:
            return EVERYONE
        first = next(iter(self._find_mentions(self.sentence_at(position)[0], position)), None)
        return (self.owners(first.start, first.end) if first else self.owners(position, position)) or EVERYONE

    def named_together(self, position: int) -> Who:
        """All whom the sentence mentions, as the subject of a verb in the plural."""
        mentioned = [mention.who for mention in self._find_mentions(*self.sentence_at(position))]
        if not mentioned or EVERYONE in mentioned:
            return EVERYONE
        return tuple(dict.fromkeys(name for who in mentioned for name in who or ()))
