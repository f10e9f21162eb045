"""One name for each Israeli court, with its level and its district."""

import re
from functools import lru_cache
from typing import NamedTuple

from lawpipes.rules.steps import first_label

NORTH, HAIFA, CENTRE, TEL_AVIV, JERUSALEM, SOUTH = "צפון", "חיפה", "מרכז", "תל אביב", "ירושלים", "דרום"
# The towns where courts sit or sat. A town's other spellings and short forms follow it, after slashes.
SEATS = {
    NORTH: "נצרת/נוף הגליל,טבריה,עפולה,בית שאן,צפת,קריית שמונה,קצרין,מסעדה",
    HAIFA: "חיפה,עכו,קריות/קריית ביאליק,חדרה,נהריה,כרמיאל",
    CENTRE: 'לוד,רמלה,ראשון לציון/ראשל"צ,רחובות,פתח תקווה/פ"ת,כפר סבא/כפ"ס,נתניה,טייבה',
    TEL_AVIV: 'תל אביב-יפו/תל אביב/ת"א/יפו,הרצליה,בת ים,רמת גן,חולון',
    JERUSALEM: "ירושלים/י-ם,בית שמש",
    SOUTH: 'באר שבע/ב"ש,אשדוד,אשקלון,קריית גת,דימונה,אילת',
}
# Each district has one district court. The Centre's has moved, and is named for no town.
DISTRICT_COURTS = {
    NORTH: "בנצרת",
    HAIFA: "בחיפה",
    CENTRE: "מרכז",
    TEL_AVIV: "בתל אביב-יפו",
    JERUSALEM: "בירושלים",
    SOUTH: "בבאר שבע",
}
# The first level that a name holds is its own: a traffic court is a magistrates' court too.
LEVELS = {
    # "military": בית הדין הצבאי
    "military": re.compile("צבאי"),
    # "Supreme": בית המשפט העליון
    "supreme": re.compile("עליון"),
    # "for labour": בית הדין האזורי לעבודה
    "labour": re.compile("לעבודה"),
    # "District": בית המשפט המחוזי
    "district": re.compile("מחוזי"),
    # "for traffic": בית משפט לתעבורה
    "traffic": re.compile("תעבורה"),
    # "for youth": בית משפט לנוער
    "juvenile": re.compile("נוער"),
    # "for family matters": בית משפט לענייני משפחה
    "family": re.compile("משפחה"),
    # "for local affairs": בית משפט לעניינים מקומיים
    "local": re.compile("מקומיים"),
    # "of the peace": בית משפט השלום
    "magistrates": re.compile("שלום"),
}
TITLES = {
    "supreme": "בית המשפט העליון",
    "labour": "בית הדין האזורי לעבודה",
    "district": "בית המשפט המחוזי",
    "traffic": "בית משפט השלום לתעבורה",
    "juvenile": "בית משפט השלום לנוער",
    "family": "בית המשפט לענייני משפחה",
    "local": "בית המשפט לעניינים מקומיים",
    "magistrates": "בית משפט השלום",
}
# "a word's end and what follows it": השלום בנווה ארז
AFTER_LEVEL = re.compile(r".*(?:שלום|מחוזי|תעבורה|נוער|משפחה|מקומיים|לעבודה)\)? ?(.*)")
# "Haifa, spaced out": ב ח י פ ה
SPACED_OUT = re.compile(r"(?<![^ ])[א-ת](?: (?:- )?[א-ת](?![^ ])){2,}")


class Court(NamedTuple):
    name: str | None = None
    level: str | None = None
    region: str | None = None


def _skeleton(words: str) -> str:
    """Without what spellings differ in: hyphens, and the doubled vowel letters of קריית and תקווה."""
    return " ".join(words.replace("-", " ").replace("יי", "י").replace("וו", "ו").split())


TOWNS = {
    _skeleton(spelling): (town.split("/")[0], district)
    for district, towns in SEATS.items()
    for town in towns.split(",")
    for spelling in town.split("/")
}


def closed_up(court: str) -> str:
    """A name whose letters were spaced out for emphasis, in whole words."""
    return SPACED_OUT.sub(lambda run: run[0].replace(" ", "").replace("-", " "), court)


@lru_cache(maxsize=512)
def identify(court: str) -> Court:
    """A court without a place has only a level, and one in an unlisted town has no district."""
    level = first_label(LEVELS.items(), court)
    if level is None:
        return Court()
    if level == "supreme":
        return Court(TITLES[level], level, JERUSALEM)
    if level == "military" or "ארצי" in court:  # named for a command, or "national"
        return Court(" ".join(court.replace("-", " ").split()), level)
    after = AFTER_LEVEL.match(court)
    written = " ".join(after[1].replace("-", " ").split()) if after else ""
    place = f" {_skeleton(written)} "
    seats = (seat for key, seat in TOWNS.items() if f" {key} " in place or f" ב{key} " in place)
    town, district = next(seats, (None, None))
    district = district or next((name for name in SEATS if name in place), None)
    if level == "district" and district:
        return Court(f"{TITLES[level]} {DISTRICT_COURTS[district]}", level, district)
    where = f"ב{town}" if town else f"במחוז {district}" if district else written
    return Court(f"{TITLES[level]} {where}" if where else None, level, district)
