"""What each defendant was convicted of, from where the court applies the law to the facts."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import filterfalse, groupby, pairwise
from typing import NamedTuple

from lawpipes.lang.ja.defendants import COMPANY, Mention, bare_name, find_mentions
from lawpipes.lang.ja.offence_wording import belies, names_in_facts
from lawpipes.lang.ja.penalties import count_numbers
from lawpipes.lang.ja.statute_titles import ANCILLARY, PROCEDURE, SAME_LAW, find_statutes, title_at_end
from lawpipes.lang.ja.statutes import (
    AIDING,
    ATTEMPT,
    ATTEMPTS,
    BUILDS_ON,
    CRIME_NAME,
    CRIME_NAMED,
    CRIMES,
    CRIMES_OF_ARTICLE,
    PENAL_CODE,
    ROLES,
    TODAYS_NAMES,
    completed,
    law_named,
)
from lawpipes.records import Family, Offence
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
LONGEST_PASSAGE = 3000
LONGEST_HEADED_PASSAGE = 20_000
MOST_COUNTS = 50

# "article 197-3, paragraph 1, latter part": １９７条の３第１項後段
ARTICLE = re.compile(
    rf"第?(?P<article>{NUMERAL})条(?:[のノ](?P<branch>\d{{1,2}}|[二三四五六]))?"
    rf"(?:、?第?(?P<paragraph>{NUMERAL})項)?(?P<half>[前後])?"
)
# The court says which offence sets the range: "the gravest, fraud": 最も重い詐欺罪の刑に
GRAVEST = re.compile("重[いきし]([^。]{0,60}?)(?:の刑|の一罪|につき定め|について定め)")
# The case's name, "prosecution for theft and fraud": 窃盗、詐欺被告事件
LONGEST_CASE_NAME = 200
CASE_NAME = re.compile(rf"([^。号日()「」]{{2,{LONGEST_CASE_NAME}}})被告事件")
# Whose charges follow, "against the defendants A and B": 被告人Ａ及び被告人Ｂに対する
AGAINST = re.compile("(?<!及び)(?<![A-ZＡ-Ｚ甲乙丙丁]、)(?=被告(?:人|会社)(?:(?!被告事件).){1,40}?に対する)")
# The same in a database's header, after the label "case name": 事件名　窃盗
LABELLED_CASE_NAME = re.compile("事件名(.{2,200}?)(?:裁判|宣告|判決|$)")
# A charge that gave way to another: 殺人(認定罪名　傷害致死)
AMENDED_CHARGE = re.compile(
    r"(?:(?!に?対する|(?<=対)する|(?<=対す)る)[^、号()]){1,40}\((?:認定罪名|変更後の訴因)[:：、]?([^()]{1,200})\)"
)
# A charge that the court takes up only if the first fails: 危険運転致死(予備的訴因　過失運転致死)
ALTERNATIVE_CHARGE = re.compile(r"\((?:予備|択一)的訴因")
# A short title, given within the case's name: (以下「補助金適正化法」という。)
SHORT_TITLE = re.compile(r"\(以下[^()]{1,40}\)")
# The court's outline of what it convicts of, "this is a case of theft": 本件は、…という窃盗の事案である
OUTLINE = re.compile(r"本件は、?((?:[^。]|。\)){1,1500}?)(?:事案|もの)である")
# Where its story ends, "which is": …盗んだという
STORY_END = re.compile("という|[しっいんれせ][ただ]")
BRACKETED = re.compile(r"\([^()]*\)")
# An offence's name as a verb, "forced him to eat" (食事を強要して), or in his record (詐欺の前科)
IN_PASSING = re.compile(
    f"(?:{CRIME_NAME.pattern})(?=し|す[るべ]|さ[れせ]|罪?等?(?:の前[科歴]|(?:により?る?|で)(?:執行猶予|服役)))"
)
# "acquitted", "dismissed": the sentences of an order that name what he is not convicted of
NOT_CONVICTED = re.compile("無罪|免訴|公訴を棄却")
# "was sentenced to", "previous conviction": …に処せられ, 前科
EARLIER_SENTENCE = re.compile("処せられ|前科")
# "counts 1 to 3 and 5", and not a paragraph or a statute's number: 第１ないし第３及び第５
_COUNTS = rf"第{NUMERAL}(?:(?:ないし|乃至|から|、|及び)同?第?{NUMERAL}){{0,20}}+(?![条項号審])"
# The number of a count of the facts: 第１, or a bare one before another defendant's
COUNT_NUMBER = re.compile(rf"第{NUMERAL}|\d(?=被告人[A-ZＡ-Ｚ甲乙丙丁]は)")
# Which facts an article is cited for, by their count or as in 密輸入の点 ("as to the smuggling")
AS_TO = "の点"
TOPIC = re.compile(f"{_COUNTS}|[一-鿿]{{2,12}}{AS_TO}")
# What stands between two articles of one citation: a paragraph's or an item's number, and a comma
BETWEEN_ARTICLES = re.compile(rf"(?:第?{NUMERAL}[項号]|[、段前後及び同法刑]|本文){{0,12}}")
# After an article that only lends its penalty: ２０４条所定の刑とを比較し
COMPARED = re.compile("段?(?:所定)?の刑(?:[^。]{0,60}比較|を科)")
# Before an article that only takes the proceeds, "forfeiture", "collection": 没収, 追徴
FORFEITS = re.compile("没収|追徴")
# A party's view of the law, "argues", "cannot be adopted": と主張するが、採用できない
ARGUED = re.compile("[と旨]主張(?:する|し)|採用(?:でき|し)ない")
# "the defendant A" as the subject of a count: 被告人Ａは, 被告人Ａ及び同Ｂは
AS_SUBJECT = ("は", "が")
# Those "in conspiracy" all answer for it, whoever acted.
CONSPIRACY = "共謀"
# In a table, no particle follows a defendant: 被告人Ａ　刑法１９７条
IN_TABLE = re.compile(r"被告(?:人[A-ZＡ-Ｚ甲乙丙丁戊]\d?|人両名|会社)(?=[一-鿿:：])(?![及並両])")
SAME_THING = re.compile("同(?!被告|[A-ZＡ-Ｚ甲乙丙丁戊])")
# The single kind of imprisonment, which came after the sexual offences were renamed
TODAYS_LAW = re.compile("拘禁刑")
# "died", "killed": 死亡させ, 死に至らしめ, 殺害
DEATH = re.compile("死亡|死に[至致]|殺害|致死(?!傷)")
# "suffered an injury", "to heal": 傷害を負わせ, 加療, 全治
INJURY = re.compile("傷害を|加療|全治|致傷")
# "car", "driving": 自動車, 運転
DRIVING = re.compile("自動車|運転")


class Conviction(NamedTuple):
    offence: Offence
    gravity: float
    names: tuple[str, ...] = ()  # the defendants whom it concerns, without titles; none for all
    topics: Sequence[str] = ()  # the words that say which facts its article is cited for
    acquitted: tuple[str, ...] = ()  # the defendants who are cleared of it, while others are not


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


def outline_of(text: str, start: int) -> str:
    """How the court opens its reasons for the sentence, which begin at `start`."""
    outline = OUTLINE.search(text, start, start + LONGEST_PASSAGE)
    return outline[1] if outline else ""


def find_convictions(
    passage: str, header: str, order: str, reasons: str, counts: Sequence[str], outline: str
) -> list[Conviction]:
    """The gravest first. Where `passage` cites no offence, it falls back on names and on the facts.

    `counts` are the facts found: their opening words, then each numbered count.
    """
    facts = "".join(counts)
    earlier = reasons[: max(0, reasons.rfind(passage))][-LONGEST_PASSAGE:]
    gravest = "".join(GRAVEST.findall(passage, 0, LONGEST_HEADED_PASSAGE)[-1:])
    is_story = bool(facts) and passage[-len(facts) :] in facts  # no law is applied; its names are anyone's
    sentences = _without_brackets(passage[:LONGEST_HEADED_PASSAGE]).split("。")
    # The court may say in brackets which of an article's offences it means: ２４０条後段(強盗致死)
    meant = BRACKETED.findall(passage, 0, LONGEST_HEADED_PASSAGE)
    passage = "。".join(filterfalse(ARGUED.search, sentences))
    header, order = header[:LONGEST_PASSAGE], order[:LONGEST_PASSAGE]
    cleared = [sentence for sentence in order.split("。") if NOT_CONVICTED.search(sentence)]
    charges = _charges(header, reasons, counts, outline, passage)
    context = "。".join([*meant, *(charge.offence.name for charge in charges), passage, order, header])
    convictions = list(_cited(passage, earlier, context))
    if (facts or outline) and not convictions:
        convictions = _uncleared(charges, cleared)
    in_passage = _named("" if is_story else passage, context + earlier)
    for named in (in_passage, charges, _named(order, context + earlier)):
        convictions = convictions or _uncleared(named, cleared)
    if not convictions and len(charges) == 1:  # he is cleared of one count, and sentenced for another
        convictions = charges
    if not (convictions or cleared or facts):
        convictions = _of_one_family(_without_brackets(reasons[:LONGEST_HEADED_PASSAGE]), context)
    return sorted(convictions, key=lambda conviction: _rank(conviction, gravest), reverse=True)


def _uncleared(charges: Iterable[Conviction], acquittals: list[str]) -> list[Conviction]:
    cleared = {
        named.offence.name: _owners(each, AS_SUBJECT) for each in acquittals for named in _named(each, "")
    }
    kept = (charge for charge in charges if cleared.get(charge.offence.name) != ())
    return [charge._replace(acquitted=cleared.get(charge.offence.name, ())) for charge in kept]


def _charges(
    header: str, reasons: str, counts: Sequence[str], outline: str, passage: str
) -> list[Conviction]:
    """The case's name, as far as the facts and the court's outline bear it out; or else what those tell."""
    facts = "".join(counts)
    name = _case_name(AMENDED_CHARGE.sub(r"\1", SHORT_TITLE.sub("", header)), reasons[:LONGEST_PASSAGE])
    context = name + passage + facts + outline
    charged = [
        charge._replace(names=_owners(part, ("に対する",)))
        for part in AGAINST.split(name)
        for charge in _named(part, context)
    ]
    done, outlined = _done(counts[:MOST_COUNTS], context), _in_outline(outline, context)
    if not charged or ALTERNATIVE_CHARGE.search(header):
        if charged and outlined:
            return outlined
        return _renamed(done or list(_named(names_in_facts(outline), context)), outlined) or charged
    # An outline's story is too loose to overrule the charge, and so are facts with a part left out.
    return _as_found(
        charged, _renamed(done, outlined) if done and "中略" not in facts else outlined, facts or outline
    )


def _as_found(charged: list[Conviction], found: list[Conviction], story: str) -> list[Conviction]:
    """The charges, or what the court `found` instead: a lesser offence, an attempt, one defendant's."""
    known = {completed(charge.offence.name) for charge in charged}
    lesser = [each for each in found if completed(each.offence.name) not in known]
    kept = [charge for charge in charged if not (lesser and belies(story, charge.offence.name))]
    # A case's name that tells attempts and aiders apart is surer than our reading of the facts.
    key = str if any(charge.offence.name not in known for charge in charged) else completed
    convictions = lesser if len(kept) < len(charged) else []
    for charge in kept:
        same = [each for each in found if key(each.offence.name) == charge.offence.name]
        convictions += same if same and not charge.names else [charge]
    return convictions


