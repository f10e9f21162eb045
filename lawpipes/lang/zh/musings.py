"""What a lay account asks or supposes about the law. It tells no fact, yet names charges and grounds."""

import re
from collections.abc import Iterator

from lawpipes.lang.judgment import Extent
from lawpipes.lang.zh.spoken import is_lay

FIRST_WORDS = 4  # characters
_WORD = r"[^，。；？！?\d万千]"  # a question with a figure in it may be all that tells of the figure
_END = r"(?=[，。；？！?]|$)"
MUSING = re.compile(
    # "does it count as an attempt": 算不算未遂
    f"(?:算不算|是不是|属不属于|构不构成|有没有|是否|[会能]不[会能](?=[算定构认被])){_WORD}{{1,10}}{_END}"
    # "can he be found an accessory": 能认定从犯吗; "is it theft or embezzlement": 算盗窃还是侵占
    f"|(?:(?<![打结计预])算|属于|构成|认定|是){_WORD}{{1,12}}(?:[吗么](?<![什怎这那]么){_END}|还是{_WORD}{{1,8}}(?=[？?]|$))"
    # "it is no robbery": 不构成抢劫. That harm is "no minor injury" (不构成轻伤) is a fact.
    f"|不构成(?!{_WORD}*伤){_WORD}{{1,8}}{_END}"
    # "I hear that 500,000 means ten years": 听说50万要判十年. Not that someone "has been" sentenced.
    "|(?:听说|据说|网上[说查]|有人说)[^，。；？！?被已]{0,16}(?:判|罚金)[^，。；？！?]{0,12}"
)


def musings(facts: str) -> Iterator[Extent]:
    """A question that opens the account holds the deed, "is stealing a dog a crime": 是不是偷狗也犯法."""
    if is_lay(facts):
        yield from (match.span() for match in MUSING.finditer(facts, FIRST_WORDS))
