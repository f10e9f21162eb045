"""Judgments of Taiwan. What its courts word as the mainland's do is read by `lawpipes.lang.zh`."""

from lawpipes.lang.zh import script_share

__all__ = ["HALLMARKS", "claims", "script_share"]

HALLMARKS = ["處有期徒刑", "處拘役"]  # "is sentenced to imprisonment", "to detention"


def claims(text: str) -> bool | None:
    """Whether a text in Chinese script is Taiwan's, or None if it shows no system."""
    from lawpipes.lang.zh.systems import TAIWAN, legal_system  # only Chinese text pays for its patterns

    system = legal_system(text)
    return None if system is None else system == TAIWAN