def _done(counts: Sequence[str], context: str) -> list[Conviction]:
    """The offences by their statutory words, each for those who did it."""
    opening = "".join(counts[:1])
    return [
        conviction._replace(
            names=(CONSPIRACY not in opening and _owners(count, AS_SUBJECT)) or _owners(opening, AS_SUBJECT)
        )
        for before, count in pairwise(["", *counts])
        for conviction in _named(names_in_facts(count, before), context)
    ]


def _renamed(done: list[Conviction], outlined: list[Conviction]) -> list[Conviction]:
    """Both, but the outline's name for an offence wins."""
    told = {each.offence.name for each in done}
    renamed = {completed(each.offence.name) for each in outlined if each.offence.name not in told}
    kept = [each for each in done if completed(each.offence.name) not in renamed]
    names = {each.offence.name for each in kept}
    return [each for each in outlined if each.offence.name not in names] + kept


def _defendants_in(words: str) -> list[Mention]:
    """In prose 同 ("the same") stands before much else than a name: 同強盗の点."""
    mentions = find_mentions(words, 0, len(words))
    return [each for each in mentions if not SAME_THING.match(words, each.start)]


def _owners(words: str, particles: tuple[str, ...]) -> tuple[str, ...]:
    """The defendants named before the first of the `particles` that any has; none if it may be all."""
    mentions = _defendants_in(words[:LONGEST_PASSAGE])
    if any(mention.plural and not mention.names for mention in mentions):
        return ()
    before = ([m for m in mentions if words.startswith(particle, m.end)] for particle in particles)
    owners = mentions if CONSPIRACY in words else next(filter(None, before), [])
    return tuple(bare_name(name) for mention in owners for name in mention.names)


