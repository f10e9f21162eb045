"""The personal names by which a decision's reasons call its numbered defendants."""

import re

from lawpipes.lang.he.order.cast import name_bearers

# "defendant 1 (hereafter: Almoni)": נאשם 1 (להלן: "אלמוני")
NICKNAME = re.compile(
    r"""נאשמ?[םת] (?:מס' )?(\d\d?)[^()\n\d]{0,30}\(להלן[ :-]{1,4}"?(?!ה?נאש)([א-ת']{3,12})"?\)"""
)
NICKNAME_REACH = 3_000
SHORTEST_NAME = 4  # shorter ones are often common words too
# "Dan and Almoni": דן ואלמוני
WORD = re.compile(r"[א-ת']+")
# "defendant 1, and defendant 2": נאשם 1, ונאשם 2
RUN_OF_DEFENDANTS = re.compile(r"נאשם \d+(?:,? ו?נאשם \d+)+")


def numbers_called(text: str, body_start: int) -> dict[str, int]:
    """The words of the caption's names that no two defendants share, and the names that the text defines."""
    bearers = name_bearers(text)
    listed = {word: min(own) for word, own in bearers.items() if len(own) == 1 and len(word) >= SHORTEST_NAME}
    defined = NICKNAME.findall(text, body_start, body_start + NICKNAME_REACH)
    return listed | {word: int(number) for number, word in defined}


def with_numbers(passage: str, called: dict[str, int]) -> str:
    """The passage as if it called each defendant by number."""

    def numbered(word: re.Match[str]) -> str:
        name = word[0] if word[0] in called else word[0].removeprefix("ו")
        return f"נאשם {called[name]}" if name in called else word[0]

    return RUN_OF_DEFENDANTS.sub(
        lambda run: "נאשמים " + ", ".join(re.findall(r"\d+", run[0])), WORD.sub(numbered, passage)
    )
