"""The shared attribution, with an invented English wording."""

import re

import pytest

from lawpipes.grounds import Drug
from lawpipes.rules.attribution import EVERYONE, OUTSIDER, Attribution, Mention, Turn, Voice, Wording
from lawpipes.rules.findings import Findings, Rule
from lawpipes.text.clean import CleanText

WORDING = Wording(
    block_end=re.compile("\n"),
    clause_end=re.compile("[,.]"),
    turns=[
        Turn(Voice.DEFENCE, re.compile("Counsel says")),
        Turn(Voice.PROSECUTION, re.compile("The State says")),
        Turn(Voice.COURT, re.compile("I find")),
        Turn(Voice.LAW, re.compile("In R v Roe"), closes=re.compile(r"\.")),
    ],
    joins=re.compile(" and "),
    owner_follows=re.compile(" by "),
    denies_before=re.compile("never"),
    supposes=re.compile("whether"),
    adopts=re.compile("I agree"),
    rejects=re.compile("I disagree"),
    ruling_blocks=2,
)
PEOPLE = {"Ann": ("Ann",), "Bob": ("Bob",), "Both": EVERYONE, "Zed": OUTSIDER}
RULES = {"amount": Rule((Voice.COURT, Voice.PROSECUTION)), "surrender": Rule(denial_wins=True)}


def findings(source):
    clean = CleanText(source, map(re.Match.span, re.finditer("#+", source)))
    text, person = clean.text, re.compile("|".join(PEOPLE))

    def mentions(start, end):
        return [Mention(*match.span(), PEOPLE[match[0]]) for match in person.finditer(text, start, end)]

    say = Attribution(text, WORDING, mentions).statement
    statements = [say("surrender", *match.span()) for match in re.finditer("surrendered", text)]
    for match in re.finditer(r"\$(\d+)( in all)?", text):
        statements.append(say("amount", *match.span(), int(match[1]), rank=bool(match[2]), part=not match[2]))
    for match in re.finditer(r"(\d+)g (\w+)", text):
        statements.append(say("drugs", *match.span(), [Drug(match[2], int(match[1]))], part=True))
    return Findings(clean, statements, RULES)


@pytest.mark.parametrize(
    ("text", "who"),
    [
        ("Ann surrendered. Bob fled.", ["Ann"]),
        ("Ann and Bob surrendered.", ["Ann", "Bob"]),
        ("Ann fled. Both surrendered.", ["Ann", "Bob"]),
        ("Ann fled. Zed surrendered.", []),
        ("Ann met Zed.\nShe surrendered.", ["Ann"]),
        ("Ann hid the gun surrendered by Bob.", ["Bob"]),
        ("Both surrendered. Bob never surrendered.", ["Ann"]),
        ("Bob never fled, and surrendered.", ["Bob"]),
        ("It is asked whether Bob surrendered.", []),
        ("Counsel says Ann surrendered.", []),
        ("Counsel says Ann surrendered.\nI agree.", ["Ann"]),
        ("Counsel says Ann surrendered. I disagree.", []),
        ("Counsel says Ann surrendered.\nThe State says she fled. I agree.", []),
        ("Counsel says nothing. I find Ann surrendered.", ["Ann"]),
        ("In R v Roe the thief surrendered. Bob surrendered.", ["Bob"]),
        ("Counsel says this. In R v Roe it was so. Bob surrendered.", []),
        ("", []),
    ],
)
def test_who_has_the_factor(text, who):
    found = findings(text)
    assert [name for name in ("Ann", "Bob") if "surrender" in found.grounds(name).factors] == who


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("Ann took $5. Bob took $7. Both took $10.", 15),
        ("Ann took $5 and $7, $13 in all.", 13),
        ("The State says Ann took $90 in all.\nAnn took $5.", 5),
        ("The State says Ann took $90 in all.", 90),
        ("Ann never took $5.", None),
    ],
)
def test_which_amount_wins(text, amount):
    assert findings(text).grounds("Ann").amount == amount


def test_two_totals_are_a_doubt():
    assert list(findings("Ann took $5 in all. Ann took $6 in all.").grounds("Ann").doubts) == ["amount"]


def test_drugs_add_up_by_kind():
    grounds = findings("Ann sold 2g heroin, 3g cannabis and 4g heroin.").grounds("Ann")
    assert (grounds.drugs, grounds.drug_grams) == ([Drug("heroin", 6), Drug("cannabis", 3)], 9)


def test_evidence_is_in_the_users_offsets_and_covers_what_is_entailed():
    source = "###Ann surren##dered."
    evidence = findings(source).grounds("Ann").evidence
    assert {item.ground: source[item.start : item.end] for item in evidence} == {
        "surrender": "surren##dered",
        "confession": "surren##dered",
    }
