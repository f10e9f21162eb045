"""A figure that is given for each of several like acts."""

import re

from lawpipes.text.han_numerals import parse_numeral

# "sold three times, each time": 分三次贩卖，每次
EACH_TIME = re.compile(
    r"(?<![第\d二两三四五六七八九十至到-])([\d二两三四五六七八九十]{1,2})余?次[^。；次]{0,40}每次[^，。；、每]{0,12}$"
)
REACH = 60


def times_before(text: str, start: int) -> float:
    """How many times the figure at `start` counts."""
    lead = text[max(0, start - REACH) : start]
    match = "每次" in lead and EACH_TIME.search(lead)
    return (parse_numeral(match[1]) or 1) if match else 1
