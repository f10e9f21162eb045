"""The defendants' sex and year of birth."""

import re
from collections.abc import Iterator
from itertools import islice

from lawpipes.lang.he.dates import MONTH_NUMBERS
from lawpipes.lang.he.grounds.dock import Dock, number_of, word_start
from lawpipes.lang.he.grounds.holders import names_another
from lawpipes.lang.he.grounds.voices import Speakers
from lawpipes.rules.attribution import EVERYONE, OUTSIDER, Statement

_NUMBER = r"(?![א-ת])(?: (?:מס' ?)?(?P<number>\d\d?)\b)?"
# "the defendant, a woman": הנאשמת
DEFENDANT = re.compile(f"נאש(?:ם|(?P<feminine>מת)){_NUMBER}")
# "the defendant, a woman": הנאשמת
SHE = re.compile("נאשמת")
# "the appellant": המערער; "the respondent, a woman": המשיבה
PARTY = re.compile(f"מ(?:ערער|שיב)(?P<feminine>[תה])?{_NUMBER}")
# "Ltd": בע"מ; "is a company": היא חברה
COMPANY = re.compile(r"""בע"מ|(?:היא|הינה|הנה) (?:חברה|תאגיד|עמותה)|[,(-] ?(?:להלן\W{1,4})?ה?חבר[הת] """)
COMPANY_REACH = 45
DEFENDANTS = "נאשמים"
HE_IS = ("נאשם ", "הינו ", "הוא ")
BORN_PLURAL = "ילידי"
FIRST_PARTIES = 10
OF_PEOPLE = ("birth_year", "ranges", "requested", "requested_range")
TOP_RANK = 9
_DAY_AND_MONTH = rf"(?:\d\d? [בל]?(?:{'|'.join(MONTH_NUMBERS)}),? (?:שנת )?|(?:\d\d?[./] ?){{0,2}})"
# These open an age or a later event, not the birth. "aged": בן, כבת, ובגיל; "and in the year": ובשנת
_NOT_THE_BIRTH = r"(?!ו?כ?ב[ןת] |[ובמכ]{0,2}גיל |ובשנת |(?<=, )בשנת |ו?(?:אב|אם) )"
# "born in 1990": יליד שנת 1990; "born on": ילידת 2.3.88; "date of birth": תאריך לידה: 2 במרץ 1988
BIRTH = re.compile(
    r"ליד(?:(?<=יליד)[תי]?|(?:(?<=שנת ליד)|(?<=תאריך ליד)|(?<=ת\. ליד)|(?<=ת\.ליד))ה)"
    rf"[ :,-]{{1,3}}(?:{_NOT_THE_BIRTH}[א-ת]{{2,9}}[,']? ){{0,2}}{_DAY_AND_MONTH}'?(\d{{4}}|\d\d)"
    rf"(?![\d./]\d|\d| שנ| [בל]?(?:{'|'.join(MONTH_NUMBERS)}))"
)
# "the defendant was born in 1990": הנאשם נולד בשנת 1990
WAS_BORN = re.compile(r"נולד(?<=[םת] נולד)ה? (?:ב[א-ת]{2,9} ){0,2}(?:ב-? ?)?(?:\d\d?[./]){0,2}(\d{4})(?!\d)")
# Just before a birth, these make it someone else's.
# "named": בשם; "initials": א.ב.; "the late": ז"ל
STRANGER = re.compile(
    r"(?:בשם|עם |(?<!הוא )(?<!הינו )(?<!מדובר ב)אדם (?!צעיר|מבוגר)|(?:של|את) אדם "
    r"|להלן|ז\"ל|(?!ת\.ז)[א-ת]\.[א-ת])(?:(?!נאש).)*$"
)
# The object of the defendant's verb, right before a birth.
# "the defendant hit a cyclist": הנאשם פגע ברוכב אופניים\x20
OBJECT = re.compile(
    r"נאשמ?[םת] (?!הוא|היא|הי?נ[וה]|ב[ןת] |צעיר)[א-ת]+ (?:את |(?=[בל]))(?!ב[ןת] )"
    r"(?P<noun>[א-ת]+)(?: [א-ת]+)? $"
)
# Just after it.
# "(hereafter: the deceased)": (להלן: "המנוח")
THE_VICTIM = re.compile(r"""[,)]? ?(?:ז"ל|\(להלן[ :"-]{1,5}ה(?:מנוח|מתלונ|קטי|נפגע))""")
# After the first of several.
# "and 1991": ו-1991
SECOND_YEAR = re.compile(r"[^.\n]{0,25}?\d\d")
# "the defendant": הנאשם; "the appellant": המערער
THE_PARTY = re.compile("נאש[םמ]|מערער|משיב")
# Without the word for the defendant, only these show that the one who was born is no passer-by.
# "his age": גילו; "he is": הוא בן 20; "a young man": צעיר
OF_ONE_KNOWN = re.compile(r"גיל[וה]|היות[וה]|ה[וי]א |הי?נ[וה] |מדובר|צעיר|מבוגר|רווק|נשוי|תושב|ב[ןת] \d|\. $")
BIRTH_REACH = 45
EARLIEST_BIRTH, LATEST_BIRTH = 1880, 2030
# Of years in two digits, those below this are in this century.
PIVOT_YEAR = 15
EARLIEST_SHORT_YEAR = 25  # one between the two is a slip


