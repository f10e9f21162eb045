"""Whom an Israeli decision speaks of, and the defendants' sex and year of birth."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from lawpipes.lang.attribution import EVERYONE, OUTSIDER, Mention, Statement, Who
from lawpipes.lang.he.grounds.voices import Speakers
from lawpipes.lang.he.order import parties

# Someone else, as the subject of a conviction or a record.
# "his accomplice was convicted": שותפו לעבירה הורשע; "his brother has a record": לאחיו עבר פלילי
OTHER_PERSON = re.compile(
    r"(?<![א-ת])[הלמש]{0,2}(?:שותפ?(?:ף|ו|ה|יו|ים|תו)|מעורב(?:ים)? ה?(?:נוס|אחר)\S*|(?<=ה)אחר(?:ים|ת)?|אחיו|אביו"
    r"|חברו|בנו|בתו|אשתו|מתלונ[ןנ]ת?|קטי[ןנ]ה?|מנוחה?|קורבן|סוכן|נאשם (?:אחר|נוסף))(?![א-ת])"
    r"(?=[^.\n]{0,45}?(?:הורשע|הוד[הו] |ני?דו[ןנ]|נגזר|הוטל|הושת|עבר פלילי|הסדר))"
)
# "1. Dan Almoni": \n1. דן אלמוני
LISTED = re.compile(r"\n\.?(\d\d?)[.)]? ?([א-ת][א-ת' -]{3,40})")
# "defendant 1 (hereafter: Almoni)": נאשם 1 (להלן: "אלמוני")
NICKNAME = re.compile(
    r"""נאשמ?[םת] (?:מס' )?(\d\d?)[^()\n\d]{0,30}\(להלן[ :-]{1,4}"?(?!ה?נאש)([א-ת']{3,12})"?\)"""
)
NICKNAME_REACH = 3_000
# "the defendant, a woman": הנאשמת; "the appellant": המערער
PARTY = re.compile(r"(?:נאש(?:ם|(מת))|מערער(ת)?|משיב(ה)?)(?![א-ת])(?: (?:מס' ?)?(\d\d?)\b)?")
# "Ltd": בע"מ; "is a company": היא חברה
COMPANY = re.compile(r"""בע"מ|(?:היא|הינה|הנה) (?:חברה|תאגיד|עמותה)|[,(-] ?(?:להלן\W{1,4})?ה?חבר[הת] """)
COMPANY_REACH = 45
SEX_SAMPLE = 3_000
# "born in 1990": יליד שנת 1990; "born on": ילידת 2.3.88; "date of birth": תאריך לידה: 2.3.1988
BIRTH = re.compile(
    r"ליד(?:(?<=יליד)ת?|(?:(?<=שנת ליד)|(?<=תאריך ליד)|(?<=ת\. ליד)|(?<=ת\.ליד))ה)"
    r"[ :,-]{1,3}(?:[א-ת]{2,9}[,']? ){0,2}(?:\d\d?[./] ?){0,2}'?(\d{4}|\d\d)(?![\d./]\d|\d| שנ)"
)
# "the defendant was born in 1990": הנאשם נולד בשנת 1990
WAS_BORN = re.compile(r"נולד(?<=[םת] נולד)ה? (?:ב[א-ת]{2,9} ){0,2}(?:ב-? ?)?(?:\d\d?[./]){0,2}(\d{4})(?!\d)")
# Just before a birth, these make it someone else's.
# "a minor": קטין; "named": בשם; "initials": א.ב.
STRANGER = re.compile(
    r"(?:קטי[ןנ]|מתלונ|מנוח|נפגע|בשם|עם |אדם |ילד|תינוק|פעוט|קשיש|אחיו|בנו|בתו|אשתו|זוג|להלן|[א-ת]\.[א-ת])"
    r"(?:(?!נאש).)*$"
)
# "the defendant": הנאשם; "the appellant": המערער
THE_PARTY = re.compile("נאש[םמ]|מערער|משיב")
BIRTH_REACH = 45
EARLIEST_BIRTH, LATEST_BIRTH = 1880, 2030
# Of years in two digits, those below this are in this century.
PIVOT_YEAR = 15


