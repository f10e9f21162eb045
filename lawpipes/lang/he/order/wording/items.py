"""What an item is about, and how it is tied to its quantity."""

import re

from lawpipes.lang.he.order.wording import END, START, after, any_of, before, cue, word

# "service work", but not "service work for the public's benefit", which is community service
SERVICE_WORK = r"(?:עבודו?ת[ -]ה?שי?רות|עבודות ציבוריות|עבודת חוץ)(?! (?:לתועלת|לטובת|למען|לציבור))"
_NOUNS = {
    "life": "מאסרי?[ -]עולם",  # "imprisonment for ever"
    "death": "עונש מוו?ת|מיתה",
    # "imprisonment", "he shall be jailed", and מע"ת, short for "suspended imprisonment"
    "prison": f'מע"ת|מאסר(?:ים|י|(?P<possessive>[והם]))?{END}|(?P<jailed>י?יאסרו?{END}|תיאסר)|{SERVICE_WORK}',
    # "disqualification", "revocation", "licence"
    "licence_ban": "פסיל[הת]|פוסל|לפסול|[ית]י?פסל|נפסל|שליל[הת]|שולל|רי?שיו[ןנ]",
    # "probation order", "under the probation service's supervision", but not the service alone
    "supervision": any_of(
        "צו ה?(?:פיקוח|מבחן)", "(?<=[לב])מבחן", "פיקוח(?:ו של)? (?:שי?רות|קצי)", "מבחן(?= (?:למשך|לתקופה))"
    ),
    # של"צ, "service for the public's benefit"
    "community_service": """של(?:"|'')?[צץ]|(?:לתועלת|לטובת|למען) ה?ציבור|שי?רות לציבור""",
    "fine": f"קנס(?:ות)?{END}|[ית]י?קנס|קונס",
    "restitution": "פי?צוי|[ית]פצה|יפצו|לפצות",
    "bond": "[היתלמ]{1,2}תחיי?ב",
    "other_money": any_of(
        "חילוט|לחלט|[ית]חולט|מחלט|נתפס|תפוס",  # forfeiture, seized
        "הוצאות|אגר[הת]|תרומה|[ית]תרום",  # costs, fees, donations
        f"פי?קדון|ה[וי]?פקד(?:ה|ו|ות)?{END}|ערבו(?:ת|יות)|ערבון|ערובה|[ית]וחזר|יושב",  # deposits, bail
    ),
}
MONEY = ("fine", "restitution", "bond")
NOUN = re.compile(
    f"{START}(?P<prefix>[ושבלכמה]{{0,3}}?)"
    + any_of(*(f"(?P<{topic}>{noun})" for topic, noun in _NOUNS.items()))
)
# Every sentence that orders something has one of these; the rest are not worth reading.
MAY_ORDER = cue(
    'מאסר|מע"ת|תנאי|עבודו?ת|צו מבחן|במבחן|מוו?ת|מיתה|חו?פ[ףפי]|צטבר|[:-]$',
    f'חו?דש(?!יים ?,? ?(?:שו|ו?רצ))|שנ(?:ה|ות|ים|תיים){END}|שעות|₪|ש"ח|שקל|ב?סך|בסכום|קנס ',
)
# Words of a direction: "for count 2", "he shall serve", "is imposed", "I", "in addition"
DIRECTS = cue(
    "בגין|[ית](?:רצ[הו]|י?שא|שלם|פצה|בצע)|לרצות|[ימ]וטל|[ימ]ושת",
    "אני|הנני|אנו|אורה|מורה|בנוסף|כמו כן|קנס|פיצוי|יתר|[:-] ",
)
# The gap to the noun that a length counts: "12 months of actual imprisonment"
COUNTED_NOUN = re.compile(r"[ )-]{0,3}(?:(?:של|עונש|נוספים(?: של)?|בפועל|ב?דרך של|צו) ){0,2}")
# "and also a ban": the noun opens a further item
AND_ALSO = re.compile(r"(?: ו|(?:וכן|ועונש|בנוסף|לצד|;)(?: \S+)? .)$")
# "imprisonment for 40", with the unit left out
LEADS_TO_TERM = before("מאסר (?:בפועל |על[ -]תנאי |מותנה )?(?:למשך|לתקופה של|בן)")
# An item that opens with "months of imprisonment": its number was lost, or stands apart
UNIT_ALONE = re.compile(r"(?<![^\n])[^\n]{0,6}(?:חודשי|שנות) $")
# The unit that a later bare number takes; "from the day of his arrest" names none.
TIME_UNIT = re.compile(
    f"{START}(?:(?P<year>שנות|שנים|שנתיים)|(?P<month>חו?דשי?ם?)|(?P<day>ימים?|יום(?= מאסר))){END}(?! ה?מעצר)"
)
# "in the sum of": a bare number after it is money
SUM_OF = before("[בו]?(?:סך|סכום|שיעור|גובה)(?: של| כולל של)?", "קנס(?: כספי)?(?: של| בן)?")
# Dollars, euros, and the pounds and old shekels of before 1986
OTHER_CURRENCY = after(r'דולר|\$|€|(?:אירו|יורו|דינר|לירות|ל"י|ישנים)\b')
# "hours of service", "hours of voluntary work"
HOURS_OF_SERVICE = after("שי?רות", "עבוד(?:ות|ת|ה) (?:שי?רות|ציבור|התנדב)", "התנדבות")
# "for the second charge", right after a length
FOR_COUNT = after("(?:במצטבר |בחופף )?בגין")
# "for the offence", "in case ...", "further": a term of its own, not the last one said again
PER_COUNT = cue('בגין|בשל|אישום|בתיק|בת"פ|נוספים|נוספות|עביר[הת]')
# "a term equal to his days in detention": מאסר בפועל כימי מעצרו
AS_DETAINED = cue(
    r"(?:כ|ל|ב|את )(?:\S+ ){0,2}?(?:ימי|תקופת) ה?מעצר",
    "(?:כמניין|כמספר|כמשך|חופף|זהה|שווה).{0,30}?(?:מעצר|עצור)",
    r"(?:למשך|לתקופה) (?:התקופה )?ש?בה (?:\S+ )?(?:היה|שהה|היתה) (?:\S+ )?(?:עצור|במעצר)",
    r"מיום ה?מעצר\w?.{0,25}?עד היום",
)

SERVED_AS_WORK = re.compile(SERVICE_WORK)
# "shall be served", "shall report", "shall begin": with service work, that is how the term is served
SERVES = cue(
    "[ית](?:רוצ[הו]|רצ[הו]|בוצע|בצע|ישא|שא|תייצב|חל|ועסק|עבוד|תחיל)", "להתייצב|לריצוי|לרצות|לבצע|לשאת|תרוצנה"
)
# "not by service work", "to examine the possibility that"
NOT_AS_WORK = cue(
    word(r"(?:לא|אינ\w+|אין) (?:\S+ ){0,4}?\S{0,2}עבודו?ת"),
    "אפשרות (?:כי|ש|ל?ריצוי|לרצות|ביצוע)|[בל]בחי?ו?ן|בחינת|לשקול|שוקל",
    r"(?:מפקיע\w? את|הפקעת|השלמת) עבודות",  # an earlier case's: "I revoke", "in completing"
)