def _in_outline(outline: str, context: str) -> list[Conviction]:
    """The names follow the story, or stand in brackets within it."""
    words = "、".join([STORY_END.split(outline)[-1], *BRACKETED.findall(outline)])
    return list(_named(IN_PASSING.sub("", words), context))


def _case_name(header: str, reasons: str) -> str:
    name = (
        _prosecution_for(header, True)
        or LABELLED_CASE_NAME.search(header)
        or _prosecution_for(reasons, False)
    )
    return name[1] if name else ""


def _prosecution_for(words: str, is_caption: bool) -> re.Match[str] | None:
    """A pattern with an open start is slow, so it is tried only before the words that end it."""
    ends = [end.end() for end in re.finditer("被告事件", words)]
    # A caption may name a case for each defendant.
    ends = ends[::-1] if is_caption and "に対する" in words else ends
    names = (CASE_NAME.search(words, max(0, end - LONGEST_CASE_NAME - 5), end) for end in ends)
    return next(filter(None, names), None)


def _rank(conviction: Conviction, gravest: str) -> tuple[bool, bool, float]:
    """The court's own words for the gravest offence come before our table."""
    name = conviction.offence.name
    is_named = (
        name in map("".join, CRIME_NAME.findall(gravest)) if CRIME_NAME.fullmatch(name) else name in gravest
    )
    return is_named, any(_same_facts(topic, gravest) for topic in conviction.topics), conviction.gravity


