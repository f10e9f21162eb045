"""The sentences that speak of a sentencing range, whoever's it is."""

import re
from collections.abc import Iterator

from lawpipes.lang.he.grounds.bounds import RANGE_SIGN, Range, ranges_in
from lawpipes.lang.he.grounds.lengths import TIME_WORD
from lawpipes.lang.he.grounds.voices import Speakers

MOST_LISTED = 20

RANGE_WORDS = re.compile(
    # "range": מתחם; "ranges": מתחמי
    "מתח(?:ם|מ|ת העונש)"
    # "the span of punishment is between": טווח הענישה הוא בין
    r"|(?:רף הענישה|טווח הענישה)(?! ה?מוסכ)(?=[^.\n]{0,60}בין)|להעמיד את טווח הענישה(?= על )"
    # "the fitting sentence runs": העונש ההולם נע בין
    r"|עונש ההולם(?=[^.\n]{0,120} (?:ש?נעה?|ה[וי]א בין) )|עונש העיקרי ייקבע"
)
# A further range of a list, without the word itself.
# "for the second count": ביחס לאישום השני; "defendant 2": ב. לנאשם 2
NEXT_EVENT = re.compile(r"(?:\S{1,3} )?(?:\S+ ){0,3}?\S{0,3}(?:אישו[םמ]|אירוע|תיק|נאש[םמ]|עביר|ת\"פ)|בגין ")
# "so that it will run between": כך שינוע בין; "it will be set": הוא ייקבע
RUNS = re.compile("ינוע|הוא יי?קבע")
# "b.": ב. לגבי; "(-)": (-) אישום
ITEM = re.compile(r"\(?[א-י\d-][.)] ")


def range_sentences(speakers: Speakers) -> dict[int, int]:
    """Where the talk of a range starts, by the index of its sentence."""
    text, sentences = speakers.text, speakers.sentences
    ranged: dict[int, int] = {}
    for at in map(re.Match.start, speakers.words.finditer(RANGE_WORDS, speakers.body_start)):
        index = speakers.sentence_index(at)
        if ranged.setdefault(index, at) != at:
            continue
        is_list, was_item = text[sentences[index][1] - 1] in ":-", False
        for following in range(index + 1, min(index + MOST_LISTED, len(sentences))):
            start, end = sentences[following]
            if following in ranged:
                break
            # An item may go on for some sentences.
            if is_list and was_item and text[start - 1] != "\n" and not ITEM.match(text, start):
                continue
            was_item = is_list and bool(ITEM.match(text, start))
            if not (is_list or NEXT_EVENT.match(text, start, end) or speakers.words.search(RUNS, start, end)):
                break
            if TIME_WORD.search(text, start, end) and RANGE_SIGN.search(text, start, end):
                ranged[following] = start - 1
            elif not (is_list and (text[end - 1] == ":" or was_item)):
                break
    return ranged


def stated_ranges(speakers: Speakers, ranged: dict[int, int]) -> Iterator[Range]:
    """Every range of these sentences, whoever states it."""
    for index, word in sorted(ranged.items()):
        yield from ranges_in(speakers.text, word, speakers.sentence_at(speakers.sentences[index][0])[1])
