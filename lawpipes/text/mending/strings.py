"""A text that is all within a program's quotes: JSON, a printed list, SQL, a formula, XML's attributes."""

import re
from itertools import pairwise

from lawpipes.text.clean import Edit

# A quote comes before the first of the text's own words.
OPENS_STRING = re.compile(r"""[\t-!#-&(-~]{0,2000}+["']""")
# A quote within a string is escaped or doubled. The last string may be cut off.
STRING = re.compile(
    r"""(?s)(?P<mark>["'])(?P<words>(?:[^"'\\]++|\\.|(?P=mark){2}|(?!(?P=mark))["'])*+)"""
    r"""(?P=mark)?(?P<is_key> ?:)?"""
)
# A character outside ASCII, or a code for one
WORDS = re.compile(r"[^\0-\x7f]|\\[ux][\da-fA-F]{2}|&#x?[\da-fA-F]{3}|[%=][C-E][\dA-F]")
# The name of the field that follows: content=
FIELD = re.compile(r"(\w+)=\Z")
LONGEST_FIELD = 30
# Between the pieces of one string, as Python or a shell prints it
SAME_STRING = re.compile(r"""["'](?:\n ++)?["']""")


def between_strings(text: str) -> list[Edit]:
    """A line for each string, of the fields that have words anywhere. Nothing if words lie outside them."""
    if not OPENS_STRING.match(text):
        return []
    key, position, values = "", 0, []
    for string in STRING.finditer(text):
        if WORDS.search(text, position, string.start()):
            return []
        field = FIELD.search(text, max(position, string.start() - LONGEST_FIELD), string.start())
        key, position = string["words"] if string["is_key"] else field[1] if field else key, string.end()
        if not string["is_key"]:
            values.append((key, string))
    worded = {key for key, string in values if WORDS.search(string["words"])}
    if not worded or WORDS.search(text, position):
        return []
    kept = [string.span("words") for key, string in values if key in worded]
    return [
        (start, end, "" if not start or end == len(text) or SAME_STRING.fullmatch(text, start, end) else "\n")
        for (_, start), (end, _) in pairwise([(0, 0), *kept, (len(text), 0)])
    ]
