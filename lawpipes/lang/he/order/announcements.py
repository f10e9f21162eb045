"""The sentences in which a trial court may be pronouncing sentence."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from lawpipes.lang.he.order.wording import END, START, THE_DEFENDANT, WE, any_of, asides, cue, items, word
from lawpipes.lang.he.sieve import Sieve
from lawpipes.lang.he.wraps import LIST_MARKER
from lawpipes.lang.judgment import Extent


class Force(IntEnum):
    ITEM = 0  # only shaped like an item: "12 months' imprisonment."
    ORDER = 1  # "I order", "there shall be imposed"
    PROPOSAL = 2  # one judge of a panel
    SENTENCE = 3  # "I sentence"
    LIST = 4  # "... to the following punishments:"


class Announcement(NamedTuple):
    start: int  # of the court's own words within the sentence
    force: Force
    vouched: bool = False  # the whole sentence imposes, however it is worded


_DECIDES = "החלט(?:תי|נו)|מחליט(?:ה|ים|ות)?|ראי(?:תי|נו)|מצא(?:תי|נו)|רואה|מוצאת?|לי לנכון|הוחלט|אציע|מציעה?"
# The court speaking now. In the past tense these verbs tell of other cases.
# "I sentence": אני גוזרת; "we condemn": דנים אנו; "I have decided to impose": החלטתי להטיל
# "is hereby sentenced": נדון בזאת
PRONOUNCES = re.compile(
    f"{START}(?:ו|ש(?={WE}|ברוב))?"
    + any_of(
        # "I sentence", "I impose"
        f"(?:גוזר(?:ת|ים|ות)?|(?:מטיל|משית)(?:ה|ים|ות)?|[אנ](?:גזור|טיל|שית)){END}",
        # "I condemn"; without "I" it is past too
        rf"{WE} (?:\S+ )?ו?ד(?:ן|נה|נים|נות){END}|ד(?:ן|נה|נים) {WE}",
        rf"{WE} (?:\S+ ){{2,8}}?וד(?:ן|נה|נים) (?:את הנאש|אות)",  # "I accept the bargain and condemn him"
        # "I have decided to impose"
        rf"(?:{WE}|{_DECIDES}),? (?:(?!לא |שלא |אין |כי )\S+ ){{0,4}}?ו?ל"
        f"(?:גזור|הטיל|השית|דון את|דון אות[והם]){END}",
        # "I content myself with"
        r"מסתפק\w? (?:אני )?ב(?:הטלת|השתת|עונש של)",
        rf"{WE} מסתפק\w* (?=ב(?:\S+ ){{1,3}}?(?:חודשי|שנות) )",
        r"(?:החלטתי|החלטנו) (?:\S+ ){0,4}?ו?להסתפק|אסתפק בעונשים",
        # "I fine", "I send the defendant", "I set his punishment"
        rf"{WE} (?:קונס|שולח\w* את הנאש)",
        rf"(?:{WE} (?:מעמיד|קובע|קוצב)\w*|החלט(?:תי|נו) להעמיד) את "
        "(?:עונש[והם]|מאסר[וה]|תקופת המאסר|עונש המאסר)(?! .{0,40}מתח)",
        rf"{WE} (?:פוסק|קוצב)\w* (?:(?:ל|על )ה?נאש|ל[וה] )",  # "we hand down to the defendant"
        "(?:ברוב דעות|פה אחד),? ני?דון",  # "by a majority he is sentenced"
        # "is hereby sentenced", "is hereby imposed on"
        r"(?:ני?דו[ןנ]ה?|נשלחת?|נגזר(?:ים|ות)?|מו(?:טל|שת)(?:ים|ת)?(?= בז\w+ על )) בז(?:ה|את)",
    )
)
# "I oblige": אני מחייב; "there shall be imposed": יוטלו עליו; "it is right to impose": ראוי להשית
# "the defendant's punishment shall be": עונשו של הנאשם יהיה
ORDERS = re.compile(
    f"{START}ו?"
    + any_of(
        # "I hold that the defendant shall", "I order", "I oblige", "I activate"
        rf"(?P<court>{WE} (?:קובע\w* כי {THE_DEFENDANT} [ית]|מור[הי]|מחייב|מצוו|מעמיד|מפעיל|פוסל|מאריכ?)"
        r"|מחייב\w? אני)",
        "יושתו?|יוטלו?|ש?(?:מוטל|מושת)(?:ים|ת|ות)? (?!לפתח)|נגזר(?:ים|ות) ",  # "is hereby imposed"
        f"(?:(?<=דעות, )|(?<=דעות ))כי {THE_DEFENDANT} [ית]",  # "by a majority, that he shall"
        f"[ית]י?אסר {THE_DEFENDANT} לתקופה",  # "he shall be jailed for"
        f"נגזר (?:דינ|עונש[וה] של {THE_DEFENDANT})",  # "his sentence is passed"
        # "the defendant's punishment shall be", "our sentence is"
        rf"(?:עונש[וה]|דינ[וה]) של {THE_DEFENDANT},? (?:י(?:היה|הא|עמוד|ועמד)|הוא|נגזר|נקבע בז)"
        "|גזר די(?:ננו|ני) הוא",
        rf"י(?:היה|הא) (?:אי?פוא )?(?:עונש[וה] של|העונש) |העונש שיו(?:שת|טל) על {THE_DEFENDANT}",
        # "the term shall be"
        r"(?:תקופת|עונש(?= המאסר בפועל י\S+ על)) המאסר(?: בפועל)? [ית](?:היה|הא|עמוד|ועמד)",
        rf"{WE} קובע\w* את תקופת|הצו י(?:היה בהיקף|עמוד על)",
        r"[אנ]סתפק (?=ב(?:\S+ ){1,3}?(?:חודשי|שנות) )",  # "we shall be content with six months"
        # "it is right to impose", "there is no escape from imposing"
        "(?:(?:ראוי|מוצדק|נכון(?: יהיה)?|יש|ברירה אלא) |אין מנוס מ)ל(?:הטיל|גזור|השית|דון את הנאש)",
    )
)
# After the punishment: "and so we sentence": וכך אנו גוזרים; "and I impose it": ואני מטיל אותו על הנאשם
SO_ORDERS = re.compile(
    f"כך {WE} (?:גוזר|מחליט|קובע|פוסק|עוש|מור[הי])|(?:גוזר|מטיל|משית)\\w* אות[וםן] על"
    f"|(?:וז[הו] העונש ש|ואות[וםן] |ועונש זה ){WE} (?:גוזר|מטיל|משית)"
    rf"|ו{WE} (?:גוזר|מטיל|משית)\w* עלי[וה] (?:עונש|תקופה) ז[הו]|וכך (?:הוחלט|ייגזר|נגזר)"
)
# "there is no call to send him": אין מקום לשלוח אותו ל; "it is not right to impose": לא ראוי להטיל 3
NO_CALL_FOR = re.compile(word("אין|לא") + r" (?:מקום|הצדקה|צורך|ראוי|נכון) ל(?:\S+ ){1,4}\S*$")
_AS_FOLLOWS = "כ?דלקמן|כ?די?להלן|כלהלן|המפורטים (?:להלן|מטה)"
# "the following punishments": את העונשים הבאים:; "as follows": כדלקמן:; "here is the sentence": להלן גזר הדין
LIST_FOLLOWS = cue(
    # "the following punishments", but not "the punishment, I weighed the following circumstances"
    r"(?:עונשים|ענשים|ענישה|העונש|רכיבים|עונשי\w*),?"
    r"(?: (?!ה(?:נתונים|שיקולים|נסיבות|נימוקים|טעמים|דברים|תמונה))\S+){0,6}?"
    f" (?:הבאים|הבאה|{_AS_FOLLOWS}|ש?להלן|הם אלה){END}",
    rf"(?:{_AS_FOLLOWS}|(?<!ש)להלן|אלה) ?[:-]\w?$|אלה (?:\S+ )?העונשים ?:|דרכי הטיפול הבאות",
    r"להלן (?:\S+ )?(?:ה?עונש|גזר)",  # "here is the sentence"
)
ANY_ANNOUNCEMENT = Sieve(PRONOUNCES, SO_ORDERS, ORDERS, LIST_FOLLOWS)
FIRM_ANNOUNCEMENT = Sieve(PRONOUNCES, SO_ORDERS, LIST_FOLLOWS)
# What a list without a sentencing verb must be about.
# "his punishment": עונשו; "I decide": אני מחליט
ABOUT_SENTENCE = cue("עונש|טיפול|ענישה|ענשים|דינ[והם]|גזר|גזור|מחליט|מורה|להורות|קובע")
# "the range is as follows": המתחם הוא כדלקמן
THE_RANGE = cue("מתח[םמ]")
# "his punishment, within the range, is as follows": עונשו של הנאשם, בתוך מתחם הענישה, הוא כדלקמן
WITHIN_RANGE = cue("העונשים|עונש[והם] של|לגזור|להטיל|להשית|בתוך מתח|בגדרי")
# Just before the verb.
# "I do not": אינני\x20; "had I": לו הייתי\x20; "the law": החוק\x20
NOT_NOW = re.compile(
    word("לא|אינ(?:י|ני|נו)|אין|הייתי|היינו|היה|אם|(?<!בהתאם )לו|אילו|בטרם|החוק|המחוקק|הסעיף")
    + r" (?:[^\s,]+ ){0,2}$"
)
# "I propose to my colleagues": אציע לחבריי; "if my view is heard": אם דעתי תישמע
PROPOSES = cue("מציע|אציע|ממלי[ץצ]ה? לחבר|דעתי [תנ]י?שמע|תי?שמע דעתי|תתקבל דעתי")
# "by a majority": ברוב דעות; "the minority opinion": דעת המיעוט; "unlike my colleague": בשונה מחברי
DIVIDED = cue(
    "רוב דעות|דעת ה?(?:רוב|מיעוט)|(?:בשונה מ|בניגוד ל|שלא כ)(?:דעת |עמדת )?חבר",
    r"דעתי שונה|אי(?:ני|נני) (?:יכול\w? ל|מסכי)",
)
# "therefore, by a majority": אשר על כן, ברוב דעות
PANEL_DECIDES = cue("(?:על כן|לפיכך|סוף דבר|התוצאה|^הוחלט).{0,20}(?:ברוב דעות|דעת ה?רוב|פה אחד)")
MINORITY = "the judges disagree, and this may be the minority's sentence"
# The decision ends.
# "given today": ניתן היום; "given and announced in the presence of": ניתנה והודעה במעמד
CLOSING = re.compile(r"[<\s]{0,3}(?:ניתן|ניתנה|נתנה)(?: והודעה?)? (?:היום|בלשכ|ביום|בהי?עדר|בנוכחות|במעמד)")
# "it was said: a quotation opens": נאמר: "העונש
OPENING_QUOTE = re.compile(r'(?:^|[ :(])"(?! )')
# "a quotation closes": ראוי".
CLOSING_QUOTE = re.compile(f'"{END}')
# "b. A fine": ב. קנס; "8 months in prison": 8 חודשי מאסר; "the defendant shall pay": הנאשם ישלם
# "for the first charge, 9": בגין האישום הראשון - 9
ITEM_OPENING = re.compile(
    f"(?:{LIST_MARKER} ?)?"
    # whose it is: "defendant 1 (the company) -", "John Doe:"
    r"(?:(?:על )?ה?נאשמ?[םת] \d(?: \([^)]{1,30}\))? ?[:-] ?|(?![בה])\S+ \S+: (?=מאסר))?"
    + any_of(
        # its noun
        '[ול]?(?:עונש|עבודות|פיקוח|מאסר|קנס|פיצוי|תשלום|צו |של"[צץ]|שי?רות ל|התחייבות|פסיל|הפעלת)',
        r"(?:\S+ ){0,4}?ל?(?:חו?דשי?|שנ(?:ות|ת|תיים|ים|ה)|ימי|יום|שעות)\w{0,2} (?:\S+ ){0,2}?"  # its length
        '(?:מאסר|של"[צץ]|עבודות|שירות|בפועל|על[ -]תנאי)',
        r"(?:\S+ ){0,8}?(?:[ית](?:רצ[הו]|י?שא|שלם|שלמו|פצה|בצע|חתום|י?אסר)|ני?דון בז)",  # "he shall serve"
        # "for the first charge: 12 ..."
        r'(?:בגין|בשל|בתיק|בת"פ|על ה?עביר\w+|לאישום) .{0,90}?[:,-] ?(?:\d|(?:\S+ ){0,2}מאסר)',
    )
)
LONGEST_QUOTE = 600
LONGEST_NEGATION = 25
LOOK_BACK = 150
ENDING = 3_500
SHORTEST_DECISION = 300
SENTENCES_TO_FIRST_ITEM = 3


def find_announcements(text: str, sentences: Sequence[Extent], start: int) -> dict[int, Announcement]:
    """Those from `start` on, by the index of their sentence."""
    hits: dict[int, int] = {}  # where in each sentence a cue may first start
    for first, last in ANY_ANNOUNCEMENT.extents(text, start):
        opening = max(0, bisect_right(sentences, (first + 2, 0)) - 1)
        for index in range(opening, bisect_right(sentences, (last - 1, 0))):
            hits.setdefault(index, max(0, first - sentences[index][0]))
    found = {}
    for index, hit in hits.items():
        announcement = _announcement(text, *sentences[index], hit)
        if announcement and not (
            _is_quoted(text, announcement.start) or asides.BINDS_ANOTHER.match(text, announcement.start)
        ):
            found[index] = _confirmed(text, sentences, index, announcement)
    return found


def first_firm_line(text: str, start: int) -> int | None:
    """The first line from `start` on that may announce a sentence or a list."""
    for first, _ in FIRM_ANNOUNCEMENT.extents(text, start):
        return max(start, text.rfind("\n", 0, first + 1) + 1)
    return None


def find_bare_items(text: str, sentences: Sequence[Extent], body_start: int) -> dict[int, Announcement]:
    """The sentences of the ending that are shaped like items and stand in nobody else's list."""
    closings = (
        start
        for start, _ in sentences
        if start > body_start + SHORTEST_DECISION and CLOSING.match(text, start)
    )
    closing = next(closings, len(text))
    found = {}
    in_reported_list = False
    for index, (start, end) in enumerate(sentences):
        if not max(body_start, closing - ENDING) <= start < closing:
            continue
        if not ITEM_OPENING.match(text, start, end):
            in_reported_list &= text[start - 1] != "\n"
            in_reported_list |= text[end - 1] == ":" and (
                _is_reported_list(text[start:end]) or _is_quoted(text, end)
            )
        elif not (in_reported_list or _is_reported(text, start, end) or _is_quoted(text, start + 1)):
            found[index] = Announcement(start, Force.ITEM)
    return found


