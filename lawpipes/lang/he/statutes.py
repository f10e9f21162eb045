"""Israeli offences: how courts name them, where the statutes define them, and how grave they are."""

import re
from typing import NamedTuple

from lawpipes.lang.he.wordings import any_wording
from lawpipes.records import Family
from lawpipes.rules.crimes import Crime

PENAL = "חוק העונשין"  # the Penal Law
OLD_CODE = "פקודת החוק הפלילי"  # the Criminal Code Ordinance of 1936, which numbered its sections otherwise
DRUGS = "פקודת הסמים המסוכנים"  # the Dangerous Drugs Ordinance
TRAFFIC = "פקודת התעבורה"  # the Traffic Ordinance
ENTRY = "חוק הכניסה לישראל"  # the Entry into Israel Law


class Law(NamedTuple):
    cue: str  # how its title begins, after "the Law of" or "the Ordinance of"
    title: str
    family: Family
    gravity: float  # of an offence under it that CRIMES does not list


def _crime(name: str, gravity: float, sections: str, wordings: str = "", law: str = PENAL) -> Crime:
    """רישא and סיפא are a section's first and last limb. `wordings` are as `any_wording` takes them."""
    return Crime(name, gravity, sections, wordings, law)


PENAL_LAW = Law("העונשין", PENAL, Family.OTHER, 0)
LAWS = (
    PENAL_LAW,
    Law("ה?סמים", DRUGS, Family.DRUGS, 3),
    Law("המאבק בתופעת השימוש", "חוק המאבק בתופעת השימוש בחומרים מסכנים", Family.DRUGS, 3),  # new drugs
    Law("ה?תעבורה", TRAFFIC, Family.TRAFFIC, 1),
    Law(
        "(?:ביטוח )?(?:כלי )?רכב מנועי|ביטוח רכב", "פקודת ביטוח רכב מנועי", Family.TRAFFIC, 0.5
    ),  # motor insurance
    Law("הכניסה", ENTRY, Family.IMMIGRATION, 1),
    Law("עובדים זרים", "חוק עובדים זרים", Family.IMMIGRATION, 1),  # foreign workers
    Law("למניעת הסתננות", "חוק למניעת הסתננות", Family.IMMIGRATION, 5),  # infiltration
    Law("כלי ה?יר", "חוק כלי היריה", Family.WEAPONS, 1),  # firearms
    Law("חומרי נפץ", "חוק חומרי נפץ", Family.WEAPONS, 3),  # explosives
    Law('מס ערך|ה?מע"מ', "חוק מס ערך מוסף", Family.FRAUD, 4),  # VAT
    Law("מס הכנסה", "פקודת מס הכנסה", Family.FRAUD, 4),  # income tax
    Law("המכס", "פקודת המכס", Family.FRAUD, 3),  # customs
    Law("איסור הלבנת", "חוק איסור הלבנת הון", Family.FRAUD, 4),  # money laundering
    Law("ניירות ערך", "חוק ניירות ערך", Family.FRAUD, 5),  # securities
    Law("כרטיסי חיוב", "חוק כרטיסי חיוב", Family.FRAUD, 2.5),  # debit cards
    Law("שירותי תשלום", "חוק שירותי תשלום", Family.FRAUD, 2.5),  # payment services
    Law("ל?מניעת הטרדה מינית", "חוק למניעת הטרדה מינית", Family.SEXUAL, 3),  # sexual harassment
    Law("ה?הגנה על הציבור מפני", "חוק הגנה על הציבור מפני ביצוע עבירות מין", Family.SEXUAL, 2),  # supervision
    Law(
        "למניעת העסקה של עברייני", "חוק למניעת העסקה של עברייני מין", Family.SEXUAL, 1
    ),  # sex offenders' jobs
    Law("ה?חוק הפלילי", OLD_CODE, Family.OTHER, 1),
    Law("ה?מכרות", "פקודת המכרות", Family.OTHER, 3),  # mines
    Law("ה?מאבק בטרור", "חוק המאבק בטרור", Family.OTHER, 5),  # counter-terrorism
    Law("ל?מניעת טרור", "פקודת מניעת טרור", Family.OTHER, 5),  # its forerunner
    Law("ה?הגנה \\(שעת", "תקנות ההגנה (שעת חירום)", Family.OTHER, 5),  # emergency regulations
    Law("ה?תכנון ו", "חוק התכנון והבנייה", Family.OTHER, 2),  # planning and building
    Law("רישוי עסקים", "חוק רישוי עסקים", Family.OTHER, 1.5),  # business licensing
    Law("המחשבים", "חוק המחשבים", Family.OTHER, 2),  # computers
    Law("הגנת הפרטיות", "חוק הגנת הפרטיות", Family.OTHER, 2),  # privacy
    Law("צער בעלי", "חוק צער בעלי חיים", Family.OTHER, 2),  # cruelty to animals
)

