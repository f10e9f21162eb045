"""One name for each court, its level, and the prefecture where it sits."""

import csv
import re
from functools import cache
from pathlib import Path

SUPREME_COURT = "最高裁判所"
LEVELS = {"最高": "supreme", "高等": "high", "地方": "district", "家庭": "family", "簡易": "summary"}
# "Sendai High Court, Akita Branch": 仙台高等裁判所秋田支部
COURT_PARTS = re.compile(
    f"(?P<seat>.*?)(?P<level>{'|'.join(LEVELS)})裁判所(?:(?P<branch>[^刑民第]{{1,5}})支部)?"
)
# The old forms of characters in the names of towns: 橫濱 is 横浜
NEW_FORMS = str.maketrans(
    "橫濱廣德靜岡鹿兒澤澁龍關國會萬瀧繩條櫻彌眞鹽ケ舘", "横浜広徳静岡鹿児沢渋竜関国会万滝縄条桜弥真塩ヶ館"
)
# What is no part of a town's name: a date's end, "pronounced", "court below", "number", a title
BEFORE_TOWN = re.compile("(?:^|[^一-鿿ヶ]|[\\d一二三四五六七八九十〇]日|宣告|言渡|判決|[審号官名])$")
RENAMED = {"浦和": "さいたま"}
SEAT_OF_SUPREME_COURT = "東京"
SEATS = Path(__file__).with_name("court_seats.csv")


@cache
def _prefectures() -> dict[str, str]:
    """Of each town that has or had a court."""
    with SEATS.open(encoding="utf-8", newline="") as file:
        return {town: row["prefecture"] for row in csv.DictReader(file) for town in row["towns"].split()}


def identify_court(court: str | None) -> tuple[str | None, str | None, str | None]:
    """The name, level and prefecture. Branches, divisions and benches are part of their court."""
    if not (parts := COURT_PARTS.match((court or "").translate(NEW_FORMS))):
        return None, None, None
    level, seat = LEVELS[parts["level"]], parts["seat"]
    if level == "supreme":
        return SUPREME_COURT, level, _prefectures()[SEAT_OF_SUPREME_COURT]
    # A word of the line above may have run into the name.
    # But an abolished summary court may only end like a listed one: 今津 is not 津.
    starts = (at for at in range(len(seat)) if level != "summary" or BEFORE_TOWN.search(seat, 0, at))
    seat = next((seat[at:] for at in starts if seat[at:] in _prefectures()), seat)
    seat = seat if level == "summary" else RENAMED.get(seat, seat)
    # Only a high court has branches in other prefectures.
    town = parts["branch"] if level == "high" and parts["branch"] in _prefectures() else seat
    return f"{seat}{parts['level']}裁判所", level, _prefectures().get(town)
