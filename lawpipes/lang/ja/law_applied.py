"""The offences whose articles a court cites where it applies the law (法令の適用)."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from lawpipes.lang.ja.convictions import (
    LONGEST_PASSAGE,
    Conviction,
    defendants_in,
    of_crime,
    under_statute,
)
from lawpipes.lang.ja.defendants import bare_name
from lawpipes.lang.ja.penalties import count_numbers
from lawpipes.lang.ja.statute_titles import ANCILLARY, PROCEDURE, SAME_LAW, find_statutes, title_at_end
from lawpipes.lang.ja.statutes import (
    AIDING,
    ATTEMPT,
    CRIME_NAME,
    CRIMES,
    CRIMES_OF_ARTICLE,
    PENAL_CODE,
    TODAYS_NAMES,
    law_named,
)
from lawpipes.text.cjk_sentences import enclosures
from lawpipes.text.clean import CleanText
from lawpipes.text.han_numerals import NUMERAL, parse_numeral

# An appeal court that sentences anew has no heading for it. The passage ends where it fixes the sentence
# ("within the range", "sentences", "of the prescribed penalties") ...
FIXES_SENTENCE = re.compile("範囲内|に処[しす]|処断|量定|量刑し|所定刑中|主文[^。]{0,6}の刑|四五条|４５条")
# ... and begins at "applying the law" or "we give judgment anew": 法令を適用すると, 更に判決する
APPLIES_LAW = re.compile("(?:法令|法律)[をに](?:適用す|照)|法令の適用[)をは](?!誤)")
JUDGES_ANEW = re.compile(
    "(?:更に|更らに|さらに|自ら|直ちに|次のとおり)[^。]{0,12}?判決を?(?:す[べる]|[為な]す)|自判する"
)
# "the facts that the amnesty does not cover", "the remaining facts": 大赦にかからない, その余の事実
REMAINING_FACTS = re.compile("大赦にか[かゝ]らない|その余の(?:事実|罪)")
# "article 197-3, paragraph 1, latter part": １９７条の３第１項後段
ARTICLE = re.compile(
    rf"第?(?P<article>{NUMERAL})条(?:[のノ](?P<branch>\d{{1,2}}|[二三四五六]))?"
    rf"(?:、?第?(?P<paragraph>{NUMERAL})項)?(?P<half>[前後])?"
)
# "counts 1 to 3 and 5", and not a paragraph or a statute's number: 第１ないし第３及び第５
_COUNTS = rf"第{NUMERAL}(?:(?:ないし|乃至|から|、|及び)同?第?{NUMERAL}){{0,20}}+(?![条項号審])"
# Which facts an article is cited for, by their count or as in 密輸入の点 ("as to the smuggling")
AS_TO = "の点"
TOPIC = re.compile(f"{_COUNTS}|[一-鿿]{{2,12}}{AS_TO}")
# What stands between two articles of one citation: a paragraph's or an item's number, and a comma
BETWEEN_ARTICLES = re.compile(rf"(?:第?{NUMERAL}[項号]|[、段前後及び同法刑]|本文){{0,12}}")
# After an article that only lends its penalty: ２０４条所定の刑とを比較し, ２３３条の定める刑により
COMPARED = re.compile("段?(?:所定)?の刑(?:[^。]{0,60}比較|を科)|の定める刑によ")
# An article that is cited for some of the facts only: ２４３条(未遂の事実につき)
FOR_SOME_FACTS = re.compile(rf"{ARTICLE.pattern}\([^()]{{1,40}}(?:につき|について|のみ)\)")
MOST_LAWS = 50
# Before an article that only takes the proceeds, "forfeiture", "collection": 没収, 追徴
FORFEITS = re.compile("没収|追徴")
# In a table, no particle follows a defendant: 被告人Ａ　刑法１９７条
IN_TABLE = re.compile(r"被告(?:人[A-ZＡ-Ｚ甲乙丙丁戊]\d?|人両名|会社)(?=[一-鿿:：])(?![及並両])")
# The single kind of imprisonment, which came after the sexual offences were renamed
TODAYS_LAW = re.compile("拘禁刑")
# "died", "killed": 死亡させ, 死に至らしめ, 殺害
DEATH = re.compile("死亡|死に[至致]|殺害|致死(?!傷)")
# "suffered an injury", "to heal": 傷害を負わせ, 加療, 全治
INJURY = re.compile("傷害を|加療|全治|致傷")
# An article is cited with those it builds on, which are no further offences: １８１条２項、１７７条
BUILDS_ON = {
    **dict.fromkeys(["1", "1の2", "1の3"], "204 208 222 261"),  # of the Act on gang violence
    **dict.fromkeys(["2", "3"], "2 235 236 238 239"),  # of the Act on habitual theft
    "6": "2 3 5",  # of the Act on driving
    "117の2": "116 117",
    "124": "204 205",
    "156": "155",
    "158": "155 156 157",
    "161": "159 160",
    "177": "176",
    **dict.fromkeys(["178", "178の2", "179", "181"], "176 177 178 178の2 179"),
    "196": "194 195 204 205",
    "197の3": "197 197の2",
    "201": "199",
    "219": "217 218 204 205",
    "221": "220 204 205",
    **dict.fromkeys(["237", "238", "239", "240"], "236 238 239"),
    "234": "233",
    "241": "177 236 238",
    "248": "246",
}
# The articles that punish attempts, and the first and last of the offences that each covers
ATTEMPTS = {
    "102": (97, 101),
    "112": (108, 109),
    "128": (124, 126),
    "132": (130, 130),
    "151": (148, 150),
    "179": (176, 178),  # until 2017; it has had paragraphs since
    "180": (176, 179),
    "203": (199, 202),
    "223.3": (223, 223),
    "228": (224, 227),
    "243": (235, 241),
    "250": (246, 249),
}
# The articles on instigating and aiding
ROLES = {"61": "教唆", "61.1": "教唆", "62": AIDING, "62.1": AIDING}


class Citation(NamedTuple):
    law: str
    article: str  # without its paragraph: 197条の3
    match: re.Match[str]  # of `ARTICLE`
    run: int  # the same for articles that are cited together, for one act
    lead: str  # the words before the first of those
    names: tuple[str, ...]
    topics: Sequence[str]

    @property
    def number(self) -> str:
        return self.article.replace("条", "")

    @property
    def provision(self) -> str:
        """With its paragraph, if it has one: 178.2."""
        paragraph = self.match["paragraph"]
        return f"{self.number}.{parse_numeral(paragraph)}" if paragraph else self.number


def law_passage(reasons: str) -> str:
    """The part of an appeal court's reasons that applies the law for its own sentence."""
    end = max((match.end() for match in FIXES_SENTENCE.finditer(reasons)), default=len(reasons))
    start = max(0, end - LONGEST_PASSAGE)
    start = max((match.end() for match in JUDGES_ANEW.finditer(reasons, start, end)), default=start)
    openings = [match.end() for match in APPLIES_LAW.finditer(reasons, start, end)]
    if not openings or not ARTICLE.search(reasons, openings[0], end):
        openings = [match.end() for match in REMAINING_FACTS.finditer(reasons, start, end)][-1:]
    if not openings and start == max(0, end - LONGEST_PASSAGE):
        openings = [reasons.rfind("。", start, max(start, end - 300)) + 1]
    return reasons[max(start, *openings[:1], 0) : end]


