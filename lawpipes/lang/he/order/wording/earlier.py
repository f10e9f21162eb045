"""Earlier terms that are activated or extended, how terms overlap, and their totals."""

import re

from lawpipes.lang.he.order.wording import END, START, after, any_of, before, cue, word
from lawpipes.lang.he.order.wording.suspension import CONDITIONAL

# "I activate": אני מפעילה; "the suspended term shall be served consecutively": המאסר המותנה ירוצה במצטבר
ACTIVATES = cue(
    # Not "not", "cancelling the activation", "liable to activation", "to ask for", or "the condition for" it
    f"{START}(?<!ביטול )(?<![^א]לא )(?<!\\bבר[ -])(?<!\\bבת )(?<!\\bבני )(?<!\\bחב )(?<!\\bבר[ית] )"
    "(?<!לבקש )(?!(?<=תנאי )להפעלת)"
    # "I activate", "activation of", "shall be activated"
    f"ו?(?:מפעיל(?:ה|ים|ות)?|[אנ]פעיל|להפעיל|[בל]?הפעל(?:ה|ת[וםה]?)?|[ימת]ופעל(?:ו|ים|ת)?){END}"
    # Not a new term's "which shall be activated if he offends"
    "(?! (?:רק |במלוא[וםן] )?(?:אם|באם|במיד[הת]|ככל|היה|במקרה|כאשר|כש|בגין כל|על כל|אלא))",
    # "The suspended term ... shall be served consecutively"
    f"{START}ה?(?:עונש )?המאסר המותנה(?=[^;]{{0,160}}ירוצ[הו] ב(?:מצטבר|חופף|נוסף))",
    # "the realising of the condition", "the suspended term shall be realised"
    f"{START}(?:מימוש|מממש\\w* את)(?= ה?(?:תנאי|מאסר|עונש))|{START}ימומשו?(?= ב(?:מצטבר|חופף))",
    " המופעל בז(?:ה|את)",  # "which is hereby activated"
    # In a run of items, "and a suspended term was activated"
    r"(?:(?<=[,;] )|(?<=כן )|(?<=נוסף )|(?<![א-ת])ו)(?:הופעלו?|הפעיל)(?= (?:\S+ ){0,4}ה?(?:מאסר|מע.ת))",
    f"{START}הופעלו?(?= ב(?:מצטבר|חופף))",  # "was activated consecutively"
)
# Up to the first letter of a verb that opens a further item.
# "and I": ואני מ; "and": תנאי ו
AND_I = cue(" ו$", "(?:[,;]|כן|ואני|כן אני|ואנו) .$")
# "I extend": אני מאריך; "renewal of the suspended term": חידוש המאסר המותנה
EXTENDS = cue(
    f"[מא]ארי(?:ך|כה|כים)|הארכ[הת]|להאריך|[ימת]ואר(?:ך|כו|כים|כת){END}",  # "I extend"
    "חידוש|מחדש(?:ת|ים)? (?:את|בז)|[ימ]חודש(?:ו|ים)? (?:ל(?!אחר)|בז)|לחדש",  # "I renew"
)
# "that was imposed on him": שהוטל עליו; "from case 12": מתיק 12; "that hangs over him": התלוי ועומד נגדו
EARLIER_TERM = cue(
    "(?:ש|אשר )(?:הוטל|נגזר|הושת|נפסק)", """[מב]ת["'.]{1,2}פ|מתיק| מ"פ """, "הופעל|תלוי(?:ים)? ועומד"
)
# Before such a term.
# "over the defendant hang two": נגד הנאשם תלויים שני מאסרים; "against him stands": נגדו עומד\x20
HANGS_OVER = cue(r"תלוי(?:ים)? (?:\S+ ){0,4}?(?:$|מאסר)", "נגד(?:[וה]| הנאשם) (?:עומד|יעמוד) $")
# After the length of several activated terms.
# "6 months each": 6 חודשים כל אחד
EACH_TERM = after("[בל]?כל אחד")
# "case 12-03-19": תיק 12-03-19; "case 1234/99": תיק 1234/99
DOCKET = re.compile(r"\d+-\d\d-\d\d|\d{3,}/\d\d")
# "it shall not be activated": לא יופעל; "it remains in force": יעמוד בתוקפו
STAYS_SUSPENDED = cue("לא [ית]ופעל|בתוקפ|על כנ|בעינ")
# A sentence that gives the length of the term named before it.
# "the term is 12 months": תקופת המאסר היא 12 חודשים
GIVES_LENGTH = cue("ה?מדובר|תקופת|המאסר|אורכ|משך|עונש (?:ה|זה)|התנאי|הנאשם ירצה")
# Before the length of one more activated term.
# "and of": ובן; "and the second, of": והשני בן
ANOTHER_TERM = before(
    "ו(?:כן|את)?(?: ?בן| ?של| את)?",
    "שמשכו|בני",
    r"ומ(?:ת\S+|תיק) [\d/-]+ (?:לתקופה של|למשך|בן)",
    "ו?ה(?:אחד|ראשון|שני|נוסף)(?: בן| של| למשך| לתקופה של)?",
)
# "including the activation of the term": כולל הפעלת המאסר
INCLUDES = re.compile(
    "(?<!לא )(?<!נלווית ה)(?<!נלווים ה)"  # not "excluding", nor "further penalties, including"
    r"(?:כולל(?:ים?|ת|ות)?|כללו?|לרבות|בכלל(?:[םן]| זה)|בתוכ[םן]|יחד עם) "
    r"(?:את |גם |בתוכ\w |בחוב\w )?(?:\S+ ){0,2}?"
    "(?:הפעל|ה?מאסר(?:ים)? (?:המותנ|על[ -]תנאי))|(?:לאחר|ועם) (?:הפעל|שהופעל)"
)
# These may as well add it. "together with": יחד עם; "after": לאחר
MAY_ADD = cue("לרבות|יחד עם|לאחר|ועם")
# Right after a length. "including the activation": כולל הפעלת
INCLUDES_AFTER = after(f"(?:מאסר,? )?(?:בפועל,? )?[הב]?(?:{INCLUDES.pattern})")
# After a length that is no total. "more months in prison": מאסר נוספים
FURTHER = after("(?:מאסר )?(?:בפועל )?נוספ")
# Before a total. "he shall serve": ירצה; "his sentence is set at": הועמד עונשו על
TO_SERVE = before(
    "ש?(?:[ית]רצה|ירוצו|לרצות)(?: הנאשמ?[םת])?",
    "(?:[יה]ועמד|יעמוד)(?: עונש[וה])? על",
    r"ו(?:עם|לאחר) הפעלת ה\S+(?: ה\S+| על תנאי)?",  # "and with the activation of the suspended term"
)
# A verb that opens a new item. "and I impose": ואני מטיל; "and to impose": ולהטיל
IMPOSES = re.compile(
    word(
        f"(?:גוזר|מטיל|משית)(?:[הת]|ים)?{END}|לגזור|להטיל|להשית",
        "(?<=ו)(?:גזר|הטיל|השית) (?!ה?די)",
        "ד(?:ן|נה|נים) או?ת",
    )
)
# The end of an activation that has named its term, up to the first letter of the next item.
# "the suspended term consecutively, and": המאסר המותנה במצטבר, וכן 6
ENDS_ACTIVATION = re.compile(
    f"{CONDITIONAL}(?P<overlap>.* ב(?:מצטבר|חופף))?(?:(?:[,;] |,? ו(?:כן)? ?-? ?|,? לצד ).| ו)$"
)

