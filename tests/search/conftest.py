"""Invented judgments."""

import pytest


def israeli(facts, months, number=1, year=2020, court="בית משפט השלום בחיפה"):
    return (
        f"{court}\nת\"פ {1000 + number}-01-19 מדינת ישראל נ' פלוני\nגזר דין\n{facts}\n"
        f"אני גוזר על הנאשם את העונשים הבאים:\nא. {months} חודשי מאסר בפועל.\n"
        f"ניתן היום, 19 ינואר {year}, במעמד הצדדים.\n"
    )


def cocaine(grams):
    return (
        "הנאשם הורשע על פי הודאתו בעבירה של החזקת סם שלא לצריכה עצמית."
        f" הנאשם החזיק ברכבו סם מסוכן מסוג קוקאין במשקל {grams} גרם נטו."
    )


PISTOL = "הנאשם הורשע לאחר שמיעת ראיות בעבירה של החזקת נשק. הנאשם החזיק בביתו אקדח טעון, מוסלק בארון."
GRENADE = "הנאשם הורשע בעבירה של החזקת נשק. הנאשם הוביל ברכב רימון רסס על רקע סכסוך שכנים."


@pytest.fixture(scope="session")
def judgment():
    return israeli


@pytest.fixture(scope="session")
def drugs():
    return cocaine


@pytest.fixture(scope="session")
def cases():
    return [
        israeli(cocaine(55), 20, 1),
        israeli(cocaine(4000), 70, 2, 2012, "בית המשפט המחוזי בבאר שבע"),
        israeli(cocaine(6), 4, 3),
        israeli(PISTOL, 14, 4),
        israeli(GRENADE, 30, 5, 2022),
    ]