def _of_one_family(reasons: str, context: str) -> list[Conviction]:
    """The offences that the reasons name, outside his record, if all are alike and need no choosing."""
    reasons = "。".join(filterfalse(EARLIER_SENTENCE.search, reasons.split("。")))
    named = list(_named(reasons, context + reasons))
    return named if len({conviction.offence.family for conviction in named}) == 1 else []


def _same_facts(topic: str, gravest: str) -> bool:
    """Whether the words for the gravest offence name the act, or the count, that an article is cited for."""
    if topic.endswith(AS_TO):
        return topic.removesuffix(AS_TO) in gravest
    return not _counts(topic).isdisjoint(_counts(gravest))


def _counts(words: str) -> set[int]:
    return {number for counts in re.findall(_COUNTS, words) for number in count_numbers(f"判示{counts}")}


def offences_of(defendant: str | None, convictions: list[Conviction]) -> list[Offence]:
    name = bare_name(defendant or "")
    # The reasons may use a surname alone.
    convictions = [c for c in convictions if not any(_is_called(name, each) for each in c.acquitted)]
    own = [c.offence for c in convictions if not c.names or any(_is_called(name, each) for each in c.names)]
    if not own or not name or name.startswith("("):  # the order gives no name to go by
        own = [conviction.offence for conviction in convictions]
    first_of_name: dict[str, Offence] = {}
    for offence in own:
        first_of_name.setdefault(offence.name, offence)
    return list(first_of_name.values())


