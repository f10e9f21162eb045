"""What an item is about, and how it is tied to its quantity."""

import re

from lawpipes.lang.he.order.wording import END, START, after, any_of, before, cue, word

# "service work", but not "service work for the public's benefit", which is community service.
# עבדות is a common slip.
SERVICE_WORK = r"(?:(?:עבודו?ת|עבדות)[ -]ה?שי?רות|עבודות ציבוריות|עבודת חוץ)(?! (?:לתועלת|לטובת|למען|לציבור))"
_NOUNS = {
    "life": "(?<!חלף )(?<!במקום )(?<!ולא )מאסרי?[ -]עולם",  # "imprisonment for ever"
    "death": f"(?:עונש (?:מוו?ת|מיתה)|(?<=ל)מיתה){END}",
    # "imprisonment", "he shall be jailed", and מע"ת, short for "suspended imprisonment"
    "prison": f'מע"ת|מאסר(?:ים|י|(?P<possessive>[והם]))?{END}|(?P<jailed>י?יאסרו?{END}|תיאסר)'
    f"|(?<!ממונה על ){SERVICE_WORK}",
    # "disqualification", "revocation", "licence"
    "licence_ban": "פסיל[הת]|פוסל|לפסול|[ית]י?פסל|נפסל|שליל[הת]|שולל|רי?שיו[ןנ]",
    # "probation order", "under the probation service's supervision", but not the service alone
    "supervision": any_of(
        "צו ה?(?:פיקוח|מבחן)", "(?<=[לב])מבחן", "פיקוח(?:ו של)? (?:שי?רות|קצי)", "מבחן(?= (?:למשך|לתקופה))"
    ),
    # של"צ, "service for the public's benefit"
    "community_service": """של(?:"|'')?[צץ](?![א-ת])|(?:לתועלת|לטובת|למען) ה?(?:ציבור|קהילה)|שי?רות לציבור""",
    "fine": f"קנס(?:ות)?{END}|(?:[ית]י?|נ)קנס|קונס(?:ת|ים|ות)?{END}",
    "restitution": "פי?צוי|[ית]פצה|יפצו|לפצות",
    "bond": "[היתלמ]{1,2}תחיי?ב",
    "other_money": any_of(
        "חילוט|לחלט|[ית]חולט|מחלט|נתפס|תפוס",  # forfeiture, seized
        "הוצאות|אגר[הת]|תרומה|[ית]תרום",  # costs, fees, donations
        f"פי?קדון|ה[וי]?פקד(?:ה|ו|ות)?{END}|ערבו(?:ת|יות)|ערבון|ערובה|[ית]וחזר|יושב",  # deposits, bail
    ),
}
MONEY = ("fine", "restitution", "bond")
# "imprisonment": מאסר; "and a fine": וקנס; "shall compensate": יפצה; "a probation order": צו מבחן
# "the deposit": הפיקדון
NOUN = re.compile(
    f"{START}(?=[א-ת]{{2}})(?P<prefix>[ושבלכמה]{{0,3}}?)"
    + any_of(*(f"(?P<{topic}>{noun})" for topic, noun in _NOUNS.items()))
)
# Every sentence that orders something has one of these; the rest are not worth reading.
# "imprisonment": מאסר; "200 hours": 200 שעות; "in the sum of": בסך
MAY_ORDER = cue(
    'מאסר|מע"ת|של"צ [ב-]|תנאי|עבודו?ת|צו מבחן|במבחן|מוו?ת|מיתה|חו?פ[ףפי]|צטבר|ייבלע|סתפק|[:-]$',
    f"חו?דש(?!יים ?,? ?(?:שו|ו?רצ))|שנ(?:ה|ות|ים|תיים){END}|שעות|שע'",
    '₪|ש"ח|שקל|ב?סך|בסכום|קנס |פיצוי [לכב]|(?:קנס|פיצוי)$',
    r"\d,\d00",
)
# A semicolon that parts two items as a stop would. An earlier case's term may share the verb before it.
# "; a fine of": ; קנס בסך 900 ₪; "; he shall pay": ; הנאשם ישלם
NEXT_ITEM = re.compile(
    "; (?=(?:ו|וכן |כן )?ל?(?:אני |הנני |הריני |אנו |מפעיל|הפעלת|ניתן בז|צו |של.[צץ]|קנס|פיצוי|פסיל|התחייבות"
    r"|ה?נאשמ?[םת] (?:\d )?[ית]\w|(?:עונש )?(?:\S+ ){0,3}מאסר(?![^;]{0,80}?(?:ת[\".]פ|תיק(?! זה)|שהוטל)))"
    r"|\d+ שעות"
    ")"
)
# In prose, a further item ends the warning that came with the one before.
# "; a suspended term": ; מאסר על תנאי
AFTER_SEMICOLON = re.compile(
    r"(?:;|, וכן) (?=(?:\d+ חודשי )?מאסר (?:על[ -]תנאי|מותנה)|(?:תשלום )?(?:קנס|פיצוי) )"
    r"|, (?=\d+ חודשי מאסר על[ -]תנאי|מאסר (?:על[ -]תנאי|מותנה) (?:לתקופה|למשך|בן) )"
)
# "a year in prison": שנת מאסר; "imprisonment for 8 months": מאסר למשך 8 חודשים
TERM_WITH_LENGTH = cue(
    "(?:חו?דש|שנ(?:ה|ת|ות|ים)|ימי|יום| ח')[^.]{0,15}מאסר",
    f"מאסר[^.]{{0,45}}(?:חו?דש|שנ(?:ה|תיים|ים){END}|ימים)",
    "מאסר עולם",
)
# Words of a direction.
# "for count 2": בגין אישום 2; "he shall serve": ירצה; "in addition": בנוסף
DIRECTS = cue(
    "בגין|[ית](?:רצ[הו]|י?שא|שלם|פצה|בצע)|לרצות|[ימ]וטל|[ימ]ושת",
    "אני|הנני|אנו|אורה|מורה|אסתפק|בנוסף|כמו כן|קנס|פיצוי|יתר|[:-] ",
)
# "he shall pay": ישלם; "I impose": אני מטיל; "there shall be imposed": יוטל
ORDERS_PAYMENT = cue("[ילת]שלם|ישלמו|[ית]י?שא|[ימ]וטל|[ימ]ושת|אני|הנני|אנו|[לא]ה?(?:טיל|שית)|אסתפק|[:-] ")
# "in 10 instalments": ב-10 תשלומים; "the sum": הסכום
INSTALMENT = cue("תשלומ|תשלום|שי?עור|הסכום|יתר")
# "he shall pay": הנאשם ישלם סך; "a sum that opens an item": ג. 2,000 ₪.
PAYS = cue(
    "[ילת]שלם|ישלמו",
    r"^(?:\S{1,3} )?(?:סך |סכום )?(?:של )?[\d,]+ ?\S{1,5}(?:\.$| ל)",
    r"^(?:\S{1,3} )?\S{2,5} (?:כספי )?בסך",
)
# All that stands before an item's noun.
# "b.": ב.\x20; "I impose on the defendant a penalty of": מטיל על הנאשם עונש\x20
OPENS_ITEM = re.compile(
    r"(?:\S{1,3}[.)] )?(?:(?:\S+ ){0,3}?(?:הנאשמ?[םת]|עלי[וה]|[ית]שלם) )?(?:עונש |תשלום )?"
    r"(?:\d+ (?:\S{1,7} ){0,2})?"  # a number with no known unit
)
# After a bare number. "60 dais' imprisonment": 60 ימיא מאסר; "for 6 monhts": למשך 6 חודשימ
MISSPELT_UNIT = re.compile(r"\)? (?:(?:י[ומ]|ח|שנ)\S{1,5} מאסר|חו?דש\S|שני[^הםי ]\b)")
# "a masked digit": *2 חודשים; "another": 5,0*0; "an odd mark for a comma": 3‚500
BROKEN_NUMBER = re.compile(r"[*#?|_A-Za-z]\d|\d,?[*#?|_A-Za-z]|\d[^\s\w()+/:.,-]\d")
# "from 14.": מיום 14.\n
CUT_DATE = re.compile(r"(?:יום|תאריך) \d\d?\.\s$")
# "this term": עונש מאסר זה; "these suspended terms": מאסרים על תנאי אלה
THIS_TERM = cue(f" (?:זה|אלה|אלו){END}")
# "months in prison", with no "several" before it: חודשי מאסר; "shekels": ₪
NEEDS_NUMBER = cue(
    "חודשי מאסר(?<!מספר חודשי מאסר)", "חודשים מאסר(?<!מספר חודשים מאסר)", "שנות מאסר(?<!מספר שנות מאסר)", "₪"
)
# A sentence's opening, whose noun is garbled.
# "imprsonment, actual, for": נואסר בפועל למשך\x20
LACKS_NOUN = re.compile(r"(?:\S+ ){1,2}(?:בפועל|על תנאי) (?:למשך|לתקופה של|של|בן) $")
# A noun must follow it.
# "5 months of": 5 חודשי
COUNTS_NOUN = cue("(?:חו?דשי|שנות)$")
# The gap to the noun that a length counts.
# "12 months of imprisonment": 12 חודשים של מאסר
COUNTED_NOUN = re.compile(r"[ )-]{0,3}(?:(?:של|עונש|יהיו|נוספים(?: של)?|בפועל|ב?דרך של|צו) ){0,2}")
# Up to the first letter of a noun that opens a further item.
# "and also a": וכן פ; "and": תנאי ו
AND_ALSO = re.compile(r"(?: ו|(?:וכן|ועונש|בנוסף|לצד|;)(?: \S+)? .)$")
# Up to the first letter of a noun that only says what the term before it is.
# "it shall be a": יהיה מ; "as a": חודשים כ
IS_SAME_TERM = cue("(?:הוא|הינו|יהיה|יהא|יהיו|זאת|חודשים|שנים|[:-]) .$", " [בכה]$")
# Before a number whose unit is left out.
# "actual imprisonment for": מאסר בפועל למשך
LEADS_TO_TERM = before("מאסר (?:בפועל |על[ -]תנאי |מותנה )?(?:למשך|לתקופה של|בן)")
# An item whose number was lost, or stands apart.
# "a. months of": א. חודשי\x20
UNIT_ALONE = re.compile(r"(?<![^\n])[^\n]{0,6}(?:חודשי|שנות) $")
# All the words between two lengths that share a noun, or their end.
# "and":  ו-; "for felonies, and of": לפשע ושל\x20
# "actual, and on defendant 2 -": בפועל, ועל נאשם 2 -\x20
LEADS_TO_PARALLEL = cue(
    r"(?:^|עביר[^.]{0,80},|(?:^|תנאי) (?:על |בגין |ל)עביר[^.,]{0,40}) ו ?-? ?$",
    r"^ [בל]עביר[^.,]{0,40} ו ?-? ?$|^,? והשני,? (?:בן|של) $",
    r" ו(?:של|בן) $|^ \([^)]*נאש[^)]*\),? ו?(?:למשך |-)?$",
    r"(?:[;,] | ו)(?:על |את |ל)?ה?נאשמ?[םת] (?:מס' ?)?\d(?: ?[:-])? (?:למשך |לתקופה של |ל ?-? ?)?$",
    r" ו(?:על |את |ל)ה?נאשמ?[םת] (?:מס' ?)?\d [^.\d]{0,30} של $",
    r" וה?נאשמ?[םת] (?:מס' ?|מספר )?\d [ית]רצה $",
)
# After such a length. "for defendant 2":  לנאשם 2
FOR_DEFENDANT = cue(r" (?:ל|על ה?)נאשמ?[םת] (?:מס' ?)?\d")
# Before a term that takes its noun from another's. "defendant 2 shall serve": הנאשם 2 ירצה\x20
DEFENDANT_SERVES = cue(r"נאשמ?[םת] (?:מס' ?|מספר )?\d [ית]רצה (?:(?:אף|גם) ה[וי]א )?$")
# The unit that a later bare number takes; "from the day of his arrest" names none.
# "years of": שנות; "months": חודשים
TIME_UNIT = re.compile(
    f"{START}(?:(?P<year>שנות|שנים|שנתיים)|(?P<month>חו?דשי?ם?)|(?P<day>ימים?|יום(?= מאסר))){END}(?! ה?מעצר)"
)
# A bare number after it is money.
# "in the sum of": בסך של; "a fine of": קנס של
SUM_OF = before("[בוה]?(?:סך|סכום|שיעור|גובה)(?: של| כולל של)?", "קנס(?: כספי)?(?: של| בן)?")
# A sum that has lost its sign, and counts nothing else.
# "with 3,000": בסך 3,000
UNSIGNED_SUM = re.compile(r"\d,\d00(?![\d,]| ?[א-ת]\S)")
# Foreign money, and the pounds and old shekels of before 1986.
# "500 dollars": 500 דולר; "500 pounds": 500 לירות
OTHER_CURRENCY = after(r'דולר|\$|€|(?:אירו|יורו|דינר|לירות|ל"י|ישנים)\b')
# "90 hours of service": 90 שעות שירות; "90 hours of volunteering": 90 שעות התנדבות
HOURS_OF_SERVICE = after("שי?רות", "עבוד(?:ות|ת|ה) (?:שי?רות|ציבור|התנדב)", "התנדבות")
# "6 months for the second charge": 6 חודשים בגין האישום השני
FOR_COUNT = after("(?:נוס[פף]\\w* )?(?:במצטבר |בחופף )?(?:בגין|בתיק|עבור ה)")
# All that stands before such a length. "for the weapons offence -": על עבירת הנשק -\x20
COUNT_AS_LABEL = re.compile(r"(?:\S{1,3} )?(?:בגין|בשל|על) ה?(?:עביר|אישו|תיק)[^:]{0,60}[:-] ")
# A term of its own, not the last one said again.
# "for the offence": בגין העבירה; "further": נוספים
PER_COUNT = cue('בגין|בשל|אישום|בתיק|בת"פ|נוספים|נוספות|עביר[הת]')
# "a term equal to his days in detention": מאסר בפועל כימי מעצרו
AS_DETAINED = cue(
    r"(?:כ|ל|ב|את )(?:\S+ ){0,2}?(?:ימי|תקופת) ה?מעצר",
    "(?:כמניין|כמספר|כמשך|חופף|זהה|שווה).{0,30}?(?:מעצר|עצור)",
    r"(?:למשך|לתקופה) (?:התקופה )?ש?בה (?:\S+ )?(?:היה|שהה|היתה) (?:\S+ )?(?:עצור|במעצר)",
    r"מיום ה?מעצר\w?.{0,25}?עד היום|מיום \S+ ו?עד .{0,50}?(?:במעצר|עצור)",
)
# "I am content with his days in detention": אני מסתפק בימי המעצר
CONTENT_WITH_DETENTION = cue(r"(?<!לא )[אמנ]סתפק\w{0,2} ב(?:ימי|תקופת) ה?מעצר")

