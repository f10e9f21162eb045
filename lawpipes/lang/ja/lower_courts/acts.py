"""What was done: the facts of the crime, or the court's own outline of the case."""

import re
from itertools import zip_longest

from lawpipes.lang.ja.lower_courts.topics import Sentence, Topic, Weighed
from lawpipes.text.shingles import shingles

# "This is a case in which": 本件は、…事案である。
OUTLINE = re.compile(
    "^本件(?:各?犯行)?は、?.*(?:事案|事件|というもの|[ただる]もの)(?:等)?である。$|(?:という|た|る|の)[^、。]{0,12}事案である。$"
    "|^本件は、.{20,}事案であ[りる]"
)
# No outline: 同種事案の中でも重い "grave among like cases", 判示のとおりの事案 "a case as found above"
NO_OUTLINE = re.compile(
    "の中で[はも]?、?[^。]{0,40}事案である。$|部類|判示のとおりの|(?:相当な|べき|悪質な|重大な)事案である。$"
)
# The reasons for the sentence may open with the deed and no "this case": 被告人らは、…をしたものである。
RETELLS = re.compile("被告.{50,}[ただ]ものである。$")
# The charge, or the crime as the court below found it: 本件公訴事実は, 原判決が認定した犯罪事実の要旨は
CHARGE = re.compile(
    "^(?:本件の?|[^、。]{0,20}の)?(?:主位的|変更後の)?公訴事実(?:の要旨)?は"
    "|^[^。]{0,20}原判決[^。]{0,30}(?:(?:罪となるべき|犯罪)事実.{0,6}は|要約すると|要旨、?被告人)"
    "|^原判決は、被告人.*との事実を認定"
)
# The facts are elsewhere: 起訴状記載の公訴事実を引用する "as in the indictment"
BY_REFERENCE = re.compile("引用する。$|(?:とおり|通り|同一)である。$")
# The hour of the crime: 午後９時頃
HOUR = re.compile("午[前後]")
# A state of affairs, before the crime: 不満を募らせていた "had grown resentful"
STATE = re.compile("ていた(?:ものである)?。$")
# Longer facts give way to an outline.
LONGEST_FACTS = 450
MOST_COUNTS = 5
# A count that shares this much with those before it is more of the same.
REPEATS = 0.6
ACT_WEIGHT = 4


def weigh_acts(sentences: list[Sentence]) -> Weighed:
    counts = _counts([each for each in sentences if each.topic == Topic.ACTS and _tells(each)])
    outline = _outline(sentences)
    is_long = sum(count.end - count.start for count in counts) > LONGEST_FACTS
    is_whole = bool(counts) and "。" in counts[-1].wording
    chosen = outline if outline and (is_long or not is_whole) else _unlike(counts)
    return {each: (ACT_WEIGHT if each in chosen else 0, each in chosen) for each in (*counts, *outline)}


def _tells(sentence: Sentence) -> bool:
    return not BY_REFERENCE.search(sentence.wording) and not sentence.wording.startswith("(")


def _counts(facts: list[Sentence]) -> list[Sentence]:
    """The sentence that tells the crime ends its count, or names the hour. Others lead up to it."""
    return [
        fact
        for fact, following in zip_longest(facts, facts[1:])
        if following is None
        or following.start > fact.end  # a title stands between them
        or (not STATE.search(fact.wording) and (following.opens_item or HOUR.search(fact.wording)))
    ]


def _outlines(sentence: Sentence) -> bool:
    return bool(OUTLINE.search(sentence.wording)) and not NO_OUTLINE.search(sentence.wording)


def _outline(sentences: list[Sentence]) -> list[Sentence]:
    """A court that acquits in part outlines what is left as it sentences, so that goes before the charge."""
    weighing = [each for each in sentences if each.topic == Topic.SENTENCING]
    for sentence, following in zip_longest(sentences, sentences[1:]):
        if CHARGE.match(sentence.wording):
            left = [each for each in weighing if _outlines(each)]
            return left[:1] or [following if following and not _tells(sentence) else sentence]
        if sentence.topic != Topic.ACTS and _outlines(sentence):
            return [sentence]
    told = [each for each in sentences if each.topic == Topic.CHARGE and _tells(each)]
    return told[:1] or [each for each in weighing[:1] if RETELLS.match(each.wording)]


def _unlike(counts: list[Sentence]) -> list[Sentence]:
    kept: list[Sentence] = []
    seen: set[str] = set()
    for count in counts:
        own = shingles(count.wording)
        if len(kept) < MOST_COUNTS and len(own & seen) <= REPEATS * len(own):
            kept.append(count)
            seen |= own
    return kept
