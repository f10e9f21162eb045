"""Whether a deed, a record or a birth is someone else's, by the grammar of its sentence.

It is the defendant's unless its subject or its possessor is another noun. Known words for people count from
afar; any other noun counts only where it opens the clause and stands right beside the statement.
"""

import re

from lawpipes.lang.he.persons import DEFINITE, NOUNS, POSSESSED, Person, any_of

REACH = 130
LONGEST_SUBJECT = 3  # in words
# "a word, or a pause": הנאשם,
TOKEN = re.compile(r"""[א-ת][א-ת"']*|[,;:(]""")
# "in brackets": (אחיו); "a relative clause that has ended": , שאביו חולה,
ASIDE = re.compile(r"\([^()]*\)|, (?:ש|אשר )[^,]*,")
# "the defendant": הנאשם; "his client": מרשו
DEFENDANT = re.compile("נאש[םמ]|מערער|משיב|מרש[וה]")
# What follows a statement and names its holder.
# "of the father": הפלילי של האב; "by the insurer": שולם על ידי המבטחת
HOLDER_AFTER = re.compile(r"""[א-ת]*(?: ו?ה[א-ת]+){0,2}? (?:של|(?P<by>על[ -]ידי|ע"י)) (?P<holder>[א-ת]+)""")
# "his past": עברו; "his convictions": הרשעותיו
HIS = re.compile(r"(?!ו?בעבר)\w*(?:עבר[וה]|ותי[וה]|ת[וה])\b")
# "in the matter of the accomplice": בעניינו של השותף; "that was set for his brother": שנקבע לאחיו של הנאשם
FOR_ANOTHER = re.compile(
    r"(?:(?:עניי?נ[וםה] של|עניי?ן|לגבי|עבור|(?:הטיל|גזור|השית) על) |(?:^|נקבע |ביחס |אשר )ל)"
    rf"(?:{any_of(Person.ACCOMPLICE, Person.KIN)}|שותף)\b(?: של הנאשמ?[םת])?"
)
# "in the previous case": בתיק הקודם
EARLIER_CASE = re.compile(r"^\W*ב(?:תיקו?|הליך|משפטו?) הקודם")
# "the defendant": הנאשם; "here": כאן
BACK_TO_THE_CASE = re.compile("נאש[םמ]|כאן|עניי?ננו|עליו")
# "in view of": לאור; "as": בדומה
COMPARED = re.compile("לאור|נוכח|בהתחשב|בשים לב|בדומה|בהתאם|כפי|אחידות|בניגוד|להבדיל")
# Statements in the masculine singular. "born": יליד 1980; "compensated": ופיצה את
OF_ONE_MAN = re.compile(r"[וש]?(?:יליד|הסגיר|התייצב|פיצה|שילם|השיב|החזיר|הפקיד|הסיר|הפליל|עברו)\b")
# The endings of "his sister", "his mother", "the complainants"; and what stands for such a word then.
NOT_ONE_MAN, NOBODY = ("ת", "תו", "מו", "ים"), "זאת"


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


PAUSES = frozenset(",;:(")
OPENERS = PAUSES | {"כי", "אך", "אולם", "ואולם", "אבל", "ואילו", "בעוד", "כאשר"}
PRONOUNS = _words("היתה הייתה הנה היא היה הוא הנו הם היו הינו הינה")
HAS = _words("לו כל ארבע אין שתי לחובתו שלוש יש לה מספר לחובתה")
WITH, WITHOUT = frozenset(["בעל", "בעלת", "בעלי", "עם"]), frozenset(["ללא", "נעדר", "נעדרת", "חסר", "נטול"])
ADVERBS = _words(
    "מצדו כבר אמנם מיד דווקא בינתיים גם אף אינה זה למחרת בנוסף עצמה מנגד זאת בהמשך לא הרי מכן בעבר לבסוף"
    " אכן עצמו לימים כך אינו היום"
)
# All that may stand between a holder and what is said of them.
LINKS = PRONOUNS | HAS | WITH | WITHOUT | ADVERBS
PREPOSITIONS = _words("נגד כנגד ידי את אל של עקב על אצל עם כלפי אחרי")
# These take "of the defendant" and are no one else: his being, his age, his debit, his credit, his case.
ASPECTS = ("היות", "גיל", "חובת", "זכות", "עניינ", "עבר", "טענת", "דברי")
# They look like a noun with "the" or "to", or may mean the defendant.
NO_STRANGERS = _words(
    'לחומרה לצד לאור הבחור לרבות האיש האחרון הלה לאדם לפיה השני למעט לאחר הנ"ל למרות השניים לקולה לעניין'
    ' הצעיר לגבי לנוכח לכך לחומרא לפיו להנ"ל הראשון לעומת לקולא להם'
)
# "The owner of", "the son of": no preposition opens them.
OWNERS = frozenset(["בעל", "בעלת", "בן", "בת"])
# The first noun of "the brother of", "the wife of".
KIN_OF = frozenset(["אבי", "אחי", "אשת", "אחות", "הורי", "משפחת"])


