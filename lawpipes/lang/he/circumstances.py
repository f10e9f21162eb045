"""The circumstances by which Israeli lawyers compare cases: what was held, how, why, and how it was used.

Each name is the gloss of its cues. `FactReader.circumstances` says how cues are written.
"""

import re

from lawpipes.lang.facts import DEATH, NO_USE

# Not the gun that a magazine or cartridges are for: מחסנית לאקדח "a magazine for a pistol"
_OWN = r"(?<!ל{0})(?<!כדורי {0})(?<!מחסנית {0})(?<!מחסניות {0})(?<!של {0})"
_SAME_CLAUSE = r"[^.;]{0,45}?"
_SHOT = (
    r"יר[הו]\b(?<![בהלמ]יר.)",  # "fired", but not מהירה "fast" or בירה "beer"
    r"יריתי\b",
    r"לירות\b(?<!גל לירות)(?! קליע| כדור\b| תחמושת)",  # not a gun that is "able to fire a bullet"
    r"ירי(?:ות|יה)\b(?<!כלי יר...)(?! באזור מגורים)",  # "shots", but not in a charge's name
    r"ביצעו? ירי\b",
)
_AIMED = r"\b(?:לעבר|לכיוו?[ןנ]|ופגע|ברגל|בגופ|בראש)(?! מעלה| השמ)"
_ARMS = "נשק|אקדח|רובה|רובי |מקלע|מחסני|תחמושת|רימו[ןנ]|קליע|תבערה|מטע[ןנ]י? ה?חבלה"  # any weapon
_DRAWN = ("שלף", "כיוון (?:את|לעבר)", "מכוון", "מאיים", "איים על")
_THROWN = ("השלי[ךכ]", "להשליך", "זרק", "לזרוק", "ייד[הו]", "הפעיל", "הניח", "הצמיד")


def _gun(*names: str) -> str:
    return "|".join(name + _OWN.format(name) for name in names)


