"""The facts of an Israeli decision, which it tells before the reports, the arguments and the discussion."""

import math
import re
from collections.abc import Collection, Iterator, Sequence

from lawpipes.lang.facts import Fact, FactReader
from lawpipes.lang.he.circumstances import ASPECT_WEIGHTS, CIRCUMSTANCES, IMPLIED, PREMISES, VOIDING
from lawpipes.lang.he.number_words import WORDS, Role
from lawpipes.lang.he.order.parties import EVERYONE, find_mentions
from lawpipes.lang.he.sentences import split_sentences
from lawpipes.lang.he.statutes import DRUG_POSSESSION, FAMILY_OF
from lawpipes.lang.judgment import Judgment
from lawpipes.records import Offence

LONGEST_FACTS = 5_000
LONGEST_EXCERPT = 2_000
# A decision may mention the probation report or the arguments before it tells the facts.
SHORTEST_FACTS, LONGEST_PREAMBLE = 200, 1_200
# A deed is told.
# "on the day": ביום; "in that he held": בכך שהחזיק
TELLS_DEED = re.compile("ביום|בתאריך|בשעה|במועד|בחודש|במהלך|בכך ש|החזיק|גרם |על.פי ה?עובדות")
# But not a step of the trial.
# "a plea deal was presented": הוצג הסדר טיעון; "was filed": הוגש
PROCEDURE = re.compile(r"^.{0,60}?(?:הסדר|הוגש|הורשע|הרשעת|הוד[הו]\b|תוקן\b(?<!מתוקן))")
LONGEST_HEADING = 45
# "probation report": תסקיר שירות המבחן; "the parties' arguments": טיעוני הצדדים; "discussion": דיון והכרעה
LATER_HEADING = re.compile("תסקיר|טיעוני|טענות|דיון|ראיות|מתחם|חוות דעת|עדי אופי|דברי הנאש|עמדת|ערכים")
COUNSEL = '(?:ב"כ|באת? כו?ח|ה?סני?גור|התובע|התביעה|המאשימה|ההגנה)'
ARGUED = "(?:טע[נן]|טוע[נן]|עתר|עותר|הפנ[הת]|ביקש|הדגיש)"
# "counsel argued": ב"כ המאשימה טענה; "the report shows": מתסקיר שירות המבחן עולה
# "the protected value": הערך המוגן; "the defendant is 24, single": הנאשם בן 24, רווק
LATER_PART = re.compile(
    rf"^.{{0,40}}?(?:{COUNSEL}[^.]{{0,40}}{ARGUED}|{ARGUED}\w* {COUNSEL}"
    r"|שי?רות המבחן (?:התרשם|ציין|סקר|מסר|המליץ)|הנאשם,? (?:הוא |הינו )?כ?בן \d\d,? (?:רווק|נשוי|גרוש)"
    "|[מב]ה?תסקיר|בטיעוני|בשלב הטיעונים|ה?ער(?:ך|כים) ה(?:מוג[נן]|חברתי))"
)
# "imprisonment": מאסר; "a fine": קנס; "the range": מתחם העונש; "criminal appeal 123/20": ע"פ 123/20
SENTENCING = re.compile(r'מאסר|קנס|של"צ|עבודות ש|מתחם ה?ענ?ו?[נש]|ע"פ \d|(?:ת"פ|עפ"ג) .{0,60} נ\' ')
# "he fled, and when the defendant": ברח, וכשהנאשם
PREFIXES = re.compile(r"(?<= )ו?(?:כש|ש)?[בלמ]?ה?(?=[א-ת]{3})")
# Of a date in this century.
# "on 3 April 2021": ביום 3.4.21
YEAR = re.compile(r"[./]\d\d?[./](?:20)?([0-3]\d)\b")
ORDINALS = {"שלישי": 3, "רביעי": 4, "חמישי": 5, "שישי": 6, "שביעי": 7, "שמיני": 8, "תשיעי": 9, "עשירי": 10}
# "four offences": ארבע עבירות; "on 3 occasions": ב-3 הזדמנויות
SO_MANY = re.compile(" (?:פרטי )?(?:עבירות|אישומים|מקרים|הזדמנויות|עסקאות|אירועים|תיקים|כתבי)")
# "the fifth count": האישום החמישי; "count no. 5": אישום מס' 5
NTH_COUNT = re.compile(r"אישום (?:מס. ?)?ה?(\w+)")
# "robbery (attempt)": שוד (ניסיון); "robbery (aiding)": שוד (סיוע)
DERIVED = re.compile(r" \((?:ניסיון|סיוע|שידול)\)")
STATUTORY_GRAVITY = {crime.name: crime.gravity for crime in FAMILY_OF}
FINAL_LETTERS = dict(zip("ךםןףץ", "כמנפצ", strict=True))


