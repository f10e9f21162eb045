"""Signs that damage of any kind has reached the penalties of a Hebrew order."""

import re
from collections import Counter
from functools import cache
from typing import Any

import re2

from lawpipes.lang.he.sieve import Screen, low_bytes
from lawpipes.lang.he.spelling import cut_words
from lawpipes.lang.he.split_words import ENDINGS, TAIL_LENGTH, WORD
from lawpipes.rules.tears import LEFT_OUT, TORN

# What no order is worded with: Latin letters, a program's signs, a blacked-out word, a blanked number.
# "for <DATE>": למשך <DATE>; "00 months": 00 חודשים; "300,0 shekels": 300,0 ₪
# "imprisonment...": מאסר...\n
FOREIGN = re.compile(
    r"\[\?|[a-zA-Z{}\\@^~█■]++|00(?<![\d,.:/-]00)[0,]*+(?![\d:./-])"
    r"|0(?<![\d,.]0)(?= (?:חודש|שנ[וי]))|,(?<=\d,)\d(?= ?(?:₪|ש\"ח))|\.\.\.(?<=[א-ת]...)(?=\n)"
)
# An address, a thing's model, or a number that is masked, which any item may have.
# "identity number": ת"ז xxxxxxxxx; "a rifle": רובה M-16; "on the site": באתר www.example.org
ADDRESS = re.compile(r'[.@][a-z]{2}|ת[".]ז|[A-Z]-?\d')
# "months of imprisonment": חודשי מאסר; "a fine of": קנס בסך; "suspended": על תנאי
PENALTY_WORD = re.compile('תוך [<[]|משך [<[]|חודשי|שנות|מאסר|קנס|פיצוי|בסך|על תנאי|₪|ש"ח')
# After a stop, a line that opens as no sentence does has lost the line before it.
# "... and consecutive": הדין.\nורצופים, החל; "... of the felony kind": הבאים:\nמסוג פשע
HEADLESS_LINE = re.compile(
    r"\n(?:(?<=[א-ת]{2}[.:;]\n)|(?<=\d\d\.\n)|(?<=[א-ת]{2}\.[א-ת]\n))"
    r"(?:כל עביר[הת]|ו(?:רצופים|שווים|יורשע)|של|שלא|שבמשך|שהראשון|עביר(?:ה|ת|ות)|מסוג|פשע|עוון|אלימות"
    r"|חודשים|חודשיים שווים|תמורתו|בגינה|מהיום|שווים|בהן?|המסוכנים|לחוק|לפקודת|פקודת|שחרורו|מעצרו|ממאסר"
    r"|יעבור|הורשע|מהם|₪"
    r"|שנים(?![ -]עשר)|יום|ימים|ממאסרו|מהמאסר|ידי|פי|תום|יבצע|המבחן|הדין|המשפט|העונשין|לפירעון|מלקבל|מלהחזיק"
    r"|ש(?:הנאשם|היא|הוטל|לאחריו)|לבל|לרבות|ועד|ירוצו|בעבודות|במצטבר|בחופף|לפי פקודת|תוך \d שנים)"
    r"(?![א-ת\"])"
)
# A half that a gap parts from its number, where that can't be an item's.
# "a. 6.5 years": א. 6. 5 שנות; "3.5 months": 3 .5 חודשים
SPLIT_HALF = re.compile(r"\.(?:(?<=[2-9].)(?:(?<=\b[א-ת]\.\s..)|(?<=:\s..))\s|(?<=\d\s.)\s?)5 (?:שנ|חודש)")
# No word ends in a letter's inner form, but for abbreviations that have lost their mark.
# "for 3 yea": למשך 3 שנ מיום
CUT_END = re.compile(r"[א-ת][מנצכ](?<![ \nו]בכ)(?<!סהכ)(?<!שלצ)[ \n]([א-ת]*)")
# These need a number beside them.
# "for months": למשך חודשים בניכוי; "for imprisonment for": למשך מאסר
# "a sum of shekels or": בסך ₪ או; "an item with no letter": \n. קנס
BROKEN_PHRASE = re.compile(
    r"(?:משך|של|בן|בסך) (?:חודשים|חודשי|₪|ש\"ח|שנות)[ .,;\n](?! ?\d)"
    r"|\n\. |\n(?:חודשי|שנות|ימי) מאסר|(?:משך|בסך|בסך של|לתקופה של) (?:ל?מאסר|קנס)"
)
# A penalty's word that has lost a letter, or the space before it.
# "mprisonment for": \nאסר למשך; "ine of": 4. נס בסך; "400 hurs": 400 שות שירות; "monthsprison": חודשימאסר
BROKEN_WORD = re.compile(
    r"[ \n]ו?ל?(?:(?:אסר|מאס|מאר) (?:למשך|לתקופה|בפועל|על תנאי|מותנה|לריצוי)|(?:נס|קס) (?:בס[ךכ]|כספי|בגובה))"
    r"|(?:חודשים?|שנות|ימי) (?:אסר|מאס|מאר|מסר)[ .,]|\d (?:שות|עות|שעו) ש|(?:שי|ים|ות|מי)מאסר"
    r"|[ \n]בודות|עבודות ירות"
)
# A period whose number or unit is cut, a sum whose shekel sign was misread, or a unit glued to a number.
# "within 3 y of his release": תוך 3 ש מיום; "within th years": תוך ש שנים; "500 sh.": בסך 500 ש.
# "500 shekels500 shekels": 500 ₪500 ₪
BROKEN_QUANTITY = re.compile(
    r"(?:תוך|משך)\s(?:ש\s?שנים|(?:שלוש|\d)\s[א-ת]\s?מה?יום)"
    r"|\d00 ש[ .,]|₪\d[\d,]* ₪|חודשי מאסר\d+ חודשי"
)
BROKEN = Screen(broken=[BROKEN_PHRASE, BROKEN_WORD, BROKEN_QUANTITY], cut=[CUT_END])
# A line that stands for what was left out, but not between the subsections of a quoted law.
# "an ellipsis": \n...\n
ELLIPSIS = re.compile(r"\n(?:\.\.\.|…)\n(?!\([א-ת]\d?\) [^\n]{0,40}בית ה?משפט)")
# A decision ends with its date, or at least with the right to appeal, before the publisher's lines.
# "given today": ניתן היום; "given": נתנה ביום; "to appeal": לערער; "appeal": ערעור
DATED = re.compile(r"ני?תנ?[ןה],? (?:היום|והודע|ב)|ערער|ערעור")
PUBLISHERS_LINE = "זה כפוף לשינויי"
LOST_ENDING = "the decision has lost its ending"
LOST_LETTERS = "letters are missing from the words of the order"
LOST_LINE = "a line of the order is missing"
NEAR, LEAD = 22, 400


