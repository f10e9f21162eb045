"""The facts of an Israeli decision, which it tells before the reports, the arguments and the discussion."""

import re

from lawpipes.lang.facts import Fact, FactReader
from lawpipes.lang.he.sentences import split_sentences
from lawpipes.lang.he.statutes import DRUG_POSSESSION
from lawpipes.lang.judgment import Judgment

LONGEST_FACTS = 5_000
# A decision may mention the probation report or the arguments before it tells the facts.
SHORTEST_FACTS = 300
LONGEST_HEADING = 45
# "probation report": תסקיר שירות המבחן; "the parties' arguments": טיעוני הצדדים; "discussion": דיון והכרעה
LATER_HEADING = re.compile("תסקיר|טיעוני|טענות|דיון|ראיות|מתחם|חוות דעת|עדי אופי|דברי הנאש")
COUNSEL = '(?:ב"כ|באת? כו?ח|ה?סני?גור|התובע|התביעה)'
ARGUED = "(?:טע[נן]|טוע[נן]|עתר|עותר|הפנ[הת]|ביקש|הדגיש)"
# "counsel argued": ב"כ המאשימה טענה; "the report shows": מתסקיר שירות המבחן עולה
# "the protected value": הערך המוגן
LATER_PART = re.compile(
    rf"^.{{0,40}}?(?:{COUNSEL}[^.]{{0,40}}{ARGUED}|{ARGUED}\w* {COUNSEL}"
    "|מה?תסקיר|בטיעוני|ה?ער(?:ך|כים) ה(?:מוג[נן]|חברתי))"
)
# "imprisonment": מאסר; "a fine": קנס; "the range": מתחם העונש; "criminal appeal 123/20": ע"פ 123/20
SENTENCING = re.compile(r'מאסר|קנס|של"צ|עבודות ש|מתחם ה?ענ?ו?[נש]|ע"פ \d')
# "he fled, and when the defendant": ברח, וכשהנאשם
PREFIXES = re.compile(r"(?<= )ו?(?:כש|ש)?[בלמ]?ה?(?=[א-ת]{3})")
FINAL_LETTERS = dict(zip("ךםןףץ", "כמנפצ", strict=True))