def _forms() -> dict[str, tuple[Person, bool]]:
    """Each word for a person with its prefixes, and whether it has a preposition."""
    governed = {f"ל{word}": kind for word, kind in (NOUNS | POSSESSED).items() if word != "אחר"}
    governed |= {f"ב{word}": kind for word, kind in POSSESSED.items()}
    forms = {word: (kind, True) for word, kind in governed.items()}
    forms |= {word: (kind, False) for word, kind in DEFINITE.items()}
    return {prefix + word: form for prefix in ("ו", "ש", "כש", "") for word, form in forms.items()}


FORMS = _forms()


class Holders:
    """`caption` has the defendants' names, which are no strangers'."""

    def __init__(self, text: str, caption: str) -> None:
        self.text, self.caption = text, caption

    def other(self, opening: int, start: int, end: int, is_deed: bool = False) -> Person | None:
        """Who else holds `text[start:end]`, in the sentence from `opening`. A deed opens with its verb."""
        text = self.text
        own = TOKEN.findall(text, start, end)
        if (after := HOLDER_AFTER.match(text, end - 1)) and is_deed == bool(after["by"]):
            if self._is_stranger(after["holder"]) and (is_deed or HIS.match(text, start)):
                return DEFINITE.get(after["holder"], Person.BYSTANDER)
            return DEFINITE.get(after["holder"])
        if is_deed and (second := "".join(own[1:2])) in DEFINITE:
            return DEFINITE[second]
        if any(map(DEFENDANT.search, own)) and not is_deed:
            return None
        words = TOKEN.findall(ASIDE.sub(" ", text[max(opening, start - REACH) : start]))
        if OF_ONE_MAN.match(text, start):
            words = [NOBODY if word in FORMS and word.endswith(NOT_ONE_MAN) else word for word in words]
        return self._before(words, text[start : start + 2], is_deed)

    def _before(self, words: list[str], onset: str, is_deed: bool) -> Person | None:
        """`onset` is the statement's first letters, which may be "and" or "who"."""
        is_joined, is_relative = onset[0] == "ו", onset[0] == "ש" and onset[1] != "י"
        links: list[str] = []
        while words and not (is_joined or is_relative):
            if words[-1] == "אשר" or (words[-1][0] == "ש" and words[-1][1:] in LINKS):
                is_relative = True
            elif words[-1] not in LINKS:
                break
            links.append(words.pop())
        has_pause = bool(words) and words[-1] in PAUSES
        last = len(words) - 1 - has_pause
        for at in range(last, -1, -1):
            word, is_beside = words[at], at == last and not is_joined
            if DEFENDANT.search(word):
                owned = at - 1 - (words[at - 1 : at] == ["של"])
                if owned >= 0 and words[owned] in KIN_OF and word[0] == "ה":
                    return Person.KIN if is_beside else None
                if owned < 0 or owned == at - 1:
                    if is_beside or not (is_deed and _is_object(words, at)):
                        return None
                    continue
                if words[owned] not in FORMS:
                    is_other = is_beside and not (has_pause or is_relative) and _holds(words, owned)
                    return Person.BYSTANDER if is_other else None
                at, word = owned, words[owned]
            if word not in FORMS:
                continue
            kind, is_governed = FORMS[word]
            if words[at - 1 : at] and DEFENDANT.search(words[at - 1]) and word.startswith(("ו", "האחר")):
                return None  # "the defendant and his accomplice", "the other defendants"
            is_subject = not is_governed and not _is_object(words, at)
            since = words[at + 1 :] + links
            if is_beside and (is_subject or is_relative):
                return kind
            if is_beside and not (is_deed or has_pause) and not (is_governed and WITHOUT.intersection(links)):
                return kind
            is_unbroken = not is_joined and not any(each in PAUSES or each[0] == "ו" for each in since)
            if is_subject and (kind == Person.ACCOMPLICE or (is_unbroken and since[0][0] == "ש" and links)):
                return kind
            if is_subject and is_deed:
                return kind if {"כי", "הוא", "והוא", "שהוא"}.isdisjoint(since) else None
        return None if is_joined or is_relative or has_pause else self._opener(words, links, is_deed)

    def _opener(self, words: list[str], links: list[str], is_deed: bool) -> Person | None:
        """A noun that opens the clause, as its subject or after "to"."""
        first = next((at + 1 for at in range(len(words) - 1, -1, -1) if words[at] in OPENERS), 0)
        phrase = [word for word in words[first:] if word not in ADVERBS]
        if not 0 < len(phrase) <= LONGEST_SUBJECT or not all(map(self._is_stranger, phrase)):
            return None
        head = phrase[0].removeprefix("ו")
        if is_deed or not HAS.issuperset(links):
            is_other = (head in OWNERS or head[0] == "מ" or not _governs(head)) and phrase[-1].removeprefix(
                "ו"
            )[0] == "ה"
        else:
            is_other = head[0] == "ל" and head[:2] != "לה" and all(word[0] == "ה" for word in phrase[1:])
        return Person.BYSTANDER if is_other else None

    def _is_stranger(self, word: str) -> bool:
        word = word.removeprefix("ו")
        is_known = word in NO_STRANGERS or DEFENDANT.search(word) or any(map(word.__contains__, ASPECTS))
        return len(word) > 2 and not is_known and word.removeprefix("ל") not in self.caption