_CONCURRENT = "(?:חופפ|חו?פף|חפיפ|[ית]חפו?[פף]|ייבלע|(?:מקביל|בד בבד) (?:לעונש|למאסר|עם))"
_CONSECUTIVE = "(?:מצטבר|הצטבר|[ית]צטבר|צבירה|זה אחר זה|זו אחר זו|בנוסף ל|(?<=ירוצ[הו] )בנוסף)"
# "concurrently": בחופף; "consecutively": במצטבר
OVERLAP = re.compile(f"(?P<concurrent>{_CONCURRENT})|(?P<consecutive>{_CONSECUTIVE})")
# "and not concurrently": ולא בחופף; "I see no ground for an overlap": לא מצאתי טעם לחפיפה
DENIED_OVERLAP = re.compile(
    word(r"(?:לא|אין|אינ\w+) (?:(?:מצא|ראי|מור[הי]|מקום|הצדקה|טעם)\w* (?:(?!אלא|\w*צטבר)[^\s,]+ ){0,4}?)?")
    + f"(?:[בל]|באופן )?(?:(?P<concurrent>{_CONCURRENT})|מצטבר)"
)
# "4 months of it shall run consecutively": 4 חודשים ממנו ירוצו במצטבר
OVERLAP_AFTER = after(
    r"(?:(?:מאסר|בפועל|בלבד|מ(?!חצית|רבית)\w+|[ית]\w+|אשר|שי\w+|ה\w+|נוספים|באופן|בצורה"
    "|זה|זו|על[ -]תנאי|-),? ){0,6}?"
    f"ב?(?:{OVERLAP.pattern})"
)
# "part of it": חלקו; "most of it": רובו
IN_PART = cue("חלק", f"{START}(?:[וב]|כש)?(?:מרבית|רוב[וםן])")
# "with a partial overlap of": בחפיפה חלקית של
OVERLAP_BEFORE = before(rf"ב?{_CONCURRENT}\w* (?:חלקית )?של")
# "concurrently with each other": בחופף זה לזה
WITH_EACH_OTHER = re.compile(
    rf"{_CONCURRENT}\w* (?:\S+ )?(?:זה לזה|זו לזו|ה?אחד לשני|ביניהם|בינם לבין עצמם|זה את זה)"
)
# "the first consecutively and the second concurrently": הראשון ירוצה במצטבר והשני בחופף
ONE_AND_THE_OTHER = re.compile(
    r"ה(?:ראשון|אחד) (?:\S+ ){0,2}?ב(מצטבר|חופף)[^.]{0,40}? וה(?:שני|אחר) (?:\S+ ){0,2}?ב(מצטבר|חופף)"
)
# "all the terms shall run consecutively": כל העונשים ירוצו במצטבר
ALL_IN_TURN = re.compile(rf"(?:\S{{1,3}} )?כל (?:העונשים|עונשי המאסר) (?!ה?מותנ|על)(?!.*{_CONCURRENT})")
# "a third of it concurrently": שליש ממנו בחופף
THIRDS_RUN = re.compile(rf"(?:(?P<two>שני שלישים?)|שליש) (?:\S+ ){{0,2}}?ב?(?:{OVERLAP.pattern})")
# "to any other sentence": לכל עונש אחר; "that he is serving": שהוא מרצה
BEING_SERVED = cue("(?:לכל|עם כל) (?:עונש|מאסר)|מאסר אחר", "מרצה|נושא [כע]|אותו הוא|הנוכחי שהוא")
# What follows a number that leaves its unit to a neighbour.
# "of 10 and 5 months": בני 10 ו-5 חודשים; "8 of which are": 8 מתוכם יהיו; "18 actual": 18 בפועל
SHARE_OF_TERM = cue(
    r"(?:, \d+){0,6} ו(?:של)? ?-? ?\d+ (?:חו?דשי|שנים|שנות)",  # "of 10 and 5 months"
    " (?:מתוכ[םן]|מה[םן]) ",  # "8 of which"
    " כולל הפעל",  # "26 including the activation"
    " ?(?:(?:יהיו|ירוצו|ה?נותרים|מאסר) )*"  # "18 actual", "4 concurrently"
    + any_of("בפו?על|לרי?צוי|לנשיאה|באופן", CONDITIONAL, f"ב?(?:{_CONCURRENT}|מצטבר)"),
)