def _announcement(text: str, start: int, end: int, hit: int) -> Announcement | None:
    words = text[start:end]
    listing = LIST_FOLLOWS.search(words, hit)
    is_so = not listing and "מאסר" in words and SO_ORDERS.search(words, hit)
    term = is_so and items.TERM_WITH_LENGTH.search(words)
    if term and not (THE_RANGE.search(words) or NO_CALL_FOR.search(words, 0, term.start())):
        return Announcement(start, Force.SENTENCE, vouched=True)
    for verb in PRONOUNCES.finditer(words, hit):
        is_retold = verb[0].startswith("הוחלט") and asides.REPORTED.search(words, 0, verb.start())
        is_asked = asides.ASKS_TO.search(words, verb.start(), verb.end())
        if not (_is_denied(words, verb.start()) or is_retold or is_asked):
            is_list = listing or words[-1] in ":-" or _is_panels_term(words, verb.end())
            force = Force.LIST if is_list else Force.SENTENCE
            # "I order him to compensate ..., and sentence him to ..."
            earlier_order = ORDERS.search(words, hit, verb.start())
            opening = earlier_order if earlier_order and earlier_order["court"] and not listing else verb
            return Announcement(start + opening.start(), Force.PROPOSAL if PROPOSES.search(words) else force)
    order = ORDERS.search(words, hit)
    is_present = order and (order["court"] or (listing and order[0].startswith("מוטל")))
    lead = order.start() if order and is_present else 0
    if listing and ABOUT_SENTENCE.search(words):
        if _is_reported_list(words[max(lead, listing.start() - LOOK_BACK) : listing.end()]):
            return None
        verb_start = min(listing.start(), order.start() if order else end)
        return Announcement(start + verb_start, Force.PROPOSAL if PROPOSES.search(words) else Force.LIST)
    if (
        not order
        or _is_denied(words, order.start())
        or asides.REPORTED_LIST.search(words, lead, order.start())
    ):
        return None
    force = Force.LIST if words[-1] == ":" and "בז" in words else Force.ORDER
    if PANEL_DECIDES.search(words, 0, order.start()) and not asides.ANOTHER_VOICE.search(
        words, order.start()
    ):
        force = Force.LIST if _is_panels_term(words, order.start()) else max(force, Force.SENTENCE)
        return Announcement(start + order.start(), force, vouched=True)
    is_passive = order[0].endswith(" נגזר") or order[0].startswith(
        "נגזר עונש"
    )  # elsewhere that word tells of another case
    return Announcement(
        start + order.start(), Force.PROPOSAL if PROPOSES.search(words) else force, is_passive
    )


