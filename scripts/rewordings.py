"""Ways to retell an invented account that change neither its charge nor its tier."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from lawpipes.corpus import Row
from lawpipes.lang.zh.conduct import CLAUSE

# A family's troubles, which put the deed far into the account
PREAMBLE = (
    "我们家在农村，父母年纪都大了，身体也不太好，家里还有两个孩子在上学，"
    "平时全靠他一个人挣钱，现在出了事，全家都不知道该找谁。"
)


def around_deed(before: str, after: Sequence[str], facts: str, chance: random.Random) -> str:
    """The longest clause stands for the deed."""
    deed = max(CLAUSE.finditer(facts), key=lambda clause: len(clause[0]))
    return facts[: deed.start()] + before + deed[0] + chance.choice(after) + facts[deed.end() :]


REWORDINGS: dict[str, Callable[[str, random.Random], str]] = {
    # "was arrested", "and then admitted guilt"
    "arrest": partial(around_deed, "", ["被警察抓获", "时被民警抓获", "后认罪认罚"]),
    # "for ..., will he be sentenced", "has never done time"
    "feared_sentence": partial(around_deed, "因为", ["会被判刑吗", "，可能被判刑", "但从没坐过牢"]),
    # "was detained", "is on bail"
    "preamble": lambda facts, chance: PREAMBLE + around_deed("", ["被刑拘了", "现在取保候审"], facts, chance),
    # "is it an attempt", "is he an accessory", "it is no robbery", "is it theft or embezzlement"
    "question": lambda facts, chance: (
        facts + chance.choice(["算不算未遂？", "能认定从犯吗？", "律师说不构成抢劫。", "这算盗窃还是侵占？"])
    ),
    "traditional_myriads": lambda facts, _: facts.replace("万", "萬"),
}


def reworded(rows: Iterable[Row], kind: str) -> Iterator[Row]:
    """Those of the rows that tell of a crime."""
    chance = random.Random(0)
    for row in rows:
        if row["defendants"][0]["charges"]:
            yield {**row, "fact": REWORDINGS[kind](row["fact"], chance)}