CIRCUMSTANCES = {
    "weapon": {
        "a pistol": _gun("אקדח"),
        "a submachine gun": 'תתי?[ -]{1,3}ה?מקלע|תמ"ק|קא?רלו|קא?רל גוסט|עוזי\\b',
        "a rifle": _gun("רובה", "רובים", "קלצ'ניקוב", "קלאצ'ניקוב", "קלשניקוב") + '|רוס"ר|רובי |נשק ארוך'
        "|נשק (?:מסוג|דמוי) .?(?:M.?16|M.?4|16.?M|תבור|גליל)",
        "a hunting or air gun": "רוב[הי] (?:ציי?ד|אוו?יר)|איירסופט",
        "a grenade": "רימו[ןנ]",
        "a stun grenade": r"רימו[ןנ]י? (?:יד )?(?:מסוג )?ה?(?:הלם|גז|סי?נוור|עשן)",
        "a fragmentation grenade": r"רימו[ןנ][^.;]{0,25}רסס",
        "explosives": r"מטע[ןנ]י? ה?(?:חבלה|צינור|נפץ)|חומרי? ה?נפץ|לבנו?ת ה?חבלה",
        "a petrol bomb": 'תבערה|בקת["]ב',
        "a knife": "סכין|אולר|דקר |דקירה",
    },
    "origin of the weapon": {
        "improvised or converted": r"מאולתר|הוסבו?\b|מוסב|הזנקה",
        "stolen": r"גנוב(?<!רכב גנוב)(?<![לי]גנוב)|שנגנב",
    },
    "state of the weapon": {
        "loaded": r"טעו(?:ן|נה|נים)\b(?<!לטעון)(?<!ר טעון)(?<!ר הטעון)|בהכנס|במצב .?הכנס|דרוך|בבית הבליעה"
        r"|בקנה|ב(?:תוכו|ו) מחסנית(?! ריקה)|דרך את",
        "with ammunition": "כדורים|כדורי |תחמושת|קליעים",
        "dismantled or faulty": "מפורק|לא תקין|אינו תקין|אינם תקינים|תקול",
    },
    "use of the weapon": {
        "shots at a person or property": "|".join(verb + _SAME_CLAUSE + _AIMED for verb in _SHOT),
        "shots fired": "|".join(_SHOT),
        "thrown or set off": "|".join(f"{verb}{_SAME_CLAUSE}(?:רימו[ןנ]|תבערה|מטע[ןנ])" for verb in _THROWN),
        "drawn or pointed": "|".join(f"{verb}{_SAME_CLAUSE}(?:אקדח|נשק|רובה)" for verb in _DRAWN),
        NO_USE: _ARMS,
    },
    "place": {
        "at home": "בבית(?:ו|ה|ם| הנאש| הורי| מגורי)(?! של ה?מתלונ)|מתחם ביתו"
        "|בדיר(?:תו|ה)|בחדרו|בחדר ה?שינה|בארון|בחצר|במחסן|מתחת למיט",
        "in a vehicle": "ברכב(?! לביצוע)|במכונית|בתוך ה?רכב|תא המטען|תא הכפפות|מושב הנהג|אופנוע|קטנוע",
        "on the person": "על גופו|במכנסי|בכיס[ ו]|בכיסי |מותניו|בחגורת|בתחתוני|בבגדיו|מתחת לחולצ",
        "hidden": "מוסלק|הסליק|הוסלק|מוסתר|הסתיר|הוסתר|החביא|מוחבא|הוחבא|הטמי[ןנ]|מוטמ[ןנ]|הוטמ[ןנ]",
        "across a border": 'גבול(?<!גת גבול) |נמל התעופה|נתב"ג|הבריח|הברחת|מהשטחים|לתוך שטח (?:מדינת )?ישראל',
    },
    "purpose": {
        "for sale": r"מכרו?\b(?<!-מכר)|למכור|מכירת|תמורת|בתמורה|עסק(?:ה|ת|אות)\b(?! ה?טיעון)|תיווך",
        "in a feud": "סכסוך|מסוכס|נקמה|לנקום|קטטה|ויכוח|עימות|להפחיד",
        "for self-defence": "הגנה עצמית|להגן על (?:עצמ|בני|בית|משפח|יושבי)",
        "at a celebration": "חתונ[הות]|חגיגה|חינה|תהלוכ",
        "for own use": "לצריכתו העצמית|לצריכה עצמית|לשימושו העצמי",
        "from a nationalist motive": "לאומני|טרור|פיגוע|התפרעות|הפר(?:ת|ות) ה?סדר|חמאס",
    },
    "conduct": {
        "an agent": "סוכ[ןנ](?<!מסוכ.)(?!ו[תי])",  # not מסוכן "dangerous"
        "a flight": "נמלט|להימלט|ברח |מנוסה|מרדף",
        "growing drugs": "מעבדה לגידול|הקמת מעבדה|הקים מעבדה|מעבדת סמים|שתילי|גידל |גידלו ",
        "through a messaging app": "טלגרם|טלגראס|וואטסאפ|ווטסאפ",
        "with others": "בצוותא|קשר קשר|קשרו |יחד עם אחר",
        "a break-in": "התפרץ|פרץ ל|התפרצו",
        "threats": "איים |איימו ",
    },
    "harm": {
        "an injury": "חבלה חמורה(?<!לחבלה חמורה)|חבלות|נפצע|שבר ב|אושפז",
        DEATH: "מותו|מותה|המנוח",
        "a child involved": "הקטינה|הקטין |קטינות",
        "a spouse or partner involved": "אשתו|בת זוגו|רעייתו|גרושתו|בת הזוג",
    },
}
# The others count 1.
ASPECT_WEIGHTS = {
    "origin of the weapon": 0.3,
    "state of the weapon": 0.6,
    "purpose": 0.7,
    "conduct": 0.3,
    "harm": 0.3,
}
# כדורים are "bullets" beside a weapon or a magazine, and else "pills".
PREMISES = {f"{aspect} of the weapon": _ARMS for aspect in ("origin", "state", "use")}
IMPLIED = {
    "a hunting or air gun": ["a rifle"],
    "a stun grenade": ["a grenade"],
    "a fragmentation grenade": ["a grenade"],
    "loaded": ["with ammunition"],
    "shots fired": ["loaded", "with ammunition", "drawn or pointed", NO_USE],
    "drawn or pointed": [NO_USE],
    "thrown or set off": [NO_USE],
    "shots at a person or property": ["shots fired"],
}
# Before a cue: a denial, or letters that are no prefix, as the ד of דירה (a flat) before ירה (fired).
# "was not": לא היה\x20; "the first letter of a flat": ד
VOIDING = re.compile(
    r"\b(?:[וש]?(?:לא|ללא|אינ[וה]|בלי|בלא) (?!כדין|רשות|היתר|רי?שיון)(?:\S+ )?\S*"
    r"|(?!ו?(?:כ?ש)?(?:[בלכמ]|מ?ה)?$)[א-ת]+)$"
)