class HebrewFacts(FactReader):
    example = "הנאשם הודה כי החזיק 5 גרם קוקאין."  # "admitted that he held 5 g of cocaine"
    circumstances = CIRCUMSTANCES
    premises = PREMISES
    voiding = VOIDING
    implied = IMPLIED
    aspect_weights = ASPECT_WEIGHTS
    # Possession of a drug, "not for own use" or "for own use"
    broader = dict.fromkeys(("החזקת סם שלא לצריכה עצמית", "החזקת סם לצריכה עצמית"), DRUG_POSSESSION.name)
    ngram = 5
    age_scale = 10
    # Israeli offences are broad: the weapon or drug, and what was done with it, tell cases apart.
    emphasis = FactReader.emphasis | {
        "offences": 0.25,
        "gravity": 0.45,
        "age": 0.15,
        "circumstances": 0.55,
        "amounts": 0.6,
    }

    def facts(self, judgment: Judgment) -> list[Fact]:
        found, size, is_told = [], 0, False
        for sentence, start, end in _opening(judgment):
            is_heading = len(sentence) <= LONGEST_HEADING and not sentence.endswith(".")
            if (LATER_HEADING if is_heading else LATER_PART).search(sentence):
                if size >= (SHORTEST_FACTS if is_told else LONGEST_PREAMBLE):
                    break
            elif not SENTENCING.search(sentence):
                found.append(Fact(sentence, start, end))
                size += len(sentence)
                is_told = is_told or bool(TELLS_DEED.search(sentence) and not PROCEDURE.search(sentence))
        return found

    def excerpt(self, judgment: Judgment) -> str | None:
        """That the report or the arguments start so soon tells of a simple case."""
        if len(judgment.text) > LONGEST_EXCERPT:
            return None
        return " ".join(each.text for each in _opening(judgment) if not SENTENCING.search(each.text))

    def named_in(self, sentence: str, names: Sequence[str]) -> Collection[str]:
        """By their numbers, so also those whom another decision sentences."""
        mentions = [mention.names or (EVERYONE,) for mention in find_mentions(sentence, 0, len(sentence))]
        found = {name for each in mentions for name in each}
        return () if EVERYONE in found else found

    def offence_key(self, offence: Offence) -> str:
        """An attempt or aiding, which the name has in brackets, is compared as a factor."""
        return DERIVED.sub("", offence.name)

    def standing(self, offence: str) -> float:
        return STATUTORY_GRAVITY.get(offence, 1)

    def year_told(self, facts: str) -> int | None:
        return max((2000 + int(year) for year in YEAR.findall(facts)), default=None)

    def scales(self, facts: str) -> dict[str, int]:
        """The number of counts, and the year: terms for weapons have risen steeply."""
        counts = [_count(facts[max(0, at.start() - 12) : at.start()]) for at in SO_MANY.finditer(facts)]
        most = max([1, *counts, *map(_count, NTH_COUNT.findall(facts))])
        return {
            "most counts": int(2 * math.log2(most)),
            "all counts": int(2 * math.log2(1 + sum(counts))),
            "year": ((self.year_told(facts) or 2000) - 2000) // 2,
        }

    def spelling(self, text: str) -> str:
        text = PREFIXES.sub("", super().spelling(f" {text} "))
        for final, plain in FINAL_LETTERS.items():
            text = text.replace(final, plain)
        return text


def _opening(judgment: Judgment) -> Iterator[Fact]:
    """The first sentences of the body."""
    if body := {section.label: section for section in judgment.sections}.get("body"):
        text = judgment.text[body.start : min(body.end, body.start + LONGEST_FACTS)]
        yield from (Fact(text[a:b], body.start + a, body.start + b) for a, b in split_sentences(text))


def _count(words: str) -> float:
    """The small number that they end with, or 0."""
    last = words.replace("-", " ").replace("(", " ").rpartition(" ")[2]
    if word := WORDS.get(last):
        return word.value if word.role in (Role.ONES, Role.TEN, Role.TENS) else 0
    return int(last) if last.isdecimal() and len(last) <= 2 else ORDINALS.get(last, 0)


FACTS = HebrewFacts()