# Up to four words between the act and its object: החזקה ונשיאה של נשק "possession and carrying of a weapon"
_OF = r"[א-ת]{0,3}(?:[ ,/]{1,3}(?![בה]?(?:נשק|סם|סמים|סכין)\b)[א-ת]{2,8}){0,4}?[ ,/]{1,3}[בה]{0,2}"
# Only looked at, so that each act in such a list is found.
_WEAPON = rf"(?={_OF}(?:נשק|אקדח|רובה))"
_DRUG = rf"(?={_OF}(?:סם|סמים|קנא?בי?ו?ס|קוקאין|הרואין|חשיש)\b)"
# S. 13 is headed "export, import, trade and supply", and a charge of plain dealing often recites that.
_SECTION_13 = r"יבוא(?<!נשק \(יבוא)[^.\n]{0,12}מסחר;יצוא[^.\n]{0,12}מסחר"

# "Weapons offences" and "possession of a drug" give way to a more exact offence under their section.
WEAPONS_OFFENCE = _crime("עבירות בנשק", 7, "144", "עבירות ב?נשק;עבירה בנשק;עבירת נשק")
SEX_OFFENCES = _crime("עבירות מין", 10.9, "", r"עבירו?ת מין(?! ב(?:משפחה|תוך|ידי))\b")
DRUG_POSSESSION = _crime("החזקת סם מסוכן", 6, "7", f"חזק{_DRUG}", DRUGS)
# The family of these two depends on the case. Wilfully endangering life on a road may be stone-throwing
# or a car chase, and a conspiracy may be to anything.
ENDANGERING_TRAFFIC = _crime("סיכון חיי אדם בנתיב תחבורה", 13, "332", "בנתיב תחבורה")
INCITEMENT = _crime("הסתה לאלימות או לגזענות", 5, "144ב 144ד2", "הסתה ל")  # to violence or to racism
CONSPIRACY = _crime("קשירת קשר", 0.4, "499", "קשירת קשר;קשר לפשע;קשר לביצוע")
ATTEMPTED_MURDER = _crime("ניסיון לרצח", 26, "305", "ניסיון ל?רצח;נסיון ל?רצח")

