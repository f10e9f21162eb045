"""One plain form for each character: no invisible ones, no look-alikes, no loose accents."""

import re
import unicodedata
from collections.abc import Set
from functools import lru_cache

from lawpipes.text.clean import Draft
from lawpipes.text.places import matches_at, places


class Alphabet:
    """The characters of a script's plain text, as the inside of a character class."""

    def __init__(self, letters: str) -> None:
        self.letters = letters
        # The Latin letters that pass for digits or tell an entity are left out.
        # A run is skipped faster than a search goes.
        self._next_stranger = re.compile(rf"""[{letters} 0-9\n.,:;"'()/ac-kmnpr-zA-HJ-NP-Z-]*+(.?)""")

    def strangers(self, text: str) -> set[str]:
        return set(self._next_stranger.findall(text)) - {""}


HEBREW = Alphabet("א-ת")
HAN_AND_KANA = Alphabet("\u4e00-\u9fffぁ-ゖァ-ヺー、。〇々「」《》“”，．（）：；０-９Ａ-ＮＰ-Ｚ\u3000")

LINE_ENDS = "\r\v\x1c\x1d\x1e\x1f\x85\u2028\u2029"
# Blank letters and signs, which Unicode doesn't class as spaces or formats
FILLERS = "\u115f\u1160\ufffc"
# The last two are the Symbol font's space, and the wide one as Chinese code pages map it.
BLANKS = "\t\u2800\u3164\uffa0\uf020\ue5e5"
# Radicals that a PDF's font shares with a whole character, and that Unicode doesn't map to it; then
# other scripts' signs that pass for Han numerals.
HAN_LOOKALIKES = dict(
    zip(
        "⺠⻄⻅⻆⻉⻋⻓⻑⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻫⻬⻭⻮⻯⻰⻲⻳⺟⺒⺎⺓⺐⻁◯ㄧ",
        "民西见角贝车长長门青韦页风飞食马骨鬼鱼鸟卤麦黄斉齐歯齿竜龙亀龟母巳兀幺尢虎〇一",
        strict=True,
    )
)
# Emoji and dingbats, but for the stars and crosses that mask a name
PICTURE = re.compile("[\u2600-\u2604\u2607-\u2714\u2719-\u27bf\U0001f300-\U0001faff]")
# Forms that differ from a plain character in shape alone. Circled numbers and fractions mean more.
SHAPES = ("<font>", "<narrow>", "<wide>", "<small>", "<vertical>", "<square>", "<noBreak>")
COMPATIBLE = re.compile("[\u2e80-\u2fdf\u3038-\u303a\ufb00-\ufb4f]")
# Full-width punctuation and letters are plain in Chinese and Japanese.
FULL_WIDTH = re.compile("[\uff01-\uff5e\uffe0-\uffe6]")
VOICING = {"゛": "\u3099", "゜": "\u309a", "ﾞ": "\u3099", "ﾟ": "\u309a", "\u3099": "\u3099", "\u309a": "\u309a"}
# A kana with its voicing mark apart, or a Latin letter with its accent: か゛ is が
DECOMPOSED = re.compile("[ぁ-ヺ][\u3099\u309a]|[a-zA-Z][\u0300-\u0333]+")
LOOSE_VOICING = re.compile("[\u3099\u309a]")
STRIKES = "\u0335\u0336"
STRUCK_CHARACTER = re.compile(f"(?s).[{STRIKES}]")
# A terminal's colours
COLOUR_CODE = re.compile(r"\x1b\[[\d;]*+[mK]")
# A terminal's bold: each character, a backspace, and the character again. Its underline has _ first.
OVERSTRUCK = re.compile(r"(?:(.)(?=\x08\1)|_)\x08")
CARRIAGE_RETURN = re.compile(r"\r\r?(?=\n)")
# A footnote's raised number; after a Latin letter it is a power.
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
FOOTNOTE_CALL = re.compile(f"(?<![a-zA-Z{SUPERSCRIPTS}])[{SUPERSCRIPTS}]+")
# The same in a circle, straight after a word of a penalty: 有期徒刑①三年②
CIRCLED = "①②③④⑤⑥⑦⑧⑨"
CIRCLED_CALL = re.compile(f"[{CIRCLED}](?<=[א-ת₪役刑金年元円予].)(?!\\d+月)")
# A font's own character in a quantity, which is lost to us: 十\uf08c万元. Elsewhere it is a bullet.
_PRIVATE = "\ue000-\uf8ff"
PRIVATE_IN_NUMBER = re.compile(
    rf"[{_PRIVATE}](?<!\n.)(?:(?<=[\d役金十百千].)|(?<=\d,.)"
    r"|(?=[年月个万千元円]|,\d|\d? (?:חודש|שנ[וי]|ימי)))"
)
# The Symbol font's digits, as Word stores them
SYMBOL_DIGITS = {chr(0xF000 + ord(digit)): digit for digit in "0123456789"}
# A field of Word's, up to the words that it shows: \x13 HYPERLINK "https://example.org" \x14
FIELD_CODE = re.compile("\x13[^\x13-\x15]*+[\x14\x15]")
# A letter of Word's symbol fonts that was a bullet, before its tab
BULLETS = frozenset("loq§Øü")
LETTER_BULLET = re.compile(rf"(?m)^[{''.join(sorted(BULLETS))}]\t")
# Word's own codes for a hyphen that must not break and for one that may. Elsewhere they part records.
HARD_HYPHEN = re.compile(r"\x1e(?<=[\dא-ת].)(?=[\dא-ת])")
OPTIONAL_HYPHEN = re.compile(r"\x1f(?<=[א-ת].)(?=[א-ת])")
# What goes, under the signs that it needs
REMOVED = [
    (frozenset(signs), pattern)
    for signs, pattern in (
        ("\x1b", COLOUR_CODE),
        ("\b", OVERSTRUCK),
        ("\r", CARRIAGE_RETURN),
        (STRIKES, STRUCK_CHARACTER),
        (SUPERSCRIPTS, FOOTNOTE_CALL),
        (CIRCLED, CIRCLED_CALL),
        ("\x13", FIELD_CODE),
    )
]
PRIVATE = frozenset(map(chr, range(0xE000, 0xF900)))
LOOSE_ACCENTS = frozenset(map(chr, range(0x300, 0x334)))

