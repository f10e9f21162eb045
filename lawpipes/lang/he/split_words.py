"""Hebrew words and numbers that a PDF or a scanner split or misread."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise

import re2

from lawpipes.lang.he.spelling import ORDER_WORDS, REAL_WORDS, TELLING, as_meant, is_order_word, slips
from lawpipes.text.clean import Draft, Edit

# "imprisonment": מאסר
WORD = re.compile("[א-ת]+")


# A word's end in a letter's inner form, or its last letter alone.
# "the defendant": הנ אשם; "the defendant": הנאש ם
SPLIT_SIGN = re.compile(r" (?:(?:(?<=[א-ת][מנצכ] )|(?<=[א-ת][מנצכ]- ))(?=[א-ת])|[םןץףך](?![א-ת]))")
# "shekels": ש" ח; "shekels": ש "ח; "imprisonment, a fine": מאסר , קנס
STRAY_BY_MARK = re.compile(r' (?:(?<=[א-ת]" )(?=[א-ת]\b)|(?<=[א-ת] )(?="[א-ת]\b|[.,:;]\s))')
# A number with spaces in it, before its unit.
# "18 months": 1 8 חודשי; "2,500 shekels": 2,5 00 ₪
SPLIT_NUMBER = re.compile(
    r"[0-9](?<![\d.,/].)(?:[\d,]| (?=,?\d)|'(?=\d{3})){1,10}+"
    r"(?=\)? ?(?:(?P<money>₪|ש\"ח)|חודש|ימי|יום|שעות|שנ[וי]))"
)
# A number with its commas in place.
# "a sum": סך 2,500
WELL_FORMED = re.compile(r"[1-9]\d{0,2}(?:,\d{3})*|[1-9]\d{3,5}")
# A list that is numbered without points, where the first digit of "1 8 months" is the item's.
# "2 A fine": \n2 קנס
UNPOINTED_ITEM = re.compile(r"\n[2-9] (?:קנס|מאסר|פיצוי|התחייבות)")
# What makes the number after it a label. "The defendant" may also be the only one, before a term.
# "section": סעיף ; "no.": מס' ; "1 and": 1 ו-; "defendant": נאשם
LABEL = re.compile(
    r"(?:סעיף|מס['.]|אישום|ע[.\"]ת\.?|תביעה|\d ו ?-?|(?P<defendant>[הל])?(?:נאשם|נאשמת|מערער|משיב)) ?$"
)
# "defendant 2": נאשם 2.; "on the defendants, a fine": על הנאשמים קנס
# "the defendants were convicted": הנאשמים הורשעו
SEVERAL_DEFENDANTS = re.compile(
    r"(?:נאשם|נאשמת|מערער|משיב) (?:מס' ?)?\d(?! \d|\d| חודש| שנ| ימי)|(?:^|[\n.] ?|על |את )הנאשמ(?:ים|ות) "
)
# "on defendant 2, 7 months": על הנאשם 2 7 חודשים
LABELLED = re.compile(r"(?:נאשם|נאשמת|מערער|משיב) (\d) [1-9]")
# The order closes a decision, so clean text is only searched there.
TAIL_LENGTH = 2500
# Bytes are searched several times faster than text.
CODE_PAGE = "cp1255"
LETTERS_ONLY = bytes(byte if byte >= 0xE0 or byte in b"\"'/(-" else ord(" ") for byte in range(256))
DIGITS_AS_ZERO = bytes.maketrans(b"123456789", b"0" * 9)
SHORT_PIECES = ("מא", "בפ", "סר", "תנ", "קנ", "שנ", "ם", "ן", "ף", "ך", "ץ")
ENDINGS = frozenset(["ים", "ות", "יו", "ית", "תו", "נו", *"אדהויעקרשתםןף"])
# "suspended", whose middle alone is a word
SPLIT_TWICE = (" ת נא ",)
LONGEST_TOKENS = 15
NO_SPACES = "the text has lost the spaces between its words"
MANY_SIGNS = 3
# With a sign left in so many characters, one order in a hundred is misread.
SPARSEST_SIGNS = 700
MOST_PIECES = 8
# Hardly a word has these. Where several occur, digits were doubled too.
DOUBLED = ("םם", "ןן", "ךך", "ףף", "אא", "עע", ",,")
DOUBLED_BYTES = frozenset(pair.encode(CODE_PAGE) for pair in DOUBLED)
DOUBLED_LETTERS = "characters are doubled all through the text"
LABEL_OR_DIGIT = "a digit may be the defendant's number, or the first of a quantity"
BROKEN_WORDS = "stray spaces break the words of the text"


@cache
def _find_signs() -> Callable[[bytes], list[bytes]]:
    """Tokens that only damage makes: the pieces and misreadings of telling words, and lone final letters."""
    splits = [(word[:at], word[at:]) for word in TELLING for at in range(1, len(word))]
    pieces = {piece for split in splits for piece in split if len(piece) > 2} - REAL_WORDS - ORDER_WORDS
    # A piece that is a word tells only beside the other.
    pieces |= {" ".join(split) for split in splits if pieces.isdisjoint(split)}
    signs = f" (?:[הבלו]?(?:{'|'.join(sorted({*pieces, *slips()}))})|{'|'.join(SHORT_PIECES)})-? "
    options = re2.Options()
    options.encoding = re2.Options.Encoding.LATIN1
    return re2.compile("|".join([signs, *DOUBLED]).encode(CODE_PAGE), options).findall


def mend_words(draft: Draft) -> None:
    tail = draft.text[-TAIL_LENGTH:]
    encoded = tail.encode(CODE_PAGE, "ignore")
    # The tail may begin within a word.
    spaced = b" " * (len(draft.text) <= TAIL_LENGTH) + encoded.translate(LETTERS_ONLY) + b" "
    if encoded.count(b" ") * LONGEST_TOKENS < len(tail):
        tokens = spaced.split()
        if len(tail) > LONGEST_TOKENS * (len(tokens) + 2) and WORD.search(tail):
            draft.doubts += [NO_SPACES] if max(map(len, tokens), default=0) > LONGEST_TOKENS else []
    found = set(_find_signs()(spaced))
    if found & DOUBLED_BYTES and sum(map(draft.text.__contains__, DOUBLED)) >= MANY_SIGNS:
        draft.doubts.append(DOUBLED_LETTERS)
    if signs := found - DOUBLED_BYTES or [piece for piece in SPLIT_TWICE if piece in tail]:
        is_widespread = len(SPLIT_SIGN.findall(tail)) >= MANY_SIGNS
        start = 0 if is_widespread or len(signs) > 1 else len(draft.text) - len(tail)
        draft.rewrite(_word_edits(draft.text, start, is_widespread))
        if is_widespread:
            draft.sub(STRAY_BY_MARK)
        words = WORD.finditer(draft.text, start)
        slipped = [(*word.span(), meant) for word in words if (meant := as_meant(word[0]))]
        draft.rewrite(slipped)
        if len({meant for *_, meant in slipped if " " in meant}) >= MANY_SIGNS:
            draft.doubts.append(NO_SPACES)
        if is_widespread and len(SPLIT_SIGN.findall(draft.text)) >= max(
            MANY_SIGNS, len(draft.text) / SPARSEST_SIGNS
        ):
            draft.doubts.append(BROKEN_WORDS)
    shapes = encoded.translate(DIGITS_AS_ZERO)
    # "2, 500" may be two numbers, but no number is 000.
    if b"0 0" in shapes or b"0 ,0" in shapes or b"0'000" in shapes or b", 000" in encoded:
        draft.rewrite(_number_edits(draft.text, draft.doubts))


def _number_edits(text: str, doubts: list[str]) -> Iterator[Edit]:
    has_several = cache(lambda: SEVERAL_DEFENDANTS.search(text) or len(set(LABELLED.findall(text))) > 1)
    for number in SPLIT_NUMBER.finditer(text):
        joined = number[0].replace(" ", "").replace("'", ",")
        if (
            joined == number[0]
            or not WELL_FORMED.fullmatch(joined)
            or (len(joined) > 3 and not number["money"])
        ):
            continue
        if text[number.start() - 1] == "\n" and UNPOINTED_ITEM.search(
            text, number.start() - 2, number.end() + 600
        ):
            continue
        label = LABEL.search(text, max(0, number.start() - 8), number.start())
        if not label or (label["defendant"] and not has_several()) or " 0" in number[0]:
            if label and " 0" not in number[0] and number[0][1] == " ":
                doubts.append(LABEL_OR_DIGIT)
            yield *number.span(), joined


def _word_edits(text: str, start: int, is_widespread: bool) -> Iterator[Edit]:
    """Pieces are joined where they make a word of an order, or one that the text has more often than them."""
    words = list(WORD.finditer(text, start))
    counts = Counter(word[0] for word in words) if is_widespread else Counter()
    at = 0
    while at < len(words):
        pieces = _word_from(words[at : at + MOST_PIECES], counts)
        for piece, following in pairwise(pieces):
            yield piece.end(), following.start(), ""
        at += len(pieces)


def _word_from(words: Sequence[re.Match[str]], counts: Counter[str]) -> Sequence[re.Match[str]]:
    """The most of `words`, from the first on, that are one word."""
    if words[0].string.endswith(('"', "'"), 0, words[0].start()) and len(words[0][0]) < 3:
        return words[:1]  # the end of an abbreviation
    joined, size, rarest = words[0][0], 1, counts[words[0][0]]
    for at, word in enumerate(words[1:], 1):
        gap = word.string[words[at - 1].end() : word.start()]
        if gap not in (" ", "- ", "-\n") or joined[-1] in "םןץףך" or len(joined + word[0]) > LONGEST_TOKENS:
            break
        joined += word[0]
        rarest = min(rarest, counts[word[0]])
        is_word = is_order_word(joined) and not any(
            len(joined) > len(rest) + 1 and is_order_word(rest)
            for rest in (word[0], joined[len(words[0][0]) :])
        )
        # No word ends in an inner form, and a piece that the text has nowhere else is no word.
        is_rest = (
            size == at and words[at - 1][0][-1] in "מנצכ" and (counts[word[0]] == 1 or word[0] in ENDINGS)
        )
        if is_word or 0 < counts[joined] >= rarest or is_rest:
            size = at + 1
    return words[:size]