# Where two wordings overlap, the one that starts first wins, and then the one listed first.
CRIMES = {
    Family.HOMICIDE: (
        ATTEMPTED_MURDER,
        _crime("רצח", 40, "300 301א", r"רצח(?<!לשם רצח)\b;רצוח"),  # murder
        _crime("הריגה", 27, "298"),  # manslaughter
        _crime("המתה", 27, "301ב 301ג", "המתה ב(?:קלות|נסיבות של|אחריות)"),  # reckless or diminished killing
        _crime("גרימת מוות ברשלנות", 9, "304", "מוות ב(?:רשלנות|נהיגה)"),  # causing death by negligence
    ),
    Family.SEXUAL: (
        _crime("אינוס", 25, "345", r"אינוס;אונס\b"),  # rape
        _crime("מעשה סדום", 25, "347", "סדום"),  # sodomy
        _crime(
            "עבירות מין במשפחה", 24, "351", "מין במשפחה;מין בתוך המשפחה;מין בידי אחראי;גילוי עריות"
        ),  # sex offences within the family
        _crime(
            "בעילה אסורה",
            11,
            "346 347א 347ב",
            "בעילה אסורה;בעילות אסורות;בעילת קטינ;בעילה שלא כדין;יחסי מין בין מטפל",
        ),  # unlawful intercourse
        _crime("מעשה מגונה", 11, "348 349", "מעשה מגונה;מעשים מגונים;מעשי מגונה;תקיפה מגונה"),  # indecent act
        SEX_OFFENCES,
        _crime("הטרדה מינית", 4, "", "הטרדה מינית;הטרדות מיניות"),  # sexual harassment
        _crime("פרסום או החזקה של חומר תועבה", 4, "214", "תועבה"),  # obscene material
        _crime(
            "סרסרות לזנות", 7, "199 201 202 203 203א 203ב", "סרסרות;לשם זנות;עיסוק בזנות;מעשה זנות"
        ),  # procuring
        _crime("קבלת שירות מיני מקטין", 5, "203ג", "זנות (?:של |מ)קטי"),  # paying a minor for sex
        _crime("החזקת מקום לזנות", 4, "204 205 205א 205ג", "מקום לשם זנות;בית בושת"),  # keeping a brothel
    ),
    Family.DRUGS: (
        _crime(
            "סחר בסם מסוכן",
            12,
            "13",
            f"סחר{_DRUG};מכיר{_DRUG};ספק{_DRUG};עסקה אחרת{_DRUG};{_SECTION_13}",
            DRUGS,
        ),  # dealing
        _crime("ייבוא או ייצוא של סם מסוכן", 12, "", f"יבוא{_DRUG};יצוא{_DRUG}", DRUGS),  # import, export
        _crime("תיווך בסם מסוכן", 12, "14", f"תיווך{_DRUG}", DRUGS),  # brokering
        _crime("הדחת קטין לסמים", 12, "21", "הדחת קטי", DRUGS),  # inducing a minor
        _crime(
            "גידול או ייצור של סם מסוכן", 12, "6", f"גידול{_DRUG};גידל [^.]{{0,25}}?שתי?לי;יצור{_DRUG}", DRUGS
        ),  # growing, making
        # possession other than for own use, and for own use
        _crime("החזקת סם שלא לצריכה עצמית", 10, "7רישא", "שלא לצריכ;שלא לשימוש עצמי;שלא לשימושו", DRUGS),
        _crime(
            "החזקת סם לצריכה עצמית", 2.55, "7סיפא", "לצריכה עצמית;לצריכתו;לשימוש עצמי;לשימושו העצמי", DRUGS
        ),
        DRUG_POSSESSION,
        _crime("החזקת כלים או חצרים לסמים", 3, "9 10", "כלים להכנת;חצרים ל", DRUGS),  # tools or premises
    ),
    Family.WEAPONS: (
        _crime("סחר בנשק", 15, "144(ב2) 144ב2", f"סחר{_WEAPON};מכיר{_WEAPON};עסקה{_WEAPON}"),  # dealing
        _crime("ייצור נשק", 15, "", f"יצור{_WEAPON}"),  # manufacture
        _crime("נשיאה או הובלה של נשק", 10, "144(ב)", f"נשיא{_WEAPON};הובל{_WEAPON}"),  # carrying
        _crime("החזקת נשק", 7, "144(א) 144א", f"חזי?ק{_WEAPON};רכש{_WEAPON};רכיש{_WEAPON}"),  # possession
        WEAPONS_OFFENCE,
        _crime("החזקת תחמושת", 3, "", f"חזק{_OF}תחמושת"),  # ammunition
        _crime("ירי מנשק חם", 5, "340א", "ירי מנשק;ירי באזור;יריות באזור;יריות במקום"),  # firing a gun
        _crime("החזקת סכין", 2.6, "186", f"חזק{_OF}(?:סכין|אגרופן)"),  # possession of a knife
    ),
    Family.VIOLENCE: (
        _crime("חבלה בכוונה מחמירה", 20, "329", "חבלה (?:חמורה )?בכוונה מחמירה"),  # aggravated intent
        _crime("חבלה חמורה", 13, "333"),  # grievous harm
        _crime("חבלה בחומר נפיץ", 13, "330", "חבלה בחומר נפיץ"),  # harm by explosives
        ENDANGERING_TRAFFIC,
        _crime("סחר בבני אדם", 16, "377א 375א", "סחר בבני אדם;תנאי עבדות"),  # human trafficking
        _crime("חטיפה", 13, "369 370 371 372 374", "חטיפה;חטיפת"),  # kidnapping
        _crime("סחיטה", 11, "427 428", "סחיטה;סחיטת"),  # extortion
        _crime(
            "התעללות", 9, "368ג 368ב", "התעללות ב(?!בעל);תקיפת (?:קטין|חסר ישע)"
        ),  # abuse of a minor or a dependant
        _crime("פציעה", 10.5, "334", r"פציעה\b"),  # wounding
        _crime("כליאת שווא", 4, "377", "כליאת שו"),  # false imprisonment
        _crime(
            "תקיפת שוטר או עובד ציבור", 4, "273 274 382א", "תקיפת שוטר;תקיפת עובד"
        ),  # assault on an officer
        _crime(
            "תקיפה הגורמת חבלה של ממש", 5, "380", "תקיפ[הת] (?:ב[ןת] זוג )?(?:[הש]?גו?רמ|וחבלה|חבלנית)"
        ),  # with harm
        _crime("תקיפה", 3.7, "378 379 381 382", "תקיפה;תקיפת"),  # assault
        _crime(
            "איומים", 2.8, "192", r"איומים(?<!סחיטה באיומים);איים על;עבירות של איום;עבירת איום"
        ),  # threats
    ),
    Family.CORRUPTION: (
        _crime("שוחד", 11, "290 291 295"),  # bribery
        _crime("מרמה והפרת אמונים", 4, "284", "מרמה והפרת אמונים(?! בתאגיד)"),  # breach of public trust
    ),
    Family.FRAUD: (
        _crime("קבלת דבר במרמה", 5, "415 416", "דבר במרמה;דבר בתחבולה"),  # obtaining by deceit
        _crime("זיוף", 4, "418 419 420 421 462", "זיוף(?! סימני);מסמך מזויי?ף"),  # forgery
        _crime("עבירות מרמה בתאגיד", 5, "423 425", "רישום כוזב;אמונים בתאגיד"),  # corporate fraud
        # tax offences: false invoices, failure to report
        _crime(
            "עבירות מס",
            4,
            "",
            "חשבוניות (?:מס )?(?:פיקטיב|כוזב);אי הגשת (?:\\d{1,3} )?דו;התחמק(?:ות)? (?:מתשלום |מ)מס",
        ),
        _crime("הלבנת הון", 4, ""),  # money laundering
        _crime("הונאה בכרטיס חיוב", 2.5, "", "הונאה בכרטיס"),  # card fraud
        _crime("התחזות", 2, "441 283"),  # impersonation
    ),
    Family.PROPERTY: (
        _crime("שוד", 16, "402 403", r"שוד\b"),  # robbery
        _crime("הצתה", 14, "448", "הצתה;הצתת"),  # arson
        _crime("היזק בחומר נפץ", 9, "454 456", "היזק בחומר נפי?ץ"),  # damage by explosives
        _crime("התפרצות", 7.5, "405 406 407 408 413ו", "התפרצו;פריצה ל;פריצה ב"),  # burglary
        _crime("דרישת נכס באיומים", 5, "404", "דרישת נכס באיומים"),  # demanding property with menaces
        _crime("גניבת רכב", 7, "413ב", "גני?בת ה?רכב"),  # car theft
        _crime("גניבה בידי עובד או מורשה", 7, "390 391 392 393", "גניבה בידי;גניבה ממעביד"),  # by an employee
        _crime("גניבה", 3.6, "383 384 384א 413ד", "גניבה(?<!לשם גניבה);גניבת;גנבה"),  # theft
        _crime("נטילת חשמל או מים", 2, "400", "נטילת חשמל;גניבת חשמל"),  # abstracting electricity
        # receiving or holding stolen goods
        _crime(
            "קבלת רכוש גנוב",
            2.5,
            "411 412 413 413י 413יא",
            "נכסים שהושגו;נכס שהושג;חשוד כגנוב;רכב גנוב;קבלת רכוש גנוב",
        ),
        _crime("היזק בזדון", 2.4, "452 413ה", "היזק ב[זמ];היזק לרכוש;חבלה במזיד"),  # criminal damage
        _crime("שינוי זהות של רכב", 5, "413ט", "זיוף סימני;שינוי זהות"),  # disguising a vehicle
        _crime("שימוש ברכב ללא רשות", 3.2, "413ג", "ברכב ללא רשות"),  # joyriding
        _crime("החזקת כלי פריצה", 2, "409", "כלי פריצה;מכשירי פריצה"),  # housebreaking tools
        _crime("הסגת גבול", 1.5, "447", "הסגת גבול;השגת גבול"),  # trespass
    ),
    Family.TRAFFIC: (
        _crime("הפקרה אחרי פגיעה", 13.5, "64א", "הפקרה", TRAFFIC),  # hit and run
        _crime("נהיגה בזמן פסילה", 3, "67", "נהיגה בזמן פסילה;נהיגה בפסילה", TRAFFIC),  # while banned
        _crime(
            "נהיגה בשכרות", 2.5, "39א 62(3)", r"נהיג[הת] (?:ב?רכב )?(?:בשכרות|תחת השפע|בהיותו שיכור)", TRAFFIC
        ),  # drunk driving
        _crime("נהיגה ללא רישיון", 1.4, "10", "נהיגה ללא רי?שיון;נהיגה בלי רי?שיון", TRAFFIC),  # unlicensed
        _crime(
            "נהיגה פוחזת או רשלנית", 2.9, "", "פזיזות ורשלנות ברכב;נהיגה פוחזת;נהיגה רשלנית;נהיגה בקלות"
        ),  # reckless driving
    ),
    Family.IMMIGRATION: (
        # driving, housing or employing an unlawful resident
        _crime("הסעה, הלנה או העסקה שלא כדין", 3.1, "12א", "הסעה שלא;הסעת תושב;הלנה שלא;העסקה שלא", ENTRY),
        _crime("כניסה או שהייה שלא כדין", 1.6, "12", "כניסה לישראל [שב];שהיי?ה בלתי;שהיי?ה בישראל", ENTRY),
    ),
    Family.PUBLIC_ORDER: (
        INCITEMENT,
        _crime("החזקת פרסום מסית", 1, "144ד 144ד3", "פרסום גזעני"),  # holding inciting matter
        _crime(
            "עדות שקר או ידיעה כוזבת", 2.3, "237 238 239 243", "עדות שקר;ידיעה כוזבת;ידיעות כוזבות"
        ),  # perjury
        _crime("התפרעות", 3.4, "151 152 157", "התפרעות;התקהלות אסורה"),  # rioting
        _crime("שיבוש מהלכי משפט", 2.3, "242 244 245 246", "שיבוש מ?הל;השמדת ראי;הדחה בחקירה"),  # obstruction
        _crime("בריחה ממשמורת", 2.3, "257"),  # escape
        _crime(
            "הפרעה לשוטר", 1.7, "275 275א 288א", "הפרעה לשוטר;הפרעת שוטר;הכשלת שוטר"
        ),  # obstructing an officer
        _crime("הפרת הוראה חוקית", 1.5, "287"),  # breach of a lawful order
        _crime("העלבת עובד ציבור", 0.5, "288"),  # insulting a public servant
        _crime("התנהגות פסולה במקום ציבורי", 0.5, "216 191", "התנהגות פסולה;תגרה"),  # disorderly conduct
        _crime("משחקים אסורים", 2, "225 228", "משחקים אסורים;הימורים אסורים"),  # gambling
    ),
    Family.OTHER: (
        _crime("עבירות ביטחון", 17, "99 111 112 113 114", "סוכן חוץ;לאויב;ריגול"),  # security offences
        _crime("פעילות בארגון טרור", 6.5, "", "בארגון טרור;התאחדות בלתי מותרת"),  # terrorist organisation
        _crime("אימונים צבאיים אסורים", 5, "143"),  # unlawful military training
        _crime("מעשה פזיזות ורשלנות", 1.9, "338 341", "פזיזות ורשלנות;חבלה ברשלנות"),  # recklessness
        _crime("בנייה ללא היתר", 2, "", "בניי?ה (?:במקרקעין )?(?:ללא|בלא) היתר"),  # building without a permit
        CONSPIRACY,
    ),
}

FAMILY_OF = {crime: family for family, crimes in CRIMES.items() for crime in crimes}
BY_SECTION = {(crime.law, section): crime for crime in FAMILY_OF for section in crime.sections.split()}
MORE_EXACT = {
    general: {
        crime
        for crime in FAMILY_OF
        if crime != general and re.match(rf"{general.sections}\D", crime.sections)
    }
    for general in (WEAPONS_OFFENCE, DRUG_POSSESSION)
} | {SEX_OFFENCES: set(CRIMES[Family.SEXUAL]) - {SEX_OFFENCES}}
# "of Dangerous Drugs": הסמים המסוכנים
LAW_TITLE = re.compile("|".join(f"({law.cue})" for law in LAWS))


# A wording opens its word, but for prefixes: חשוד "suspect" is not שוד "robbery".
_NO_PREFIX = "[גדזחטנסעפצקרת]"

# "robbery": שוד
WORDING, CRIME_OF_GROUP = any_wording(
    ((crime.wordings or crime.name, crime) for crime in FAMILY_OF), after_initial=f"(?<!{_NO_PREFIX}.)"
)