# Letters that a scanner or a typist put in a number: 5OOO, 1l, l2, 2O18
ZEROS, ONES = "OoＯｏΟοОо", "lIｌІӏ"
_LATIN = "a-km-np-zA-HJ-NP-Z"
_UNIT = "[年月日万千元円个]| (?:חודש|שנ[וי]|ימי)"
LETTER_IN_NUMBER = {
    letter: re.compile(
        rf"{letter}(?:(?<=\d.)|(?<=\d,.){start})[{ZEROS}{ONES}]{{0,9}}+(?![{_LATIN}])(?:,[{ZEROS}]{{3}})*+"
    )
    for letters, start in (
        (ZEROS, ""),
        (
            ONES,
            rf"|(?<![a-zA-Z].)(?=[{ZEROS}{ONES}]{{0,9}}+(?:,?\d|{_UNIT})|(?<=l),?[{ZEROS}]{{1,9}}+(?![a-zA-Z]))",
        ),
    )
    for letter in letters
}
AS_DIGITS = str.maketrans(dict.fromkeys(ZEROS, "0") | dict.fromkeys(ONES, "1"))


@lru_cache(maxsize=8192)
def plain(char: str) -> str:
    """What `char` stands for: itself, other characters, or nothing."""
    category = unicodedata.category(char)
    if char in LINE_ENDS:
        return "\n"
    if char in BLANKS or category == "Zs":
        return " "
    if char in VOICING:
        return VOICING[char]
    if char in FILLERS or (category in ("Cc", "Cf", "Mn", "Me") and char != "\f"):
        return ""
    if category in ("So", "Sk") and PICTURE.match(char):
        return ""
    if category == "Cs":
        return "\ufffd"
    if category == "Nd":
        return str(unicodedata.digit(char))
    if char in SYMBOL_DIGITS:
        return SYMBOL_DIGITS[char]
    if char in HAN_LOOKALIKES:
        return HAN_LOOKALIKES[char]
    decomposition = unicodedata.decomposition(char)
    if (decomposition.startswith(SHAPES) and not FULL_WIDTH.match(char)) or COMPATIBLE.match(char):
        return "".join(c for c in unicodedata.normalize("NFKC", char) if not unicodedata.combining(c))
    return unicodedata.normalize("NFC", char)


def mend_characters(draft: Draft, odd: Set[str]) -> bool:
    """Says whether a character became one that later steps look for."""
    for signs, pattern in REMOVED:
        if not signs.isdisjoint(odd):
            draft.sub(pattern)
    if "\t" in odd and any(f"\n{bullet}\t" in draft.text for bullet in odd & BULLETS):
        draft.sub(LETTER_BULLET)
    if ("\x1e" in odd or "\x1f" in odd) and ("\r" in odd or "\n" in draft.text.strip()):
        draft.sub(HARD_HYPHEN, "-")
        draft.sub(OPTIONAL_HYPHEN)
    changes = {char: new for char in odd if (new := plain(char)) != char}
    draft.swap({char: new for char, new in changes.items() if len(new) == 1})
    if not PRIVATE.isdisjoint(odd):
        draft.sub(PRIVATE_IN_NUMBER, "\ufffd")
    if not LOOSE_ACCENTS.isdisjoint(odd):
        draft.sub(DECOMPOSED, _composed)
    if resized := [(char, new) for char, new in changes.items() if len(new) != 1]:
        draft.rewrite(sorted((at, at + 1, new) for char, new in resized for at in places(draft.text, char)))
    if not odd.isdisjoint(VOICING):
        draft.sub(DECOMPOSED, _composed)
        draft.sub(LOOSE_VOICING)
    for letter in sorted(odd & LETTER_IN_NUMBER.keys()):
        if matches_at(letter, LETTER_IN_NUMBER[letter], draft.text):
            draft.sub(LETTER_IN_NUMBER[letter], lambda letters: letters[0].translate(AS_DIGITS))
    return any(new.isascii() and new.strip() for new in changes.values())


def _composed(letter: re.Match[str]) -> str:
    return unicodedata.normalize("NFC", letter[0])
