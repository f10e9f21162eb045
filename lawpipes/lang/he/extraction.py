"""What PDF extractors and tokenizers do to Hebrew throughout a text, so that its end shows it."""

import re
from collections.abc import Iterator

from lawpipes.lang.he.direction import DATED
from lawpipes.lang.he.sieve import low_bytes
from lawpipes.text.clean import Draft, Edit
from lawpipes.text.mending.repeats import overlaps, strip_overprint

SAMPLE_LENGTH = 2000
MANY = 3
# "imprisonment" in overprinted bold: ממאאססרר
OVERPRINT_SIGN = "ססרר"
# A space after every letter, and a wider gap between words.
# "the defendant was convicted of": ה נ א ש ם   ה ו ר ש ע   ב ע ב י ר ה   ש ל
SPACED_LETTERS = re.compile(r"\s*+(?:\S\s++){17}")
# "a fine": ק נ ס
LETTER_GAP = re.compile(" +")
# A line's last mark, which an extractor put first.
# ".imprisonment": \n.מאסר בפועל
LEADING_MARK = re.compile(r"\n([.,:;]{1,2})(?=[^\s.,])([^\n]*+)")
# "imprisonment .": מאסר .
SPACED_STOP = re.compile(r"\.(?<=[א-ת] \.)")
# "imprisonment.": מאסר.
PLAIN_STOP = re.compile(r"\.(?<=[א-ת]\.)")
# A tokenizer's spaces around every mark.
# "5,000 shekels.": 5 , 000 ש " ח .
SPACED_MARK = re.compile(
    r" (?:(?=[.,:;)](?:\s|$))|(?<=\d , )(?=\d{3}\b)"
    r"|(?<=\d \. )(?=\d+(?: [.,]|\b(?! [חש]| ימי|,)))"
    r'|(?=\' )|(?<=\( )|(?=" [א-ת]{1,2}\b)|(?<= " )(?=[א-ת]{1,2}\b))'
)
# A stop that a word or number follows at once, where a line break was deleted.
# "imprisonment.b. A fine": מאסר.ב. קנס; "imprisonment.12 months": מאסר.12 חודשי
# The same after a date, a time or a long number. "on 1.7.23" and "6 months": ביום 1.7.23.6 חודשי
DELETED_BREAK = re.compile(
    r"[.:;](?:(?<=[א-ת)\"]{3}.)|(?<=[₪)].)|(?<=\d;)|(?<= [:.])|(?<= [בז][הו]\.))(?=[א-ת\d]|-[א-ת]|\([א-ת]\) )"
    r"|[.:](?<=\d.)(?=[א-ת]|-[א-ת])"
    r"|\.(?:(?<=\d{4}\.)|(?<=\d:\d\d\.)|(?<=\d[./]\d[./]\d\d\.)|(?<=\d[./]\d\d[./]\d\d\.))"
    r"(?=\d\d? (?:\(|חודש|שנ[וי]|ימי))"
)
# The same where the line had no stop: after a defendant's heading, or before a quantity.
# "defendant 2: a. Imprisonment": הנאשם 2א. מאסר; "in detention" and "6 months": במעצר6 חודשי
DELETED_BARE_BREAK = re.compile(
    r"\d(?=א\. |[א-ת]{3}|(?<!הנאשם \d)[1-9]\d? (?:חודש|שנות))(?<=נאש[םמ] \d)|[א-ת](?<=[א-ת]{3})(?=\d[\d,]* )"
)
# A date, and a length that opened the next line: nothing tells where the year ends.
# "on 1.7.23" and "6 months": ביום 1.7.236 חודשי
GLUED_NUMBERS = re.compile(r"[./]\d{1,2}[./]\d{2,4}\.?\d{1,3} (?:\(|חודש|שנ[וי]|ימי|שעות)")
# A final letter within a word.
# "the defendant" and "will pay": הנאשםישלם
GLUED_WORDS = re.compile("[םןץףך](?<=[א-ת].)(?=[א-ת]{2})")
LOST_SPACES = "words have run together where lines were joined"
# Brackets as they look from left to right.
# "3 (three)": 3 )שלוש(
MIRRORED = str.maketrans("()[]", ")(][")
# A footnote's number that has come down to the line, where another number follows it.
# "in the sum of 5,000": בסך22 5,000
FOOTNOTE_CALL = re.compile(r"\d(?<=[א-ת]{3}\d)(?<!נאשם\d)(?<!סעיף\d)\d?(?= [1-9])")
# Bytes are searched several times faster, and with one digit for all, two numbers in a row are one word.
ONE_DIGIT = bytes.maketrans(b"0123456789", b"0" * 10)
# The shekel sign, as an older code page loses it.
# "500 shekels": 500 ?; "500 shekels": 500 ¤
LOST_SHEKEL = {sign: re.compile(rf"[{sign}](?<=\d\d .)(?![\w?])") for sign in "?¤"}


def mend_extraction(draft: Draft) -> None:
    sample = draft.text[-SAMPLE_LENGTH:]
    for sign, shekel in LOST_SHEKEL.items():
        if sign in draft.text and "₪" not in draft.text:
            draft.sub(shekel, "₪")
    if SPACED_LETTERS.match(sample, sample.find(" ") + 1) and sample.count(" ") > len(sample) / 2:
        draft.sub(LETTER_GAP, lambda gap: " " * (len(gap[0]) > 1))
        sample = draft.text[-SAMPLE_LENGTH:]
    if OVERPRINT_SIGN in draft.text[-2 * SAMPLE_LENGTH :]:
        strip_overprint(draft)
    if next(overlaps(sample), None):
        draft.rewrite(overlaps(draft.text))
    if len(LEADING_MARK.findall(sample)) >= MANY:
        draft.rewrite(_marks_to_line_ends(draft.text))
    if len(SPACED_STOP.findall(sample)) >= MANY and not PLAIN_STOP.search(sample):
        draft.sub(SPACED_MARK)
    if sample.rfind("(") > sample.rfind(")") and draft.text.count(" )") > max(1, draft.text.count(" (")):
        draft.text = draft.text.translate(MIRRORED)
    pairs = low_bytes(sample).translate(ONE_DIGIT)
    if b"0 0" in pairs and FOOTNOTE_CALL.search(sample):
        draft.sub(FOOTNOTE_CALL)
    if "\n" not in sample:
        _restore_breaks(draft)


def _marks_to_line_ends(text: str) -> Iterator[Edit]:
    for line in LEADING_MARK.finditer(text):
        yield *line.span(1), ""
        yield line.end(), line.end(), line[1]


def _restore_breaks(draft: Draft) -> None:
    """Breaks between paragraphs show by their stops. Those within one can't all be found."""
    if len(DELETED_BREAK.findall(draft.text)) >= MANY:
        draft.sub(DELETED_BREAK, _with_break)
        draft.sub(DELETED_BARE_BREAK, _with_break)
        draft.doubts += [LOST_SPACES] if GLUED_NUMBERS.search(draft.text) else []
    # The lines of the signatures have no stops, and matter to no record.
    start = max(0, len(draft.text) - SAMPLE_LENGTH)
    end = dated.start() if (dated := DATED.search(draft.text, start)) else len(draft.text)
    if len(GLUED_WORDS.findall(draft.text, max(0, end - SAMPLE_LENGTH), end)) >= MANY:
        draft.doubts.append(LOST_SPACES)
    draft.sub(GLUED_WORDS, lambda letter: f"{letter[0]} ")


def _with_break(end: re.Match[str]) -> str:
    return f"{end[0]}\n"