@cache
def _find_cut_word() -> Any:
    options = re2.Options()
    options.encoding = re2.Options.Encoding.LATIN1
    return re2.compile(low_bytes(f" (?:{'|'.join(sorted(cut_words()))}) "), options)


def tear_doubts(text: str, start: int, end: int) -> list[str]:
    """`text[start:end]` is the order."""
    for sign in FOREIGN.finditer(text, start, end):
        around = text[max(0, sign.start() - NEAR) : sign.end() + NEAR]
        if PENALTY_WORD.search(around) and not ADDRESS.search(around):
            return [TORN]
    if SPLIT_HALF.search(text, start, end):
        return [TORN]
    order = text[max(0, start - 1) : end]
    signs = BROKEN.present(order)
    if "broken" in signs and any(
        each.search(order) for each in (BROKEN_PHRASE, BROKEN_WORD, BROKEN_QUANTITY)
    ):
        return [TORN]
    if "cut" in signs and _has_cut_end(text, order):
        return [TORN]
    if _find_cut_word().search(low_bytes(text[-TAIL_LENGTH:])) and len(cut_words() & {*text.split()}) > 1:
        return [LOST_LETTERS]
    if ELLIPSIS.search(text, max(0, start - LEAD), end):
        return [LEFT_OUT]
    if text.find(PUBLISHERS_LINE, start) >= 0 and not DATED.search(text, start):
        return [LOST_ENDING]
    return [LOST_LINE] if HEADLESS_LINE.search(text, start, end) else []


def _has_cut_end(text: str, order: str) -> bool:
    """A stray space loses nothing, and leaves a rest that is no word elsewhere."""
    rests = CUT_END.findall(order)
    words = Counter(WORD.findall(text) if rests else ())
    return any(words[rest] != 1 and len(rest) != 1 and rest not in ENDINGS for rest in rests)