def _is_panels_term(words: str, verb: int) -> bool:
    """Like a list, it overrules the judges' own opinions."""
    return bool(PANEL_DECIDES.search(words, 0, verb) and items.TERM_WITH_LENGTH.search(words, verb))


def _confirmed(
    text: str, sentences: Sequence[Extent], index: int, announcement: Announcement
) -> Announcement:
    """Courts announce lists of reasons, statutes and precedents in the same words; those hold no items."""
    if announcement.force != Force.LIST or announcement.vouched or PRONOUNCES.match(text, announcement.start):
        return announcement
    end = sentences[index][1]
    colon = text.find(": ", announcement.start, end)
    after_colon = colon + 2 if colon >= 0 else end
    holds_item = any(
        (ITEM_OPENING.match(text, *each) or PRONOUNCES.search(text, *each) or ORDERS.search(text, *each))
        and not _is_reported(text, *each, reach=40)
        for each in [(after_colon, end), *sentences[index + 1 : index + 1 + SENTENCES_TO_FIRST_ITEM]]
    )
    return announcement if holds_item else announcement._replace(force=Force.ORDER)


def _is_denied(words: str, verb: int) -> bool:
    return bool(
        NOT_NOW.search(words, max(0, verb - LONGEST_NEGATION), verb)
        or asides.ASKS_THAT.search(words, max(0, verb - LOOK_BACK), verb)
    )


def _is_reported(text: str, start: int, end: int, reach: int = LOOK_BACK) -> bool:
    return asides.REPORTED.search(text, start, min(end, start + reach)) is not None


def _is_reported_list(words: str) -> bool:
    return bool(
        asides.REPORTED_LIST.search(words) or (THE_RANGE.search(words) and not WITHIN_RANGE.search(words))
    )


def _is_quoted(text: str, position: int) -> bool:
    lead = text[max(0, position - LONGEST_QUOTE) : position]
    line = lead.rpartition("\n")[2]
    opened = [match.end() for match in OPENING_QUOTE.finditer(line)]
    is_spoken = ":" in lead and asides.PARTY_SPEAKS.search(lead)
    return bool(is_spoken or (opened and not CLOSING_QUOTE.search(line, opened[-1])))
