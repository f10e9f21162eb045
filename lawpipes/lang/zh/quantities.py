"""The amounts in a statement of facts. Chinese sentencing goes largely by thresholds on them."""

import re

# "more than 12,000 yuan": 1.2万余元. Statements of facts write amounts in Arabic digits.
AMOUNT = re.compile(
    r"(\d[\d，]{0,15}+(?:\.\d{1,6})?+)[余多]?([万亿]?)[余多]?(元|千?克|公斤|mg|毫克|立方米|[亩次人名份株只支个部月])"
)
MYRIADS = {"": 1, "万": 1e4, "亿": 1e8}
MONEY, WEIGHT, ALCOHOL, EXTENT, TIMES, PEOPLE, THINGS, DATES = range(8)
# Each unit's kind, and its size in the kind's smallest unit
UNITS = {
    "元": (MONEY, 1),  # yuan
    "克": (WEIGHT, 1),  # grams, mostly of drugs
    "千克": (WEIGHT, 1000),
    "公斤": (WEIGHT, 1000),
    "mg": (ALCOHOL, 1),  # milligrams in 100 ml of blood
    "毫克": (ALCOHOL, 1),
    "立方米": (EXTENT, 1),  # cubic metres of timber
    "亩": (EXTENT, 1),  # mu of land
    "次": (TIMES, 1),
    "人": (PEOPLE, 1),
    "名": (PEOPLE, 1),
    "月": (DATES, 1),  # a month, so one more dated event
} | dict.fromkeys("份株只支个部", (THINGS, 1))  # documents, plants, animals, guns, items, phones


def quantities(facts: str) -> list[float]:
    """The largest amount of each kind; then totals and counts, which tell one offence from a series."""
    amounts: list[list[float]] = [[] for _ in range(DATES + 1)]
    for digits, myriad, unit in AMOUNT.findall(facts):
        kind, size = UNITS[unit]
        # The comma groups thousands, or ends the clause before the number.
        groups = digits.split("，")
        number = "".join(groups) if len(groups[-1].partition(".")[0]) == 3 else groups[-1]
        amounts[kind].append(float(number or 0) * MYRIADS[myriad] * size)
    money, weights = amounts[MONEY], amounts[WEIGHT]
    largest = [max(found) if found else 0 for found in amounts[:DATES]]
    last_sum = money[-1] if money else 0
    return [*largest, sum(set(money)), last_sum, len(money), sum(set(weights)), len(amounts[DATES])]
