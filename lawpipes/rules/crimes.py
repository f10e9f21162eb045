"""A row of a legal system's table of offences."""

from typing import NamedTuple

from lawpipes.records import Family


class Crime(NamedTuple):
    name: str
    # Orders one defendant's offences. It is about the usual maximum term in years, but lower for
    # offences that tend to accompany a graver one, such as conspiracy.
    gravity: float
    sections: str = ""  # that define it, between spaces
    wordings: str = ""  # how courts name it, if not by `name`
    law: str = ""
    family: Family = Family.OTHER
