"""An offence of conviction with its article of the Criminal Law and its family."""

from collections.abc import Collection
from dataclasses import replace

from lawpipes.lang.zh.charges import full_name
from lawpipes.lang.zh.statute import charges
from lawpipes.records import Family, Offence

# Runs of articles. The first that holds an article gives its family; what none holds is `OTHER`.
FAMILY_ARTICLES = (
    (Family.HOMICIDE, 232, 233),
    (Family.SEXUAL, 236, 237),  # rape, indecent assault
    (Family.SEXUAL, 358, 367),  # prostitution, obscenity
    (Family.DRUGS, 347, 355),
    (Family.WEAPONS, 125, 130),
    (Family.TRAFFIC, 133, 133),
    (Family.VIOLENCE, 234, 235),  # injury
    (Family.VIOLENCE, 238, 241),  # false imprisonment, kidnapping, trafficking in people
    (Family.VIOLENCE, 260, 260),  # abuse in the family or in care
    (Family.CORRUPTION, 163, 169),  # in companies
    (Family.CORRUPTION, 382, 419),  # embezzlement, bribery, dereliction of duty
    (Family.FRAUD, 153, 153),  # evading customs duty
    (Family.FRAUD, 170, 212),  # money, banking, financial fraud, tax
    (Family.FRAUD, 224, 224),  # contract fraud, pyramid schemes
    (Family.FRAUD, 266, 266),
    (Family.FRAUD, 279, 280),  # impersonation, forged documents
    (Family.PROPERTY, 263, 276),  # robbery, theft, extortion, damage
    (Family.PROPERTY, 312, 312),  # handling stolen goods
    (Family.IMMIGRATION, 318, 322),
    (Family.OTHER, 285, 287),  # computers
    (Family.PUBLIC_ORDER, 102, 113),  # state security
    (Family.PUBLIC_ORDER, 120, 120),  # terrorism
    (Family.PUBLIC_ORDER, 277, 317),  # obstruction, affray, gambling, offences against justice
)
# Arson, sabotage and the like have one name, but another article once they do grave harm.
WITH_GRAVE_HARM = {"114": "115", "116": "119", "117": "119", "118": "119"}
# Charges that their article would misplace.
FAMILY_OF_CHARGE = {
    "走私武器、弹药": Family.WEAPONS,  # smuggling arms
    "拒不支付劳动报酬": Family.OTHER,  # withholding wages
    "放火": Family.PROPERTY,  # arson
}


def as_applied(offence: Offence, cited: Collection[str]) -> Offence:
    """Under the article for grave harm, where the court cites that one alone."""
    graver = WITH_GRAVE_HARM[offence.section or ""]
    return replace(offence, section=graver) if graver in cited and offence.section not in cited else offence


def offence_named(wording: str) -> Offence:
    """The offence as the court worded it. Section "133-1" is 第一百三十三条之一, inserted after 133."""
    name = full_name(wording, slips=True)
    if name is None:
        return Offence(wording, None, Family.OTHER.value)
    charge = charges()[name]
    by_article = (family for family, first, last in FAMILY_ARTICLES if first <= charge.article <= last)
    family = FAMILY_OF_CHARGE.get(name) or next(by_article, Family.OTHER)
    section = f"{charge.article}-{charge.insertion}" if charge.insertion else str(charge.article)
    return Offence(wording, section, family.value)