def _is_called(name: str, other: str) -> bool:
    """A company may be just "the defendant company", and a letter is no part of a name: Ａ and Ａ１."""
    if name.isascii() or not other:
        return name == other or (not other and bool(COMPANY.search(name)))
    return other in name


def _without_brackets(words: str) -> str:
    return CleanText(words, (pair for pair in enclosures(words, 0, len(words)) if words[pair[0]] == "(")).text


def _citations(passage: str, earlier: str) -> Iterator[Citation]:
    """The articles of criminal laws that `passage` applies. "The Act" may be one named `earlier`."""
    law = next((title for title, _ in reversed(list(find_statutes(_without_brackets(earlier))))), "")
    in_passing, position, run, opening = False, 0, 0, ""
    topics: list[str] = []
    names: tuple[str, ...] = ()
    for match in ARTICLE.finditer(passage):
        lead = passage[position : match.start()]
        position = match.end()
        if not BETWEEN_ARTICLES.fullmatch(lead):
            run, opening = run + 1, lead.rpartition("。")[2]
        topics = TOPIC.findall(lead)[-2:] or topics
        for mention in _defendants_in(IN_TABLE.sub(r"\g<0>の", lead)):
            names = tuple(map(bare_name, mention.names)) if mention.names or mention.plural else names
        law = next((title for title, end in find_statutes(lead) if lead.startswith("違反", end)), law)
        title = title_at_end(lead)
        if lead.endswith("附則") or ANCILLARY.search(title) or passage.startswith("による改正", position):
            in_passing = True
        elif title or lead.endswith("同"):
            is_same = SAME_LAW.search(title) or (lead.endswith(f"前記{title}") and law.endswith(title))
            law, in_passing = law if not title or is_same else title, False
        is_aside = in_passing or COMPARED.match(passage, position) or FORFEITS.search(opening)
        if law and not is_aside and not PROCEDURE.search(law):
            yield Citation(law, _article(match), match, run, opening, names, topics)


def _cited(passage: str, earlier: str, context: str) -> Iterator[Conviction]:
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
                conviction = _of_crime(
                    name, _stage(citation, general) or in_lead.get(name, ""), section, context
                )
            elif law != PENAL_CODE and not any(code == crime.law for crime in CRIMES):
                conviction = _under_statute(law, section)
            else:
                continue
            yield conviction._replace(names=citation.names, topics=citation.topics)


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


def _under_statute(title: str, section: str | None) -> Conviction:
    statute = law_named(title)
    return Conviction(Offence(f"{title}違反", section, statute.family.value), statute.gravity)


def _of_crime(name: str, stage: str, section: str | None, context: str) -> Conviction:
    crime = CRIME_NAMED[name]
    # Until 2007 careless driving was charged as negligence at work, or gross negligence.
    on_the_road = name.startswith(("業務上過失", "重過失")) and DRIVING.search(context)
    family = Family.TRAFFIC if on_the_road else crime.family
    stage = stage.replace("ほう助", AIDING)
    # The law halves an aider's penalty. An attempt only comes after the same offence completed.
    gravity = crime.gravity / 2 if AIDING in stage else crime.gravity - 0.01 * bool(stage)
    return Conviction(Offence(name + stage, section, family.value), gravity)


def _named(words: str, context: str) -> Iterator[Conviction]:
    """The offences that `words` name outright: 窃盗, 道路交通法違反."""
    statutes = list(find_statutes(words))
    yield from (_under_statute(title, None) for title, _ in statutes)
    rest = CleanText(words, ((end - len(title), end) for title, end in statutes)).text
    yield from (_of_crime(name, stage, None, context) for name, stage in CRIME_NAME.findall(rest))
