"""Who speaks in the reasons, and of whom."""

import re
from collections.abc import Iterator, Sequence

from lawpipes.lang.ja.defendants import COMPANY, DEFENDANT, find_mentions, identify
from lawpipes.rules.attribution import EVERYONE, OUTSIDER, Attribution, Mention, Turn, Voice, Who, Wording
from lawpipes.rules.sums import Figure

SENTENCE_REACH = 200
# The statement is affirmed, and the negative is of what follows: "although" (のに), "and" (し, て), "only"
# (しか); or it is weighed: "enough" (十分), "cannot be overlooked" (看過), "must" (ざるを得)
_ANOTHER_PREDICATE = (
    "のに|ながら|かかわらず|こと(?!は?でき|[がは]な)|ても|ものの|[おあ]り|つつ|ほか|しか|[してで][一-鿿]|た[一-鿿がのと]|犯"
    "|十分|看過|[軽重無]視|考慮|評価|否定|ざる|少な|すぎ|過ぎ|とどま|以上|から|ので|ため"
)
WORDING = Wording(
    block_end=re.compile("。(?![)」])"),
    clause_end=re.compile("、(?![0-9０-９〇一-九]{3})"),
    turns=[
        # "counsel argues that ...": 弁護人は……と主張する; "the appeal contends": 所論は
        Turn(
            Voice.DEFENCE,
            re.compile("弁護人ら?(?:は|の(?:上告|控訴)趣意|の主張(?=は|の要旨))|所論は|論旨は"),
            closes=re.compile(
                "(?:主張(?:する|している|し)|いう|述べる|指摘する|求める)(?:が|ものの|ところ|けれども)、|採用(?:でき|し)"
            ),
        ),
        Turn(
            Voice.PROSECUTION,
            re.compile("検察官は"),
            closes=re.compile("(?:(?:主張|指摘|求刑)(?:する|し|している)|求める|いう)(?:が|ものの|ところ)、"),
        ),
        # "the sentencing of like cases (no record, no settlement)": 同種事案(前科なし、示談なし)の量刑傾向
        Turn(
            Voice.LAW,
            re.compile(
                "同種(?:の)?事[案例](?=[(、]?[^。の]{0,3}[(])"
                "|量刑(?:傾向|分布|資料)[(]|[(](?=処断罪|[^()。]{0,40}(?:単独犯|なし[、)]))"
            ),
            closes=re.compile("[)]"),
        ),
    ],
    owner_follows=re.compile("(?:前歴)?[のが](?:ない|ある)|を有する"),
    # "there is none": がない; "has not been made": はなされていない; "is not made out": は成立しない
    denies_after=re.compile(
        "(?:前歴|等|など|金|の(?:措置|成立|見込み)|[や・][^、。がはも]{1,6})?(?:について|まで|に"
        "|と)?[がはもをの]?(?:一切|全く|全然|何ら|特に|未だ|いまだ|これまで|現在まで|何も"
        "|[もは]){0,2}(?:有し|[な為]?され|行われ|行っ|でき|成立[しせ]|得られ|講じられ|講じ|果たされ"
        "|尽く?され|認められ|見?当たら|該当し|評価(?:すること[はが])?でき|見られ|受け|至[っら]|応じ|[しせ])?(?:て[いお]ら?)?(?:な[いくしか]"
        "|無[いく]|ず|未了)"
        # Or any negative that ends the statement's own predicate: が成立するとはいえない; "refuses": を拒否
        f"|(?:(?!{_ANOTHER_PREDICATE})[^、。]){{0,18}}?(?:な[いく]|なかった|せず|れず|おらず|拒[否絶んみむ])"
    ),
    # "even if": 仮に, たとえ
    supposes=re.compile("仮に|たとえ"),
)
# "an accomplice", "a co-defendant tried apart", as the topic: 共犯者は, 共犯者Ｂには
OUTSIDE = re.compile(
    "(?:共犯者|相被告人|正犯者?|(?:主犯|実行犯|首謀者)(?:の|である)?(?=[A-ZＡ-Ｚ]))[^、。はがと]{0,6}(?:には|は|が(?=[^、。]{0,12}(?:弁償|示談|弁済|自首|支払)))"
)
# Beside a sole defendant, who has no letter, any letter is another's: Ｂは
LETTERED = re.compile("[A-ZＡ-Ｚ](?<![人者].)ら?に?は")
# Where such a statement ends: 共犯者が弁償したこと、……; ……しているが、
STATEMENT_END = re.compile(
    "(?:こと|が|ものの|一方|ほか|上|のに対し|際に?|当たり|ところ|ため|ので|後)、|.(?=被告人[はがにをか])"
)
# "from A", "together with A", "than A", "obeyed A": the name is not the subject
AS_OBJECT = re.compile(
    "から|と共|ととも|より|を(?!許|宥恕)|に(?:比|従|誘|指示|頼|命|次|対する)|と(?:比|同)|の(?:指示|要求|誘い|依頼)"
)
# "as for A", which lasts beyond its clause: Ａは, Ａについて, Ａにも
AS_TOPIC = re.compile("に?[はも]|につ[いき]|に関し|におい|に対しては")
# Who did the act of a count: "A did" (は), "in league with A" (と共謀), "in the company's business" (の業務)
IN_LEAGUE = "と共謀"  # which a list of names takes in, as if it were one more
AS_DOER = re.compile("は|ら?と(?:共謀|共に|ともに|意思を)|の業務に関し|において(?!は)")
# A count opens with a sentence or its number, 第２, but not where that is cited: 前記第１の
COUNT = re.compile(
    r"第(?<![記示び]第)(?:\d{1,2}+|[一二三四五六七八九十]{1,3}+)(?![条項号回審の記種期次事級]|ないし|及び)"
    "|。(?![)」])|[①-⑳]"
)