# Not "after the service work" of another case. "by service work": בעבודות שירות
SERVED_AS_WORK = re.compile(f'(?<!תום )(?<!סיום )(?<!לאחר ){SERVICE_WORK}|(?: ב|בדרך של )עב?"ש')
# Where the last defendant has one, they are all the defendants'. "the terms": ג. עונשי המאסר ירוצו
THE_TERMS = cue(r"(?:\S{1,3}[.)] )?(?:עונשי המאסר|המאסרים) ")
# From the noun on. "imprisonment by way of service work": מאסר בדרך של עבודות שירות
AS_WORK = re.compile(f"(?:מאסר (?:בדרך של |ב))?{SERVICE_WORK}")
# With service work, that is how the term is served.
# "shall be served": ירוצה; "shall report": יתייצב
SERVES = cue(
    "[ית](?:רוצ[הו]|רצ[הו]|ומר|בוצע|בצע|ישא|שא|תייצב|חל|ועסק|עבוד|תחיל)",
    "להתייצב|לריצוי|לרצות|לבצע|לשאת|תרוצנה",
)
# "not by service work": שלא בעבודות שירות; "to examine": לבחון
# "revoking the service work": הפקעת עבודות השירות
NOT_AS_WORK = cue(
    word(r"(?:לא|אינ\w+|אין|סירב\w?|מסרב\w?) (?:\S+ ){0,4}?\S{0,2}עבודו?ת"),
    "אפשרות (?:כי|ש|ל?ריצוי|לרצות|ביצוע)|[בל]בחי?ו?ן|בחינת|לשקול|שוקל",
    "(?:בלתי (?:כשיר|מתאי)|וי?יתר)[^,]{0,30}עבודו?ת",  # "unfit for", "he has waived"
    r"(?:מפקיע\w? את|הפקעת|השלמת) עבודות",  # an earlier case's: "I revoke", "in completing"
    "בקש.{0,60}נדח|הופקע|(?:אף|למרות) ש[^,]{0,40}עבודו?ת",  # "the request is denied", "revoked", "although"
)