CIRCUMSTANCES = {
    "weapon": {
        "a pistol": "אקדח",
        "a submachine gun": 'תת מקלע|תת-מקלע|תתי מקלע|תמ"ק|קרלו|קארלו|קרל גוסט|קארל גוסט|עוזי ',
        "an assault rifle": "רובה סער|רוס\"ר|M16|M-16|M 16|16M|16-M|M4|M-4|קלצ'ניקוב|קלאצ'ניקוב|קלשניקוב",
        "a hunting or air gun": "רובה ציד|רובה צייד|רובי ציד|רובה אוויר|רובה אויר",
        "an improvised or converted gun": "מאולתר|הוסב |הוסבו|הזנקה|איירסופט",
        "a grenade": "רימון|רימוני",
        "explosives": "מטען חבלה|מטעני חבלה|מטען צינור|חומר נפץ|חומרי נפץ|לבנת חבלה|לבנות חבלה",
        "a petrol bomb": "תבערה",
        "a knife": "סכין|אולר|דקר |דקירה",
    },
    "state of the weapon": {
        "loaded": " טעון | טעון,| טעון.|טעונה|בהכנס|ובו מחסנית|ובתוכו מחסנית|דרוך|בבית הבליעה",
        "with ammunition": "כדורים|כדורי |תחמושת|קליעים",
        "dismantled or faulty": "מפורק|לא תקין|אינו תקין|תקול",
        "stolen": " גנוב|הגנוב|שנגנב",
    },
    "place": {
        "at home": "בביתו|בביתה|בביתם|בבית הנאשם|בדירתו|בחדרו|בחדר השינה|בארון|בחצר|במחסן",
        "in a vehicle": "ברכב|במכונית|תא המטען|תא הכפפות|אופנוע|קטנוע",
        "on the person": "על גופו|במכנסיו|בכיס |בכיסו|בכיסי |מותניו|בחגורת|בתחתוני|בבגדיו",
        "hidden": "מוסלק|הסליק|מוסתר|הסתיר|הוסתר|החביא|מוחבא|הטמין|מוטמן",
        "across a border": 'גבול |נמל התעופה|נתב"ג|הבריח|הברחת',
    },
    "purpose": {
        "for sale": "מכר |למכור |מכירת|תמורת|בתמורה|עסקה|עסקת|תיווך",
        "in a feud": "סכסוך|נקמה|לנקום|קטטה",
        "for self-defence": "הגנה עצמית|להגן על",
        "at a celebration": "חתונה|חתונת|חגיגה",
        "for own use": "לצריכתו העצמית|לצריכה עצמית|לשימושו העצמי",
        "from a nationalist motive": "לאומני|טרור|פיגוע|התפרעות|כוחות הביטחון",
    },
    "conduct": {
        "shots fired": "ירה |ירו |יריות|ירייה|ביצע ירי",
        "an agent": "סוכן|סוכנת",
        "a flight": "נמלט|להימלט|ברח |מנוסה|מרדף",
        "growing drugs": "מעבדה לגידול|הקמת מעבדה|הקים מעבדה|מעבדת סמים|שתילי|גידל |גידלו ",
        "through a messaging app": "טלגרם|טלגראס|וואטסאפ|ווטסאפ",
        "with others": "בצוותא|קשר קשר|קשרו |יחד עם אחר",
        "a break-in": "התפרץ|פרץ ל|התפרצו",
        "threats": "איים |איימו ",
    },
    "harm": {
        "an injury": "חבלה חמורה|חבלות|נפצע|שבר ב|אושפז",
        "a death": "מותו|מותה|המנוח",
        "a child involved": "הקטינה|הקטין |קטינות",
        "a spouse or partner involved": "אשתו|בת זוגו|רעייתו|גרושתו|בת הזוג",
    },
}
# כדורים are "bullets" beside a weapon or a magazine, and else "pills".
PREMISES = {"state of the weapon": "נשק|אקדח|רובה|רובי |מקלע|מחסני|תחמושת|רימון|קליע"}


class HebrewFacts(FactReader):
    circumstances = CIRCUMSTANCES
    premises = PREMISES
    # A denial, such as לא "not"; or letters that are no prefix, as in מסוכן "dangerous" for סוכן "agent"
    voiding = re.compile(
        r"\b(?:[וש]?(?:לא|ללא|אינ[וה]|בלי|בלא) (?:\S+ )?\S*|(?!ו?(?:כ?ש)?(?:[בלכ]|מ?ה)?$)[א-ת]+)$"
    )
    # Possession of a drug, "not for own use" or "for own use"
    broader = dict.fromkeys(("החזקת סם שלא לצריכה עצמית", "החזקת סם לצריכה עצמית"), DRUG_POSSESSION.name)
    ngram = 5
    # Israeli offences are broad: the weapon or drug, and what was done with it, tell cases apart.
    emphasis = FactReader.emphasis | {"offences": 0.3, "gravity": 0.8, "circumstances": 0.45, "amounts": 0.5}

    def facts(self, judgment: Judgment) -> list[Fact]:
        parts = {section.label: section for section in judgment.sections}
        if "body" not in parts:
            return []
        start, end = parts["body"][:2]
        text = judgment.text[start : min(end, start + LONGEST_FACTS)]
        found, size = [], 0
        for first, last in split_sentences(text):
            sentence = text[first:last]
            is_heading = len(sentence) <= LONGEST_HEADING and not sentence.endswith(".")
            if (LATER_HEADING if is_heading else LATER_PART).search(sentence):
                if size >= SHORTEST_FACTS:
                    break
            elif not SENTENCING.search(sentence):
                found.append(Fact(sentence, start + first, start + last))
                size += len(sentence)
        return found

    def spelling(self, text: str) -> str:
        text = PREFIXES.sub("", super().spelling(f" {text} "))
        for final, plain in FINAL_LETTERS.items():
            text = text.replace(final, plain)
        return text


FACTS = HebrewFacts()