class People:
    def __init__(self, text: str, names: Sequence[str | None]) -> None:
        self._text, self._names = text, names
        persons = tuple(name for name in names if not (name and COMPANY.search(name)))
        # "The defendant" and "the defendants" are the people; a company is called one.
        self._persons: Who = EVERYONE if len(persons) in (0, len(names)) else persons

    def named(self, start: int, end: int) -> Iterator[Mention]:
        if len(self._names) < 2 and not (self._names[0] and "被告人" in self._text[start:end]):
            return
        for mention in find_mentions(self._text, start, end):
            if not mention.names and mention.excluded:
                left_out = {identify(name, self._names) for name in mention.excluded}
                yield Mention(mention.start, mention.end, tuple(n for n in self._names if n not in left_out))
            elif not mention.names:
                is_of_all = mention.plural and mention.headcount != len(self._persons or ())
                if mention.plural or self._persons:
                    yield Mention(mention.start, mention.end, EVERYONE if is_of_all else self._persons)
            else:
                known = [identify(name, self._names) for name in mention.names]
                if DEFENDANT in mention.names:  # beside a company: 被告会社及び被告人
                    known += self._persons or ()
                who = tuple(name for name in known if name in self._names)
                # Without the title, a name that the order lacks may be any word: 同指示役 ("the said boss")
                if who or "被告" in self._text[mention.start : mention.end]:
                    yield Mention(mention.start, mention.end, who)

    def last_named(self, words: str, default: Who) -> Who:
        """In a note, where a name may stand with no particle after it."""
        mentions = list(People(words.rstrip("・:：-－―、") + "に", self._names).named(0, len(words) + 1))
        return mentions[-1].who if mentions else default

    def subjects(self, start: int, end: int) -> list[Mention]:
        """In one sentence. Its topic comes back after a clause that has a subject of its own."""
        text = self._text
        named = [
            m
            for m in self.named(start, end)
            if not (AS_OBJECT.match(text, m.end) or text.endswith(IN_LEAGUE, 0, m.end))
        ]
        outsiders = [
            Mention(*match.span(), OUTSIDER)
            for pattern in (OUTSIDE, *[LETTERED] * (self._names == [None]))
            for match in pattern.finditer(text, start, end)
        ]
        mentions = sorted([*named, *outsiders], key=lambda mention: mention.start)
        found, topic = [], None
        for mention, following in zip(mentions, [*(m.start for m in mentions[1:]), end], strict=False):
            found.append(mention)
            if mention.who != OUTSIDER and AS_TOPIC.match(text, mention.end):
                topic = mention
            elif mention.who == OUTSIDER or topic:
                closed = STATEMENT_END.search(text, mention.end, following)
                if closed or following == end:
                    at = closed.end() - 1 if closed else end - 1
                    found += [Mention(at, at + 1, topic.who if topic else EVERYONE)] * bool(topic or closed)
        return found

    def doers(self, start: int, end: int) -> Who:
        mentions = [
            m
            for m in self.named(start, end)
            if AS_DOER.match(self._text, m.end) or self._text.endswith(IN_LEAGUE, 0, m.end)
        ]
        if any(mention.who is EVERYONE for mention in mentions):
            return tuple(self._names)
        return tuple(dict.fromkeys(name for mention in mentions for name in mention.who or ()))


def attribute(text: str, people: People, starts: Sequence[int]) -> Attribution:
    return Attribution(text, WORDING, people.subjects, [(start, Voice.COURT) for start in starts])


def sentence_around(attribution: Attribution, start: int, end: int) -> tuple[int, int]:
    """As far as it is near: an old judgment's sentence may run for pages."""
    first, last = attribution.block_at(start)
    return max(first, start - SENTENCE_REACH), min(last, end + SENTENCE_REACH)


def in_first_sentence(attribution: Attribution, figures: list[Figure]) -> list[Figure]:
    """Reasons tell the same acts again and again, so only the first sentence that has a figure counts."""
    return [figure for figure in figures if figure.start < attribution.block_at(figures[0].start)[1]]
