"""Judgments of Taiwan. What its courts word as the mainland's do is read by `lawpipes.lang.zh`."""

from lawpipes.lang.zh import script_share

__all__ = ["CAPTION", "CODE_PAGE", "HALLMARKS", "RARE_ELSEWHERE", "claims", "script_share"]

CODE_PAGE, RARE_ELSEWHERE = "big5", "處實臺駁"
# "is sentenced to imprisonment", "to detention", "the appeal is dismissed", "New Taiwan dollars",
# "court's criminal judgment", "facts of the offence"
HALLMARKS = ["處有期徒刑", "處拘役", "上訴駁回", "新臺幣", "法院刑事判決", "犯罪事實一、"]
# "Taiwan", "the Supreme Court", "Fujian", a database's "judgment number", "order"
CAPTION = r"[臺台]灣|最高法院|福建|裁判字號|主\s*文"


def claims(text: str) -> bool | None:
    """Whether a text in Chinese script is Taiwan's, or None if it shows no system."""
    from lawpipes.lang.zh.systems import TAIWAN, legal_system  # only Chinese text pays for its patterns

    system = legal_system(text)
    return None if system is None else system == TAIWAN