def sexes(dock: Dock, is_appeal: bool) -> Iterator[Statement]:
    """By the gender of the noun. A company is feminine too, and has no sex, birth or prison term."""
    words: dict[str | None, list[re.Match[str]]] = {}
    matches = (PARTY if is_appeal else DEFENDANT).finditer(dock.text, dock.body_start)
    is_mixed = is_appeal or dock.words.search(SHE, dock.body_start)
    for match in islice(matches, None if dock.is_shared else FIRST_PARTIES):
        if len(words) == len(dock.names) and not is_mixed:
            break
        if match["number"] and int(match["number"]) in dock.by_number:
            words.setdefault(dock.by_number[int(match["number"])], []).append(match)
        elif dock.is_shared and match[0] in dock.by_gender:
            words.setdefault(dock.by_gender[match[0]], []).append(match)
        elif not dock.is_shared and not match["number"]:
            words.setdefault(dock.names[0], []).append(match)
    # The masculine plural covers women too, but a court that has one before it calls her "the defendant".
    all_of_them = dock.text.find(DEFENDANTS, dock.body_start) if len(words) < len(dock.names) else -1
    if all_of_them >= 0 and "נאשמת" not in dock.text and 'בע"מ' not in dock.text[: dock.body_start]:
        yield Statement("sex", all_of_them, all_of_them + len(DEFENDANTS), "male", rank=-1)
    for name, own in words.items():
        # The more usual gender, or else the first.
        surplus = 2 * sum(map(_is_feminine, own)) - len(own)
        is_female = surplus > 0 if surplus else _is_feminine(own[0])
        if is_appeal and not dock.is_shared:
            # The State is feminine too, so a woman's appeal has two feminine parties and no masculine one.
            is_female = all(map(_is_feminine, own))
            if is_female and len({match[0] for match in own}) < 2:
                continue
        alike = [match for match in own if _is_feminine(match) == is_female]
        who = (name,) if dock.is_shared else EVERYONE
        if not (is_female and _is_company(dock, name, alike)):
            yield Statement("sex", *alike[0].span(), "female" if is_female else "male", who=who)
        elif dock.is_shared:
            yield from (
                Statement(ground, *alike[0].span(), None, who=who, rank=TOP_RANK) for ground in OF_PEOPLE
            )


def _is_company(dock: Dock, name: str | None, words: list[re.Match[str]]) -> bool:
    caption = dock.text[: dock.body_start].rpartition("נגד")[2]
    if dock.is_shared:
        lines = re.findall(rf"\n\.?{number_of(name)}\b.*", caption)
        caption = lines[-1] if lines else ""
    return 'בע"מ' in caption or any(
        COMPANY.search(dock.text, word.end(), word.end() + COMPANY_REACH) for word in words[:3]
    )


def birth_years(speakers: Speakers) -> list[Statement]:
    """Births that name no one go in order to the defendants who have none, if they are as many."""
    births = list(_births(speakers))
    unowned = [birth for birth in births if birth.who is EVERYONE and speakers.dock.is_shared]
    lacking = [name for name in speakers.dock.names if all(name not in (birth.who or ()) for birth in births)]
    for at, birth in enumerate(unowned):
        birth.who = (lacking[at],) if len(lacking) == len(unowned) else OUTSIDER
    return births


def _births(speakers: Speakers) -> Iterator[Statement]:
    text = speakers.text
    for pattern in (BIRTH, WAS_BORN):
        for match in speakers.words.finditer(pattern, 0):
            year = int(match[1])
            if PIVOT_YEAR <= year < EARLIEST_SHORT_YEAR:
                continue
            year += 0 if year > 99 else 2000 if year < PIVOT_YEAR else 1900
            start = word_start(speakers.text, match.start())
            lead = max(speakers.block_at(start)[0], start - BIRTH_REACH)
            is_named = start < speakers.body_start or THE_PARTY.search(text, lead, start)
            is_a_woman = text.startswith("ילידת", start) and not (
                speakers.is_appeal or "נאשמת" in text or text.endswith(HE_IS, 0, start)
            )
            # "defendants 1 and 3 were born in": any other plural is of strangers, or of several years.
            is_plural = text.startswith(BORN_PLURAL, start)
            are_others = is_plural and (
                text.find(DEFENDANTS, lead, start) < 0 or SECOND_YEAR.match(text, match.end())
            )
            is_passer_by = not (is_named or _is_of_one_known(speakers, lead, start))
            is_stranger = (
                is_passer_by
                or is_a_woman
                or are_others
                or STRANGER.search(text, lead, start)
                or _is_of_an_object(speakers, lead, start)
                or names_another(text[lead:start])
                or speakers.other_holder(start, match.end())
                or THE_VICTIM.match(text, match.end())
            )
            if EARLIEST_BIRTH < year < LATEST_BIRTH and not is_stranger and not speakers.is_precedent(start):
                who = speakers.owners(start, start)
                if is_plural:
                    who = who or tuple(speakers.dock.names)
                elif speakers.dock.is_shared and who != OUTSIDER and len(who or ()) != 1:
                    # One birth is one defendant's.
                    who = speakers.addressee(start, match.end())
                    who = who if who and len(who) == 1 else EVERYONE
                yield Statement("birth_year", start, match.end(), year, who=who, rank=int(bool(is_named)))


def _is_of_an_object(speakers: Speakers, lead: int, start: int) -> bool:
    found = OBJECT.search(speakers.text, lead, start) if start > speakers.body_start else None
    return bool(found and found["noun"] not in speakers.text[: speakers.body_start])


def _is_of_one_known(speakers: Speakers, lead: int, start: int) -> bool:
    """By a pronoun or the like, or by a name that the caption has."""
    words = speakers.text[lead:start]
    name = "".join(words.strip(" ,(-").split()[-1:])
    is_in_caption = len(name) > 2 and name in speakers.text[: speakers.body_start]
    return not name or is_in_caption or bool(OF_ONE_KNOWN.search(words))


def _is_feminine(party: re.Match[str]) -> bool:
    return bool(party["feminine"])