class Dock:
    """The defendants whom the order names, and the words that stand for each."""

    def __init__(
        self, text: str, names: Sequence[str | None], body_start: int, sole_number: int | None
    ) -> None:
        self.text, self.names, self.body_start = text, names, body_start
        self.is_shared = len(names) > 1
        self._by_number = {_number(name) or sole_number: name for name in names}

    def mentions(self, start: int, end: int) -> list[Mention]:
        found = [Mention(*match.span(), OUTSIDER) for match in OTHER_PERSON.finditer(self.text, start, end)]
        for mention in parties.find_mentions(self.text, start, end):
            if mention.names or not self.is_shared:
                found.append(Mention(mention.start, mention.end, self._who(mention.names)))
            elif (word := self.text[mention.start : mention.end]) in self.names:
                found.append(Mention(mention.start, mention.end, (word,)))
        if self.is_shared and self._called:
            called = self._called_pattern.finditer(self.text, start, end)
            found += [Mention(*match.span(), (self._called[match[0]],)) for match in called]
        return sorted(found, key=lambda mention: mention.start)

    def sexes(self) -> Iterator[Statement]:
        """By the gender of the noun. A company is feminine too, and has no sex."""
        end = len(self.text) if self.is_shared else self.body_start + SEX_SAMPLE
        words: dict[str | None, list[re.Match[str]]] = {}
        for match in PARTY.finditer(self.text, self.body_start, end):
            if match[4] and int(match[4]) in self._by_number:
                words.setdefault(self._by_number[int(match[4])], []).append(match)
            elif match[0] in self.names:
                words.setdefault(match[0], []).append(match)
            elif not self.is_shared and not match[4] and (match[0][0] == "נ" or self._is_appeal):
                words.setdefault(self.names[0], []).append(match)
        for name, own in words.items():
            is_female = Counter(map(_is_feminine, own)).most_common(1)[0][0]
            alike = [match for match in own if _is_feminine(match) == is_female]
            if not (is_female and self._is_company(name, alike)):
                who = (name,) if self.is_shared else EVERYONE
                yield Statement("sex", *alike[0].span(), "female" if is_female else "male", who=who)

    @cached_property
    def _is_appeal(self) -> bool:
        return "נאש" not in self.text[: self.body_start]

    def _is_company(self, name: str | None, words: list[re.Match[str]]) -> bool:
        caption = self.text[: self.body_start].rpartition("נגד")[2]
        if self.is_shared:
            lines = re.findall(rf"\n\.?{_number(name)}\b.*", caption)
            caption = lines[-1] if lines else ""
        return 'בע"מ' in caption or any(
            COMPANY.search(self.text, word.end(), word.end() + COMPANY_REACH) for word in words[:3]
        )

    def _who(self, named: tuple[str, ...]) -> Who:
        if not named or named == (parties.EVERYONE,):
            return EVERYONE
        own = tuple(self._by_number[number] for number in map(_number, named) if number in self._by_number)
        if self.is_shared:
            return own
        return EVERYONE if own or None in self._by_number else OUTSIDER

    @cached_property
    def _called(self) -> dict[str, str | None]:
        """The words of the defendants' own names that no two of them share."""
        caption = self.text[: self.body_start].rpartition("נגד")[2].partition("חקיקה")[0]
        listed = LISTED.findall(caption)
        listed += NICKNAME.findall(self.text, self.body_start, self.body_start + NICKNAME_REACH)
        owners: dict[str, set[int]] = {}
        for number, words in listed:
            for word in words.split():
                owners.setdefault(word, set()).add(int(number))
        called = {
            word: self._by_number[min(numbers)]
            for word, numbers in owners.items()
            if len(numbers) == 1 and min(numbers) in self._by_number and len(word) > 3
        }
        return called | {name: name for name in self.names if name and not parties.MENTION.match(name)}

    @cached_property
    def _called_pattern(self) -> re.Pattern[str]:
        return re.compile(rf"(?:{'|'.join(map(re.escape, self._called))})(?![א-ת])")


def birth_years(speakers: Speakers) -> Iterator[Statement | None]:
    text = speakers.text
    for pattern in (BIRTH, WAS_BORN):
        for match in pattern.finditer(text):
            year = int(match[1])
            year += 0 if year > 99 else 2000 if year < PIVOT_YEAR else 1900
            start = speakers.word_start(match.start())
            lead = max(speakers.block_at(start)[0], start - BIRTH_REACH)
            is_stranger = STRANGER.search(text, lead, start)
            if EARLIEST_BIRTH < year < LATEST_BIRTH and not is_stranger and not speakers.is_precedent(start):
                is_named = start < speakers.body_start or THE_PARTY.search(text, lead, start)
                who = speakers.owners(start, start)
                yield Statement("birth_year", start, match.end(), year, who=who, rank=int(bool(is_named)))


def _is_feminine(party: re.Match[str]) -> bool:
    return any(party.groups()[:3])


def _number(name: str | None) -> int | None:
    digits = (name or "").rpartition(" ")[2]
    return int(digits) if digits.isdecimal() else None
