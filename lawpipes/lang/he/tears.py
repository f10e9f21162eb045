"""Signs that damage of any kind has reached the penalties of a Hebrew order."""

import re

from lawpipes.rules.tears import TORN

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
PENALTY_WORD = re.compile('חודשי|שנות|מאסר|קנס|פיצוי|בסך|על תנאי|₪|ש"ח')
# After a stop, a line that opens as no sentence does has lost the line before it.
# "... and consecutive": הדין.\nורצופים, החל; "... of the felony kind": הבאים:\nמסוג פשע
HEADLESS_LINE = re.compile(
    r"\n(?:(?<=[א-ת]{2}[.:;]\n)|(?<=\d\d\.\n))"
    r"(?:כל עביר[הת]|ו(?:רצופים|שווים|יורשע)|של|שלא|שבמשך|שהראשון|עביר(?:ה|ת|ות)|מסוג|פשע|עוון|אלימות"
    r"|חודשים|תמורתו|בגינה|מהיום|שווים|בהן?|המסוכנים|לחוק|לפקודת|פקודת|שחרורו|מעצרו|ממאסר|יעבור|הורשע|מהם|₪)"
    r"(?![א-ת\"])"
)
# A half that a gap parts from its number, where that can't be an item's.
# "a. 6.5 years": א. 6. 5 שנות
SPLIT_HALF = re.compile(r"\.(?<=[2-9].)(?:(?<=\b[א-ת]\.\s..)|(?<=:\s..))\s5 (?:שנ|חודש)")
LOST_LINE = "a line of the order is missing"
NEAR = 22


def tear_doubts(text: str, start: int, end: int) -> list[str]:
    """`text[start:end]` is the order."""
    for sign in FOREIGN.finditer(text, start, end):
        around = text[max(0, sign.start() - NEAR) : sign.end() + NEAR]
        if PENALTY_WORD.search(around) and not ADDRESS.search(around):
            return [TORN]
    if SPLIT_HALF.search(text, start, end):
        return [TORN]
    return [LOST_LINE] if HEADLESS_LINE.search(text, start, end) else []