def names_another(words: str) -> bool:
    """Whether the last person in them is not the defendant, whatever their part in the sentence."""
    for word in reversed(TOKEN.findall(words)):
        if DEFENDANT.search(word):
            break
        # A bare noun may describe the defendant: "a father of two", "son of".
        kind = NOUNS.get(word) or NOUNS.get(word[1:])
        if (
            word in FORMS
            or kind == Person.VICTIM
            or (kind == Person.KIN and words.rstrip(" ,").endswith(word))
        ):
            return True
    return False


def is_for_another(lead: str) -> bool:
    """Whether the words before a term or a range address it to an accomplice, a relative or a past case."""
    addressed = FOR_ANOTHER.search(lead)
    if EARLIER_CASE.search(lead) and "כעת" not in lead:
        return True
    return bool(addressed and not (BACK_TO_THE_CASE.search(lead, addressed.end()) or COMPARED.search(lead)))


def _governs(word: str) -> bool:
    """A preposition, or a noun that has one: "on the advice of"."""
    word = word.removeprefix("ו")
    return word in PREPOSITIONS or (word[:1] in "בלמ" and word not in ADVERBS and word not in OPENERS)


def _is_object(words: list[str], at: int) -> bool:
    word = words[at]
    if word not in DEFINITE and word[0] != "ה":
        return word[0] in "לבמ"  # or else it has "and" or "that"
    return at > 0 and _governs(words[at - 1])


def _holds(words: list[str], at: int) -> bool:
    """Whether the noun of "the defendant's X" is the subject or the possessor."""
    is_opening = not at or words[at - 1] in OPENERS
    return is_opening and words[at][0] != "ב" and not any(map(words[at].__contains__, ASPECTS))