def convictions_cited(passage: str, earlier: str, context: str) -> Iterator[Conviction]:
    """The offences whose articles `passage` cites."""
    charged = [name for name, _ in CRIME_NAME.findall(context)]
    used_names = [*charged, *(name for name, _ in CRIME_NAME.findall(earlier))]
    context += earlier
    for _, group in groupby(_citations(passage, earlier), lambda citation: citation.run):
        run, building = list(group), ""
        in_lead = dict(CRIME_NAME.findall(run[0].lead))
        general = {citation.provision for citation in run if citation.law == PENAL_CODE}
        for citation in run:
            law, section = citation.law, citation.law + citation.article
            is_base = citation.number in BUILDS_ON.get(building, "").split()
            code = law if law == PENAL_CODE else law_named(law).law
            name = _crime_under(code, citation, [*in_lead, *used_names], context)
            building = citation.number if (name or law != PENAL_CODE) and not is_base else building
            if name and not (is_base and name not in in_lead):
                conviction = of_crime(
                    name, _stage(citation, general) or in_lead.get(name, ""), section, context
                )
            elif law != PENAL_CODE and not any(code == crime.law for crime in CRIMES):
                conviction = under_statute(law, section)
            else:
                continue
            yield conviction._replace(names=citation.names, topics=citation.topics)


