"""Hebrew text without vowel points, direction marks, publisher's junk and hard wraps."""

import re
import unicodedata

from lawpipes.text.clean import CleanText

SPACES = dict.fromkeys("\t\xa0\u2009\u202f", " ")
LOOKALIKES = {
    **SPACES,
    **dict.fromkeys("\r\f\v\u2028\u2029", "\n"),
    **dict.fromkeys("״“”„", '"'),
    **dict.fromkeys("׳‘’`", "'"),
    **dict.fromkeys("־–—‐‑−", "-"),
    # Letters that come with their point built in: הּ
    **{chr(code): unicodedata.normalize("NFD", chr(code))[0] for code in range(0xFB2A, 0xFB4F)},
}
# Niqqud, cantillation, soft hyphens, zero-width and direction marks.
MARKS = "\u0591-\u05bd\u05bf-\u05c7\xad\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff"
UNUSUAL = re.compile(f"[{MARKS}{''.join(LOOKALIKES)}]")
ONLY_MARKS = re.compile(f"[{MARKS}]")
# One pattern each, since a search that starts with a literal is many times faster than an alternation.
JUNK = [
    re.compile(pattern)
    for pattern in (
        "5129371",  # the Nevo database's watermarks, which are glued to real text
        r"54678313(?:-[\d/]*)?",
        r"<#\d+#>",  # a court reporter's bookmark
    )
]
EXTRA_SPACES = re.compile("  +")

# A list item's number or letter: "א.", "12)", "(ב)"
LIST_MARKER = r"(?:\(?(?:\d{1,3}|[א-ת]{1,2})[.)](?!\d)|[-*•\uf0b7])"
# A line that opens an item: a marker, "12 months ...", "fine ...", or "defendant 2:"
NEW_ITEM = re.compile(rf" ?(?:{LIST_MARKER}|(?:על |לגבי )?[הל]?נאשמ?[םת] (?:מס' ?)?\d+ ?[:-]? ?$|$)")
# Words that no phrase ends with: "months of", "for", "of", "and-"
DANGLING = re.compile(
    r"(?: (?:חודשי|שנות|ימי|שנת|של|למשך|במשך|בסך|על|בן|בת|עבודות|או|את|העונשים|לתקופה|[ולב]-))$"
)
WIDEST_WRAP = 130
FULL_LINE = 0.75


def clean_up(source: str) -> CleanText:
    unusual = list(UNUSUAL.finditer(source))
    present = {match[0] for match in unusual}
    marks = set(filter(ONLY_MARKS.match, present))
    noise = [match.span() for match in unusual if match[0] in marks]
    noise += [match.span() for junk in JUNK for match in junk.finditer(source)]
    if "\r" in present:
        noise += [(match.start(), match.start() + 1) for match in re.finditer("\r\n", source)]
    spaced = source
    for space in present & SPACES.keys():
        spaced = spaced.replace(space, " ")
    if "  " in spaced:
        noise += [(match.start() + 1, match.end()) for match in EXTRA_SPACES.finditer(spaced)]
    clean = CleanText(source, sorted(noise), {char: LOOKALIKES[char] for char in present - marks})
    clean.text = _join_wraps(clean.text)
    return clean


def _join_wraps(text: str) -> str:
    """A space for each line end that only the page's width put there."""
    lines = text.split("\n")
    lengths = sorted(map(len, lines))
    width = lengths[len(lengths) * 9 // 10]
    # Unwrapped paragraphs and items end with a stop; most full lines of a wrapped text don't.
    unfinished = [
        len(line) >= FULL_LINE * width and not line.rstrip().endswith((".", ":", ";")) for line in lines
    ]
    wrapped = lengths[-1] <= WIDEST_WRAP and sum(unfinished) >= max(2, len(lines) / 4)
    pieces = []
    for line, following, is_unfinished in zip(lines, lines[1:], unfinished, strict=False):
        joined = (wrapped and is_unfinished and not NEW_ITEM.match(following)) or (
            following and DANGLING.search(line[-9:].rstrip())
        )
        pieces += [line, " " if joined else "\n"]
    return "".join(pieces) + lines[-1]
