"""The precedents that Israeli decisions sum up in a paragraph: a few lines of facts, and the term.

They teach the gravity model how short accounts read. They are never hits, nor part of a hit's facts.
"""

import re
from collections.abc import Iterator

from lawpipes.lang.he.quantities import find_quantities

# "criminal appeal 123/20": ע"פ 123/20; "criminal case (Haifa) 45-06-19": ת"פ (חיפה) 45-06-19
CITATION = re.compile(r'(?:ע"פ|ת"פ|עפ"ג|תפ"ח).{0,25}?\d+[/-]\d[\d/-]*')
LATEST_CITATION = 40  # characters into the paragraph
# The parties and the date: פלוני נ' מדינת ישראל (1.2.20)
CAPTION = re.compile(r".{0,70}?\d+[./]\d+[./]\d+\)?|.{0,50}?\)|")
# "was sentenced to": נדון ל; "imposed on him": הוטלו עליו. Up to the term, but not up to a range (מתחם).
IMPOSED = re.compile(
    r"(?:ני?דו[ןנ]|נגזר|גזר(?! ה?די)|הושת|השית|הוטל|הטיל|הועמד|העמיד)(?=((?:(?!מתחם|בין ).){0,70}))"
)
# "imprisonment, suspended": מאסר על תנאי
SUSPENDED = re.compile(r"(?: מאסר)? (?:על.תנאי|מותנ|ע\"ת)")
# A clause on the punishment or the appeal: "the appeal was dismissed", הערעור נדחה
OUTCOME = re.compile(r'מאסר|קנס|חודשי|מתחם|של"צ|עבודות ש|עונש|ערעור|נדח|שיקו|גזר|ני?דון|הושת|השית|בית.ה?משפט')
CLAUSE_END = re.compile(r"(?<=[,.;]) ")
SHORTEST_FACTS = 50


def summaries(text: str) -> Iterator[tuple[str, float]]:
    """The facts of each, and the last term that it tells of, which is the appeal's."""
    for paragraph in text.split("\n"):
        citations = list(CITATION.finditer(paragraph))
        if len(citations) != 1 or citations[0].start() > LATEST_CITATION:
            continue
        account = CAPTION.sub("", paragraph[citations[0].end() :], count=1)
        facts = " ".join(clause for clause in CLAUSE_END.split(account) if not OUTCOME.search(clause))
        if len(facts) > SHORTEST_FACTS and (terms := list(_terms(account))):
            yield facts, terms[-1]


def _terms(account: str) -> Iterator[float]:
    for verb in IMPOSED.finditer(account):
        lengths = (each for each in find_quantities(account, *verb.span(1)) if each.unit == "months")
        if term := next(lengths, None):
            yield 0 if SUSPENDED.match(account, term.end) else term.value
