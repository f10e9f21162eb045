"""The prison term that the prosecution asks for, or that the parties agreed."""

import math
import re
from collections.abc import Iterator

from lawpipes.lang.he.grounds.bounds import Range
from lawpipes.lang.he.grounds.holders import is_for_another
from lawpipes.lang.he.grounds.lengths import Length, is_served, plain
from lawpipes.lang.he.grounds.voices import DEFENDANTS_ITEM, LONGEST_LIST, Speakers
from lawpipes.rules.attribution import EVERYONE, OUTSIDER, Statement, Voice, Who
from lawpipes.rules.findings import CONFLICT

ASKS = re.compile(
    # "petitioned": עתרה; "will petition": תעתור; "its petition": עתירתה
    "ע(?:תר|תור|ותר|תיר)"
    # "asked": ביקשה; "asks": מבקשת
    "|ביקש|מבקש|תבקש| בקשה (?:המאשימה|לה|לגזור)|בקשת[וה]? (?:המאשימה|התביעה|ל)"
    # "will limit itself": תגביל עצמה; "will be content with": תסתפק; "demanded a sentence": דרשה עונש
    "|גביל|סתפק|דרשה "
    # "to set his sentence at": להעמיד את עונשו על
    "|עמיד את (?:ה?עונש|תקופת)"
    # "to impose": להטיל; "shall be imposed": יוטל; "will argue": תטען
    "|להטיל|יוטל|תטען|יטען|להטלת|הטלת(?:(?<= מחייב הטלת)|(?<= מחייבת הטלת))|להשית|יושת"
    # "to sentence": לגזור; "shall be sentenced": ייגזרו; "will serve": ירצה
    "|לגזור|יגזו?ר|ירצה|יידון"
    # "the fitting sentence is": העונש המתאים הוא
    "|עונש (?:ראוי|הראוי|המתאים|ההולם(?<!מתחם העונש ההולם)(?<!מתחם עונש ההולם)(?! נע))"
    # "the bargain included a term": ההסדר כלל עונש; "it was agreed": הוסכם
    "|סדר (?:הטיעון כו?לל|כו?לל)|סכם|סכימו"
    # "the prosecution recommended": המאשימה המליצה
    "|מליצ(?:ה (?:המאשימה|התביעה)|(?<=מה המליצ)|(?<=עה המליצ)|(?<=ימליצ))"
    # "the prosecution's position is": עמדת המאשימה היא
    "|עמדת(?<! לעמדת)(?<! כעמדת) (?:המאשימה|התביעה) (?:היא|הי?נה|היי?תה|ל)"
)
# "imprisonment": מאסר; "service work": עבודות שירות
PRISON = re.compile(r"""מאסר|עבודות|ע"ש|עב"ש|בפועל|עליו|על הנאשמ?[םת] (?:\d+ חו|צריך)|לצד ענישה""")
# After the talk of a range, these turn to the term itself.
# "and to impose on him": ולהשית עליו; "and asked for a sentence": ועתרה לעונש
IMPOSES = re.compile(
    r"(?:(?:\bו|(?:ביקש|עתר|מבקש|עותר)[הת]? )(?:להשית|להטיל|לגזור)|עתרה? לעונש)"
    r"(?:(?!מתח|כל אישום|כל אח)[^.;])*$"
)
# "of not less than": שלא יפחת מ-
AT_LEAST = re.compile(
    r"(?:[יתו]פחת|פחות|למעלה|העולה על|לפחות) ?(?:מ|מאשר)?(?:(?:מאסר|עונש|תקופה)(?: \S+){0,3})?[ -]{0,3}$"
)
# "in prison at the least": מאסר לכל הפחות
OR_MORE = re.compile("(?: מאסר)?(?: בפועל)?,? (?:לכל הפחות|לפחות)")
# A term that is not the one asked for.
# "to activate": להפעיל את המאסר בן; "who served": ריצה; "his accomplice was sentenced": נדון
OTHER_TERM = re.compile(
    r"(?:הפעל|הפעיל|יופעל|ריצה|מרצה|ני?דון|נשפט|נגזר|הוטל|הושת|תלוי|(?<!ל)קבוע|(?<!לעונש )מי?רבי"
    r"|מזערי|מינימ|החזיק"
    r"|(?<!ל)העמיד את|בצד|לצד[הו]|מתוכ[וםן]|בחופף(?= $)|היה מקום)(?:, כאמור,|, כזכור,)?[^,;]{0,45}$"
)
# "if": אם התסקיר יהיה חיובי
IF = re.compile(r"(?<![א-ת])[וש]?(?:אם|במידה ו\S*|ככל ש\S*|היה ו\S*) ")
# Not the sum with an activated term.
# "an overall sentence": עונש כולל של
IN_ALL = re.compile(r"(?:עונש|מאסר)(?: \S+){0,2} כולל(?: \S+){0,4} ?\S{0,3}$")
# "life imprisonment": מאסר עולם
LIFE = re.compile("מאסר עולם")
# The start of a range that was not read.
# "of service work and up to": עבודות שירות ועד
OPENS_RANGE = re.compile(r"[^,.]{0,25}ועד")
# What is fitting for such cases, and not for this one.
# "it was held": נקבע; "even where": גם כאשר
IN_GENERAL = re.compile("נקבע|נפסק|גם כאשר|[הב]פסיקה|עניין [א-ת]+, ")
# "for the first count": בגין האישום הראשון; "for each count": עבור כל אישום
FOR_ONE_COUNT = re.compile(
    r"[^,.]{0,22}?(?:בגין|בשל|עבור|ל)(?: ?כל (?:אישום|תיק|אח)| (?:ה?אישום|תיק|עבירת) )"
)
# "at first": תחילה; "originally": במקור
AT_FIRST = re.compile(r"\b[וש]?(?:ב?תחילה|מלכתחילה|במקור|המקורית)\b")
# "but": , אך; "now": כעת
AT_LAST = re.compile(r"\b[וש]?(?:אך|אולם|אבל|כעת|עתה|כיום|לבסוף|בהמשך)\b")
# "changed its position": שינתה את עמדתה; "went back on it": חזרה בה; "its updated request": עתירתה המעודכנת
REVISED = re.compile(
    r"(?:שינתה|עדכנה|תיקנה|מיתנה|ריככה) (?:\S+ ){0,2}(?:עמדת|עתירת)|חזרה בה|ת[הו] (?:המעודכנת|העדכנית)"
)
ONE_COUNT = "the request may be for only one of the counts"
# Ranks, above that of a range or a conditional request
FITTING, ASKED, IN_SUM = 1, 2, 3


