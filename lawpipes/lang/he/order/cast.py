"""The defendants that a caption lists, for orders that call them by their personal names."""

import re

from lawpipes.lang.he.order.parties import (
    DEFENDANT,
    MORE_THAN_THE_DEFENDANT,
    Mention,
    Names,
    find_mentions,
    heading_names,
)
from lawpipes.lang.he.order.wording import END, WE, cue

# The caption's list of parties.
# "2. John Doe": 2. פלוני; "the same, with the stop turned round": .2 פלוני
LISTED_PARTY = re.compile(r"(?:^|[\n :])(?:\.|(?=\d ?[.)]))([1-9]) ?[.)]? ?([א-ת][^\n]*)")
# "statutes cited": חקיקה שאוזכרה; "present": נוכחים; "the sentence": גזר דין
ENDS_PARTIES = cue("חקיקה|נוכחים|מיני-רציו|גזר[ -]+ה?דין|פרוטוקול")
# What a caption adds to a name.
# "in custody": (עציר); "by counsel": ע"י ב"כ; "identity number": ת.ז.
AFTER_NAME = cue(r'\((?:עצי?ו?ר|אסיר)|ע"י|באמצעות|ת["\'.][זס]| -|,')
# "a word of a name": ג'מאל
NAME_WORD = re.compile("[א-ת][א-ת']+")
# "and the next word": , ובר
NEXT_WORD = re.compile(f"(?P<comma>,)? ?(?P<word>{NAME_WORD.pattern})")
# "Abu", "son of" and the like; and a name that is also "I sentence"
TELLS_NOBODY = {"אבו", "בן", "בת", "אל", "עבד", "אבן", "דן"}
# Before a name, where an order addresses someone. A victim comes after "shall compensate" or "to".
# "on": על דני; "the defendant": הנאשם ברקן
ADDRESSING = re.compile(
    r"(?<![א-ת])ו?(?:על |(?<!פצה )(?<!פצות )את |לגבי |ב?אשר ל|אילו |[הל]?נאש(?:ם|מת|מים) )"
    r"|(?<=[.;:)] )|(?<=\n)|(?<=, )(?=ו)"
)
# After it, so that someone else who shares a first name is passed over.
# "I sentence":  אני גוזר; "shall serve":  ירצה
ADDRESSED = re.compile(rf" ?[-:,(\n\d]| (?:{WE}|[ית][א-ת]{{3,4}}|את|נדון|עונש|מאסר|קנס){END}")
LONGEST_CAPTION = 1_200


class Cast:
    """Finds the defendants in a text by their numbers, and failing those by their names."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._bearers = name_bearers(text)

    def mentions(self, start: int, end: int) -> list[Mention]:
        text = self.text
        found = find_mentions(text, start, end) if MORE_THAN_THE_DEFENDANT.search(text, start, end) else []
        if not self._bearers or any(text[mention.end - 1].isdigit() for mention in found):
            return found
        for lead in ADDRESSING.finditer(text, start, end):
            names, stop = self._names_at(lead.end(), end)
            if names and ADDRESSED.match(text, stop) and all(each.end != stop for each in found):
                # "The defendants Levi and Bar" are those two.
                found = [mention for mention in found if mention.end != lead.end() - 1]
                found.append(Mention(lead.end(), stop, names))
        return sorted(found)

    def heading(self, start: int, end: int) -> Names:
        """Whom a sentence names for the items that follow it."""
        return heading_names(self.text, start, end, self.mentions(start, end))

    def _names_at(self, start: int, end: int) -> tuple[tuple[str, ...], int]:
        """Those that a run of names stands for, and where it ends. A shared surname tells nobody."""
        people: list[list[str]] = [[]]
        while word := NEXT_WORD.match(self.text, start, end):
            is_joined = word["word"] not in self._bearers and word["word"].startswith("ו")
            if word["word"][is_joined:] not in self._bearers:
                break
            if people[-1] and (is_joined or word["comma"]):
                people.append([])
            people[-1].append(word["word"][is_joined:])
            start = word.end()
        bearers = (
            set.intersection(*map(self._bearers.__getitem__, words))
            for words in people
            if not TELLS_NOBODY.issuperset(words)
        )
        return tuple(f"{DEFENDANT} {each.pop()}" for each in bearers if len(each) == 1), start


def name_bearers(text: str) -> dict[str, set[int]]:
    """Each word of the names in the caption's list, and the numbers of the defendants who bear it."""
    bearers: dict[str, set[int]] = {}
    for number, party in _listed_parties(text):
        for word in NAME_WORD.findall(AFTER_NAME.split(party)[0]):
            bearers.setdefault(word, set()).add(int(number))
    return bearers


def _listed_parties(text: str) -> list[tuple[str, str]]:
    against = text.find("נגד", 0, LONGEST_CAPTION)
    caption = ENDS_PARTIES.split(text[against:LONGEST_CAPTION])[0] if against >= 0 else ""
    listed = LISTED_PARTY.findall(caption) if "נאשמים" in caption else []
    return listed if len(listed) > 1 else []