# On appeal. "the term shall be cut to": המאסר יקוצר ל-
CHANGED_TO = before("ו?י(?:קוצר|ופחת|וחמר)")

# "in all", "an overall term"
IN_ALL = """סה(?:"|'')?כ|סך[ -]ה?כו?ל"""
# "in all": בסך הכול; "an overall term": מאסר כולל
TOTAL = cue(
    IN_ALL,
    "[בל]סיכום|בסיכומו של|(?:התיקים|האישומים) (?:גם )?יחד",
    rf"(?:מאסר|עונש|תקופ[הת])(?: \S+){{0,2}},? (?<!לא )ה?כוללת?{END}",
)
# A total that comes first.
# "4 months, itemised as follows": 4 חודשים ופירוטם כדלקמן; "made up of": המורכב מ
ITEMISED = cue("פירוט[םןו] (?:כ|ל)", "(?:לפי|פי) הפירוט", "המורכבת? מ")
# After such a total. "(20 for this case + the activation": (20 בתיק זה + הפעלת
SUM_IN_BRACKETS = after(
    r"(?:מאסר )?(?:בפועל )?\((?:מתוכ[םן] )?\d[^()]{0,40}?(?:\+|בתוספת|ועוד)[^()]{0,20}?הפעל"
)
# "20 months in prison in all": 20 חודשי מאסר בסך הכל
TOTAL_AFTER = after(f"(?:מאסר )?(?:בפועל )?ב?(?:{IN_ALL})(?! [ית])")
# "in all the defendant shall serve": סה"כ ירצה הנאשם
SHALL_SERVE_IN_ALL = re.compile(f"{TOTAL.pattern},? [ית](?:רצה|י?שא) ")
# A total, where terms came before it.
# "so that he shall serve": כך שהנאשם ירצה
SO_HE_SERVES = re.compile(
    "(?:כך ש|באופן ש|התוצאה|בסופו|לפיכך|לאור|עולה|יוצא|משכך|למען הסר|א[י]?פוא)"
    ".{0,70}?(?:[ית]רצה|[ית]י?שא|לרצות|לשאת|הוטלו|הושתו)"
)