def asking_sentences(speakers: Speakers, end: int) -> dict[int, int]:
    """Where the verb of asking stands, by the index of its sentence. A list's items share their verb."""
    text, sentences = speakers.text, speakers.sentences
    asking: dict[int, int] = {}
    for at in map(re.Match.start, speakers.words.finditer(ASKS, speakers.body_start, end)):
        asking.setdefault(speakers.sentence_index(at), at)
    for index in [index for index in asking if text[sentences[index][1] - 1] == ":"]:
        for item, (start, _) in enumerate(sentences[index + 1 : index + LONGEST_LIST], index + 1):
            if start < end and (item == index + 1 or DEFENDANTS_ITEM.match(text, start)):
                asking.setdefault(item, start)
    return asking


def life_requests(speakers: Speakers, asking: dict[int, int]) -> Iterator[Statement]:
    for life in speakers.words.finditer(LIFE, speakers.body_start):
        at = life.start()
        verb = asking.get(speakers.sentence_index(at), at)
        is_added_to = "צטבר" in speakers.text[max(verb, at - len("יצטבר לעונש של ")) : at]
        if verb < at and not is_added_to and speakers.voice_at(at) == Voice.PROSECUTION:
            yield request(speakers, *life.span(), [math.inf, math.inf], ASKED)


def term_requests(
    speakers: Speakers, verb: int, lengths: list[Length], ranges: list[Range]
) -> Iterator[Statement]:
    text = speakers.text
    is_fitting = text.startswith("עונש ", verb)
    if is_fitting and IN_GENERAL.search(text, speakers.sentence_at(verb)[0], verb):
        return
    for length in lengths:
        if length.kind != "months" or length.start < verb:
            continue
        if any(start <= length.start < end for start, end, _ in ranges):
            continue
        if OPENS_RANGE.match(text, length.end) or not is_served(text, length):
            continue
        lead = max(verb, length.start - 60)
        if OTHER_TERM.search(text, lead, length.start) or not PRISON.search(text, lead, length.end + 20):
            continue
        if speakers.voice_at(length.start) == Voice.PROSECUTION:
            months = plain(length.value)
            is_open = AT_LEAST.search(text, lead, length.start) or OR_MORE.match(text, length.end)
            is_conditional = IF.search(text, speakers.sentence_at(verb)[0], length.start)
            rank = IN_SUM if IN_ALL.search(text, lead, length.start) else FITTING if is_fitting else ASKED
            rank = 0 if is_conditional else rank
            found = request(speakers, length.start, length.end, [months, None if is_open else months], rank)
            found.doubt = ONE_COUNT if FOR_ONE_COUNT.match(text, length.end) else found.doubt
            yield found


def request(speakers: Speakers, start: int, end: int, bounds: list[float | None], rank: int) -> Statement:
    opening = speakers.sentence_at(start)[0]
    lead = speakers.text[opening:start]
    who = OUTSIDER if is_for_another(lead) else _owners(speakers, start, end)
    if REVISED.search(lead):
        rank += IN_SUM
    elif AT_FIRST.search(lead) and not AT_LAST.search(lead):
        return Statement("requested", start, end, bounds, who=who, rank=-1, doubt=CONFLICT)
    return Statement("requested", start, end, bounds, who=who, rank=rank)


def _owners(speakers: Speakers, start: int, end: int) -> Who:
    """An accomplice who was named sentences ago has no claim to a range."""
    who = speakers.addressee(start, end)
    if who == OUTSIDER and speakers.owners(*[speakers.sentence_at(start)[0]] * 2) == OUTSIDER:
        return EVERYONE
    return who