def _citations(passage: str, earlier: str) -> Iterator[Citation]:
    """The articles of criminal laws that `passage` applies. "The Act" may be one named `earlier`."""
    law = next((title for title, _ in reversed(list(find_statutes(without_brackets(earlier))))), "")
    in_passing, position, run, opening = False, 0, 0, ""
    laws: list[str] = []
    topics: list[str] = []
    names: tuple[str, ...] = ()
    for match in ARTICLE.finditer(passage):
        lead = passage[position : match.start()]
        position = match.end()
        if not BETWEEN_ARTICLES.fullmatch(lead):
            run, opening = run + 1, lead.rpartition("。")[2]
        topics = TOPIC.findall(lead)[-2:] or topics
        for mention in defendants_in(IN_TABLE.sub(r"\g<0>の", lead)):
            names = tuple(map(bare_name, mention.names)) if mention.names or mention.plural else names
        law = next((title for title, end in find_statutes(lead) if lead.startswith("違反", end)), law)
        title = title_at_end(lead)
        if lead.endswith("附則") or ANCILLARY.search(title) or passage.startswith("による改正", position):
            in_passing = True
        elif title or lead.endswith("同"):
            if lead.endswith(f"前記{title}"):  # "the said Act", by the end of its title
                title = next((each for each in (law, *laws[-MOST_LAWS:]) if each.endswith(title)), title)
            law, in_passing = law if not title or SAME_LAW.search(title) else title, False
            laws.append(law)
        is_aside = in_passing or COMPARED.match(passage, position) or FORFEITS.search(opening)
        if law and not is_aside and not PROCEDURE.search(law):
            yield Citation(law, _article(match), match, run, opening, names, topics)


def without_limited_stages(passage: str) -> str:
    """Where only some of the acts were attempted or aided, the offence is the completed one."""
    stages = ATTEMPTS.keys() | ROLES.keys()
    return FOR_SOME_FACTS.sub(
        lambda cited: "" if str(parse_numeral(cited["article"])) in stages else cited[0], passage
    )


def _stage(citation: Citation, beside: set[str]) -> str:
    """What the Penal Code's articles `beside` it add to an offence's name: 未遂 for 203 beside 199."""
    number = int(parse_numeral(citation.match["article"]) or 0)
    is_attempt = any(first <= number <= last for cited, (first, last) in ATTEMPTS.items() if cited in beside)
    return ATTEMPT * is_attempt + next((role for cited, role in ROLES.items() if cited in beside), "")


def _article(match: re.Match[str]) -> str:
    """A match of `ARTICLE` in digits, without its paragraph: 197条の3."""
    branch = f"の{parse_numeral(match['branch'])}" if match["branch"] else ""
    return f"{parse_numeral(match['article'])}条{branch}"


def _crime_under(law: str, citation: Citation, used_names: list[str], context: str) -> str | None:
    """The offence under an article, by the name that the judgment uses if it has several."""
    article, half = citation.number, citation.match["half"]
    crimes = (
        CRIMES_OF_ARTICLE.get((law, citation.provision))
        or CRIMES_OF_ARTICLE.get((law, article))
        or [crime for each in half or "前後" for crime in CRIMES_OF_ARTICLE.get((law, article + each), ())]
    )
    names = [name for crime in crimes for name in crime.wordings.split("|")]
    if used := next((name for name in used_names if name in names), None):
        return used
    if TODAYS_LAW.search(context):
        names = [name for name in TODAYS_NAMES if name in names] or names
    if half or not any("致死" in name for name in names):
        return next(iter(names), None)
    # Unnamed, an offence that may cause death or injury is told by the harm, and else names both.
    harms = (
        ("致死",) if DEATH.search(context) else ("致傷", "傷害") if INJURY.search(context) else ("致死傷",)
    )
    return next((name for name in names if name.endswith(harms)), names[0])


def is_same_facts(topic: str, gravest: str) -> bool:
    """Whether the words for the gravest offence name the act, or the count, that an article is cited for."""
    if topic.endswith(AS_TO):
        return topic.removesuffix(AS_TO) in gravest
    return not _counts(topic).isdisjoint(_counts(gravest))


def _counts(words: str) -> set[int]:
    return {number for counts in re.findall(_COUNTS, words) for number in count_numbers(f"判示{counts}")}


def without_brackets(words: str) -> str:
    return CleanText(words, (pair for pair in enclosures(words, 0, len(words)) if words[pair[0]] == "(")).text
