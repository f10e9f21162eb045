"""The figures in the facts of a conviction: drugs and their weight, the sum taken, blood alcohol."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lawpipes.grounds import Drug
from lawpipes.lang.he.grounds.voices import Speakers
from lawpipes.lang.he.number_words import SHEKELS
from lawpipes.lang.he.order.wording.asides import CITES
from lawpipes.lang.he.quantities import find_quantities
from lawpipes.lang.he.wordings import any_wording
from lawpipes.rules.attribution import Statement

# A heading or an opening that leaves the facts behind.
# "the probation report": \nתסקיר שירות המבחן; "the parties' arguments": \nטיעוני הצדדים
AFTER_FACTS = re.compile(
    r"""\n(?:[^\n ]+ ){0,3}?[במה]{0,2}(?:תסקיר|טיעוני|טענות ה|ראיות (?:ה\S+ )?(?:לעונש|לעניין)|מתחם"""
    r"""|דיון(?=[\n:]| ו)|עתר|טענה? |סני?גור)"""
)
DRUG_NAMES = {
    "cannabis": "קא?נא?בי?ו?ס;מריחואנה;גראס",
    "hashish": "חשיש",
    "cocaine": "קוקאין;קראק",
    "heroin": "הי?רואין",
    "mdma": r"M\.?D\.?M\.?A;mdma;אקסט[אז]",
    "lsd": r"L\.?S\.?D",
    "ketamine": "קטמין;K(?i:etamine);ketamine",
    "methamphetamine": "מתא?מפטמין;M(?i:ethamphetamine);קריסטל",
    "amphetamine": "אמפטמין",
    "cathinone": "קא?תינון;כתינון;חגיגת;cath?inone;C(?i:ath?inone)",
    "opium": "אופיום",
    "methadone": "מתדון;אדולן",
    "buprenorphine": "בופרנו?ר?פין;סובוטקס;B(?i:uprenorphine)",
    "psilocybin": "פסילוצ;פטריות",
    "ghb": "G(?:HB|BL)",
    "synthetic_cannabinoid": "נייס ?גאי;NACA;naca;PB-22",
}
# "of the kind cocaine": מסוג קוקאין
DRUG, KINDS = any_wording((names, kind) for kind, names in DRUG_NAMES.items())
UNKNOWN_KIND = "other"
WEIGHT_UNITS = (
    # "grams": 4.5 גרם; "kg": 2 ק"ג
    re.compile(r"""ג(?:(?<![א-יל-ת]ג)ר(?:ם|מים|')|(?<=ק"ג)|(?<=ק''ג)|(?<=[ \d]קג)|(?<=\d ג)ר)(?![א-ת])"""),
    # "kilos": 2 קילו
    re.compile("קילו(?:גרם|גרמים)?(?![א-ת])"),
)
# In a list of weights, a laboratory's figure is in grams.
# "weighing 9.0673, ": במשקל 9.0673, קטמין
UNIT_LEFT_OUT = re.compile(
    r"(?:משקל (?:כולל )?(?:של )?|ם ו-)(\d{1,4}\.\d{2,4})(?=[,;]| נטו(?! [גק])| [ושמס])"
)
# The number before a unit, or several that share it: "4.5 and 3.2": 4.5 ו-3.2
NUMBERS = re.compile(
    r"""(?=[\d.])(?<![\d.])((?:\d[\d,]*\.\d+(?:, | ו-? ?)){0,6}(?:\d[\d,]*)?\.?\d+)"""
    r"""\.? ?(?:נטו )?(?:ק"|ק''|ק|קילו)?$"""
)
# "a number": 1,250.5
NUMBER = re.compile(r"\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d*[.,]?\d+")
SPELLED_REACH = 25
NUMBERS_REACH = 45
# "in all": בסך הכל; "of a total weight": במשקל כולל
TOTAL = re.compile(r"""סך[ -]ה?כו?ל|סה"כ|כולל|מצטבר""")
# What was only spoken of.
# "ordered": הזמין
NOT_HELD = re.compile(
    r"הזמי[ןנ]|סיכ[םמ]|סוכם|תיא[םמ]|ביקש|הציע|שאל|מעוניין|לרכוש|[יל]מכור|לקנות|יספק|מחיר|לכל |כל אח|בין \d"
    r"|עד $|אמרה? |עדכן|העלות"
)
# "his last conviction": הרשעתו האחרונה
EARLIER_CASE = re.compile("הרשעת[וה] ה(?:אחרונה|קודמת)|לחובת")
# "sold": מכר
SOLD = re.compile("מכר")
# "weighing about": במשקל כולל של כ-
WEIGHING = re.compile(r"משקל[^\d]{0,16}$")
# "and": 3 גרם וחשיש
NEXT_ITEM = re.compile("[,;]| ו")
# "explosive": נפץ
NO_DRUG = re.compile("נפץ|חבלה|זהב|טבק")
# "the Ordinance's presumption": החזקה שבפקודה; "the Schedule": התוספת
STATUTE = re.compile("פקודה|תוספת|מחוקק")
REACH = 110
MOST_WEIGHTS = 100
# Below this, in grams, two lots may well weigh the same.
LARGEST_DOSE = 20
# "on 5 occasions": ב-5 הזדמנויות
REPEATED = re.compile("הזדמנויות|פעמים|פעמיים|כל פעם")
EACH_TIME = "a weight may stand for each of several deals"
# "this weight includes": במשקל זה כלולה; "of which": מתוכם
INCLUDED = re.compile("כלול|מתוכ[םן]")
ROUGH = "the sum has a rough weight, which may only have been spoken of"
SAME = "a weight is given twice, and may be of one lot or of two"
# Before a weight that is only one side's, or that another replaced.
# "he claimed that": הנאשם טען כי; "the original indictment": בכתב האישום המקורי יוחס; "and not": ולא\x20
CLAIMED = re.compile(
    r"בטענה|לטענת|לגרסת|לשיטת|(?<![א-ת])[וש]?טע(?:ן|נה|נו) |האישום המקורי(?![^(]{0,8}\))"
    r"|(?:ולא|חלף) (?:במשקל (?:של )?)?(?:כ-)?$"
)
# Then the weight that was charged is a claim too.
# "I found that he held only": קבעתי כי החזיק רק; "was proved, ... alone": הוכחו 9 גרם בלבד
ONLY_PROVEN = re.compile(r"(?:קבעתי|מצאתי|הוכח|נקבע|הוסכם).{0,90}?(?: רק| בלבד)")
# "charged him with": ייחס לו; "it was alleged": נטען
CHARGED = re.compile("(?<!ת)ייחס|יוחס|נטען|הואש[םמ]")
DISPUTED = "a weight that was disputed or amended is left out"

# "worth": בשווי; "stole": גנב; "by deceit": במרמה
TAKEN = re.compile(
    r"שווי|שערכ|בערך של|גנב|נטל[הו]? (?!ידי)|שדד|במרמה|שוחד|לכיסו|המס\b|מס (?:בסך|תשומות|עסקאות)"
)
# "damage": נזק; "a fine": קנס
NOT_TAKEN = re.compile(r"(?:נזק|קנס|פיצוי|תמורת|בתמורה|התחייבות)[^,.]{0,40}$")
# "160 mg of alcohol in 100 ml of blood": 160 מ"ג אלכוהול ב-100 מ"ל דם
BLOOD_ALCOHOL = re.compile(
    r"""(?<![\d.])(\d{2,3}(?:\.\d+)?) ?(?:מ"ג|מיליגרם)(?: אחוז| ?%|[^.\n]{0,30}?100 [^.\n]{0,20}דם)"""
)


class Weight(NamedTuple):
    start: int
    end: int
    grams: float
    kind: str
    is_total: bool
    is_measured: bool  # by a laboratory, and not as the dealers spoke of it


def facts_end(speakers: Speakers, conviction: int, order_start: int) -> int:
    heading = AFTER_FACTS.search(speakers.text, conviction, order_start)
    return heading.start() if heading else order_start


def drugs(speakers: Speakers, end: int, order_start: int) -> Iterator[Statement]:
    """From the facts, or else the first sentence of the reasons that gives a weight."""
    weights = list(_weights(speakers, speakers.body_start, end))
    if not weights:
        later = (w for w in _weights(speakers, end, order_start) if _is_retold(speakers, w.start))
        if first := next(later, None):
            weights = list(_weights(speakers, *_whole_list(speakers, first.start)))
    kept, is_disputed = weights, False
    if weights[1:]:
        own = [weight for weight in weights if not _is_cited(speakers, weight.start)] or weights
        weights = _undisputed(speakers, own)
        is_disputed = {weight.grams for weight in weights} != {weight.grams for weight in own}
        kept = _counted_once(speakers, _without_summary(speakers, weights))
    grams = [weight.grams for weight in weights]
    for weight in kept:
        who = speakers.subject(weight.start)
        is_repeated = REPEATED.search(speakers.text, *speakers.sentence_at(weight.start))
        is_rough = not (
            weight.is_measured or WEIGHING.search(speakers.text, max(0, weight.start - 25), weight.start)
        )
        is_twice = len(kept) > 2 and weight.grams < LARGEST_DOSE and grams.count(weight.grams) > 1
        doubt = (
            EACH_TIME if is_repeated else ROUGH if is_rough and len(kept) > 1 else SAME if is_twice else None
        )
        doubt = DISPUTED if is_disputed else doubt
        yield Statement(
            "drugs", *weight[:2], [Drug(weight.kind, weight.grams)], who=who, part=True, doubt=doubt
        )
    weighed = {weight.kind for weight in kept}
    for match in DRUG.finditer(speakers.text, speakers.body_start, end) if not kept else ():
        if (kind := _kind(match)) not in weighed:
            weighed.add(kind)
            yield Statement("drugs", *match.span(), [Drug(kind, None)], part=True)


def _is_cited(speakers: Speakers, position: int) -> bool:
    """With no heading to end the facts, precedents follow them."""
    return bool(
        CITES.search(speakers.text, speakers.block_at(position)[0], position)
    ) and speakers.is_precedent(position)


def _undisputed(speakers: Speakers, weights: list[Weight]) -> list[Weight]:
    """All of them, if each is someone's claim."""
    text, sentences = speakers.text, {weight: speakers.sentence_at(weight.start) for weight in weights}
    proven = [
        weight
        for weight in weights[:MOST_WEIGHTS]
        if ONLY_PROVEN.search(text, max(sentences[weight][0], weight.start - REACH), weight.end + 12)
    ]

    def is_claimed(weight: Weight) -> bool:
        lead = max(sentences[weight][0], weight.start - 2 * REACH), weight.start
        is_cut = any(each.kind == weight.kind and each.grams < weight.grams for each in proven)
        return bool(CLAIMED.search(text, *lead) or (is_cut and CHARGED.search(text, *lead)))

    return [weight for weight in weights if not is_claimed(weight)] or weights


def _whole_list(speakers: Speakers, position: int) -> tuple[int, int]:
    """The sentence, and the items that follow it after semicolons."""
    start, end = speakers.sentence_at(position)
    for _, item_end in speakers.sentences[speakers.sentence_index(position) + 1 :]:
        if speakers.text[end - 1] != ";":
            break
        end = item_end
    return start, end


def _is_retold(speakers: Speakers, position: int) -> bool:
    if STATUTE.search(speakers.text, *speakers.sentence_at(position)):
        return False
    return not (speakers.follows_precedent(position) or speakers.is_precedent(position))


def _kind(match: re.Match[str]) -> str:
    return KINDS[(match.lastindex or 0) - 1]


def _weights(speakers: Speakers, start: int, end: int) -> Iterator[Weight]:
    text = speakers.text
    kind, previous_end = UNKNOWN_KIND, start
    units = [unit for cue in WEIGHT_UNITS for unit in cue.finditer(text, start, end)]
    units += speakers.words.finditer(UNIT_LEFT_OUT, start, end)
    for unit in sorted(units, key=re.Match.end):
        if unit.start() < previous_end:
            continue
        sentence_start, sentence_end = speakers.sentence_at(unit.start())
        lead = max(sentence_start, previous_end, unit.start() - REACH)
        scale = 1 if unit[0].startswith("גר") else 1000
        if unit.re is UNIT_LEFT_OUT:
            at, values, scale = unit.start(1), [_value(unit[1])], 1
        elif digits := NUMBERS.search(text, max(lead, unit.start() - NUMBERS_REACH), unit.start()):
            at, values = digits.start(), [_value(number) for number in NUMBER.findall(digits[1])]
        else:
            spelled = find_quantities(text, max(lead, unit.start() - SPELLED_REACH), unit.start())
            if not spelled or spelled[-1].unit or spelled[-1].end < unit.start() - 3:
                continue
            at, values = spelled[-1].start, [spelled[-1].value]
        following = DRUG.search(text, unit.end(), min(sentence_end, unit.end() + 35))
        is_named_after = following and not NEXT_ITEM.search(text, unit.end(), following.start())
        if following and is_named_after:
            kind = _kind(following)
        elif named := list(DRUG.finditer(text, max(previous_end, at - 2 * REACH), at)):
            kind = _kind(named[-1])
        previous_end = following.end() if following and is_named_after else unit.end()
        if INCLUDED.search(text, lead, at) or NO_DRUG.search(text, max(lead, at - 40), unit.end() + 12):
            continue
        if EARLIER_CASE.search(text, sentence_start, at):
            continue
        is_net = "נטו" in text[at - 12 : unit.end() + 8]
        for value in values:
            is_measured = is_net or not (value * 2).is_integer()
            if is_measured or not NOT_HELD.search(text, max(sentence_start, at - REACH), at):
                is_total = bool(TOTAL.search(text, lead, at))
                yield Weight(at, unit.end(), round(value * scale, 6), kind, is_total, is_measured)


def _value(number: str) -> float:
    is_grouped = "." in number or len(number.rpartition(",")[2]) == 3
    return float(number.replace(",", "" if is_grouped else "."))


def _without_summary(speakers: Speakers, weights: list[Weight]) -> list[Weight]:
    """Without a last sentence that sums up, by kind, the weights before it."""
    opening = speakers.sentence_at(weights[-1].start)[0] if weights else 0
    parts = [weight for weight in weights if weight.start < opening]
    summed = [weight.grams for weight in weights[len(parts) :]]
    is_summary = len(parts) > len(summed) > 1 and _is_near(sum(w.grams for w in parts), sum(summed), 0.001)
    return parts if is_summary else weights


def _counted_once(speakers: Speakers, weights: list[Weight]) -> list[Weight]:
    """Without a weight that is told again, one that rounds another, and a total beside its parts."""
    kept: list[Weight] = []
    for weight in weights[:MOST_WEIGHTS]:
        equals = [w for w in kept if w.grams == weight.grams]
        equals = [w for w in equals if w.is_measured or w.start >= speakers.block_at(weight.start)[0]]
        if equals and not _is_next_sale(speakers, equals[-1], weight):
            continue
        if not weight.is_measured and any(
            w.is_measured and _is_near(w.grams, weight.grams, 0.1) for w in weights
        ):
            continue
        kept.append(weight)
    for total in sorted(kept, key=lambda weight: -weight.grams):
        index = kept.index(total)
        for run in (kept[:index][::-1], kept[index + 1 :]):
            parts = 0.0
            for count, part in enumerate(run, 1):
                parts += part.grams
                if (
                    count > 1
                    and _is_near(parts, total.grams, 0.03 if total.is_total else 0.001)
                    and total in kept
                ):
                    kept.remove(total)
    return kept


def _is_next_sale(speakers: Speakers, earlier: Weight, later: Weight) -> bool:
    """Ready-made doses weigh the same, to a hundredth of a gram."""
    sentences = {speakers.sentence_at(weight.start) for weight in (earlier, later)}
    is_dose = later.grams < LARGEST_DOSE and later.grams == round(later.grams, 2)
    return is_dose and len(sentences) > 1 and all(SOLD.search(speakers.text, *each) for each in sentences)


def _is_near(one: float, other: float, share: float) -> bool:
    return abs(one - other) <= share * other


def amounts(speakers: Speakers, end: int) -> Iterator[Statement]:
    """Sums in shekels that the facts say were taken. One that is called a total wins."""
    text, seen = speakers.text, set()
    sentences = dict.fromkeys(
        speakers.sentence_at(m.start()) for m in TAKEN.finditer(text, speakers.body_start, end)
    )
    for start, stop in sentences:
        for money in find_quantities(text, start, stop):
            lead = max(start, money.start - REACH)
            if money.unit != SHEKELS or money.value in seen or NOT_TAKEN.search(text, lead, money.start):
                continue
            if TAKEN.search(text, lead, money.start):
                seen.add(money.value)
                is_total = bool(TOTAL.search(text, max(lead, money.start - 40), money.start))
                who = speakers.subject(money.start)
                doubt = "several sums were added up" if len(seen) > 1 else None
                yield Statement("amount", *money[:3], who=who, part=True, rank=is_total, doubt=doubt)


def blood_alcohol(speakers: Speakers, end: int) -> Iterator[Statement]:
    """A breath test, which most Israeli cases have, measures no blood and is left out."""
    if speakers.text.find("אלכוהול", speakers.body_start, end) >= 0:
        for match in BLOOD_ALCOHOL.finditer(speakers.text, speakers.body_start, end):
            yield Statement("blood_alcohol", *match.span(), float(match[1]))
