"""One text, with who speaks where and of whom."""

import re
from bisect import bisect_right
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from itertools import chain
from operator import itemgetter

from lawpipes.lang.zh.grounds.stages import VOICES, Passage, Stage, find_stages
from lawpipes.lang.zh.phrases import ROLE
from lawpipes.records import Family, Offence
from lawpipes.rules.attribution import EVERYONE, OUTSIDER, Attribution, Statement, Turn, Voice, Who, Wording
from lawpipes.rules.findings import Convicts
from lawpipes.rules.names import Names, Naming

# "appellant (defendant below)": 上诉人（原审被告人）
TITLE = rf"(?:{ROLE}(?:（{ROLE}）)?)"
# "and": 、, 和, 与, 及; perhaps after an alias in brackets, or the names of some who are not on trial
AND = re.compile(
    rf"(?:（[^）]{{1,20}}）)?(?:、(?!被告)[^，。；、（]{{2,4}}){{0,3}}(?:[、和与及]|以及){TITLE}?"
)
# "the claim", "the ground of appeal": 辩护意见, 上诉理由
CLAIM = "(?:意见|理由|观点|辩解|请求|主张)"
# "on examination": 经查; "this court holds": 本院认为
COURT_ANSWERS = "经查|经审[查理]|本院(?:经审[查理]后?)?认为|鉴于|审理认为"

COURT = Voice.COURT
# What the court leaves unsaid stands as the court below or the prosecution put it.
UNDISPUTED = (Voice.COURT, Voice.LOWER_COURT, Voice.PROSECUTION)
# Outside its reasons a court rules on no claim, so none is looked for.
UNRULED = {"ruling": None}

WORDING = Wording(
    block_end=re.compile("。"),
    clause_end=re.compile("[，；：]|但"),
    turns=[
        # "counsel submits that ...": 辩护人提出……的意见
        Turn(
            Voice.DEFENCE,
            re.compile(
                "辩护(?:人|意见(?=认为))|辩[称解](?<!虽..)(?<![与和及所]辩解)(?<!性质的辩解)|所提|上诉(?:提出|称|理由|认为)"
                "|提出(?:(?<=[告诉]人提出)|(?<![关院人]提出)(?=[的“]|[^。]{0,120}?(?:意见|理由|辩解)))"
            ),
            closes=re.compile(f"的[^，；的]{{0,12}}{CLAIM}|{CLAIM}(?![：是为认，]|如下)|{COURT_ANSWERS}"),
        ),
        # "the prosecution holds": 公诉机关认为
        Turn(
            Voice.PROSECUTION,
            re.compile("(?:公诉机关|公诉人|检察院|检察机关|检察员|抗诉机关)(?:认[为定]|提出|关于|建议|当庭)"),
            closes=re.compile(f"{CLAIM}|；|{COURT_ANSWERS}"),
        ),
        # "the Interpretation provides: ...": 《解释》规定：……
        Turn(Voice.LAW, re.compile("规定(?:：|，?“)|[条款]：?“"), closes=re.compile("”|本案|被告人|上诉人")),
    ],
    joins=AND,
    # "of defendant X"; "within that range, sets X's term": 的幅度内确定被告人某某
    owner_follows=re.compile(f"的{TITLE}|的?(?:幅度|范围)?内?(?:确定|判处|对){TITLE}?"),
    # "does not amount to": 不构成; "cannot be found": 不能认定; "has not obtained": 未取得; "refuses": 拒不
    denies_before=re.compile(
        "(?:不(?:构成|属|是|系|具[有备]|符合|存在|成立|[能应宜予得足]|认定|以|再?适用|作|按|再|区?分|认为)|并非"
        "|难以|未(?:能|发现|查到|见|赔偿|[取获]得?|得到|达成|[对向与给作予被]|认定|查证|进行)"
        "|没有(?!异议|意见)|[无没](?:法|力|能力|(?:充分|确凿|相关)?证据|取得)|拒[不绝]|缺乏)(?:(?![且并])[^，])*$"
        "|[不未无非](?:曾|有|犯罪|违法|刑事|、|任何|其他|全部|主动|自动|如实|积极|及时|实际|投案|自首"
        "|立功)*$|没(?:啥|什么)$"
    ),
    # "is not made out": 不能成立; "wrongly": 不当
    denies_after=re.compile(
        "(?:情节|表现|行为)?(?:依法|本院)?(?:均?不能?成立|不[予能](?:认定|支持|采纳)|不当|有误|错误|未果"
        "|未成)|的(?:特征|条件|(?:构成)?要件|规定)不符"
    ),
    # "whether": 是否; "if": 如果, 若; "the court below failed to find": 未认定
    supposes=re.compile(
        "是否|能否|如果|若(?!干)|如能|如(?:达成|取得|获|积极|赔偿|退[赃赔]|$)|有无|未予?认定|没有认定"
    ),
    # "is adopted": 予以采纳; "is true": 属实
    adopts=re.compile(
        "予以?(?:采纳|支持|采信|确认|认定)(?<!不予..)|成立(?<![不能]成立)|属实(?<!不属实)|相符|有理|本院采纳"
        "|有据"
    ),
    # "is not adopted": 不予采纳; "has no basis": 无事实依据
    rejects=re.compile(
        "不(?:予以?|能)?(?:采纳|支持|采信|成立|符)|不予认定|[无乏][^，。]{0,6}[依根]据|无据|不足"
    ),
    ruling_blocks=3,
)
NAMING = Naming(
    groups=re.compile(
        # "the other defendants": 其余被告人; "the three defendants": 三被告人; "each defendant": 各被告人
        "(?P<rest>其[余他它][^，。；]{0,3}?(?:被告|上诉)人)"
        "|(?P<count>[二两三四五六七八九十]{1,2})[名位]?(?:原审)?(?:被告|上诉人|人(?=均|到案|归案|认罪|如实))"
        "|被告人?方(?=[对已与赔向积])|[各几众](?:原审)?(?:被告|上诉)人|被告人(?=[均们])"
        "|上述(?:被告|上诉)人(?=[均在的归到系])"
        # A clause opens with "the accomplice": ，同案犯, ，其同伙
        "|(?P<outsider>同[案伙](?:(?<=[，。；]..)|(?<=[，。；]其..))(?:犯|人|被告人)?)"
    ),
    # "together with": 伙同; "to catch": 抓获; "informed on": 检举; "less than": 较; "on the orders of": 受
    object_before=re.compile(
        "(?:伙同|[取获]得|得到|赔偿|抓获|抓捕|劝[说导]?|规劝|检举|揭发|供出|[协帮]助|指[使认]|雇[佣请用]"
        "|纠集|邀约|安排|[较比受向给为替从同与](?<![认作成因]为)(?<!共同)(?<!参与)|于(?<![鉴由对关基至]于)"
        rf"|陪同|带领|联系|除)了?(?:同案[犯人]?)?{TITLE}?$"
    ),
    listed=AND,
    # A pause, or a term or a sum that closes what is said of the name before
    new_clause=re.compile("[，。；：、（]|[及和]$|判处|辩护人|[元克月年]"),
    # 张某 is not in 张某某 or 张某甲.
    longer=re.compile(
        r"(?<=[某×*＊xX])(?:[某×*＊xX甲乙丙丁戊己庚辛]|\d(?![\d.．次人名个万千元月日时岁年克]))"
    ),
)
# "Defendant X, male": 被告人某某，男. A sentence on the record opens so too, but goes on with "because" (因).
PARTY = re.compile(
    rf"(?:^|(?<=[。院号书；、a-z]))(?:{TITLE}|原审被告人)(?:（[^）]{{1,30}}）)?(?:被告人|自报)?：?"
    rf"((?:(?![因罪辩犯]|涉嫌|\d年)[^，。（、]){{1,30}})(?:[，。（]|、(?=[男女][，、]))"
)

# A masked name and "is" or "has", which open a clause or a note in brackets: ，郭某系; 郭某（有
DESCRIBED = re.compile(
    r"(?:[，。；](?:被害人|同案[犯人])?|(?=.{2,3}（))(?P<surname>.)某[某甲乙丙丁\d]?（?(?:[系是属]|具?有)(?:犯罪)?$"
    "|被害人(?:[系是]|具?有)(?:犯罪)?$"
)
DESCRIBED_REACH = 12
# "the victim X": 被害人何某某
AS_VICTIM = re.compile("被害人[^，。；、]{2,3}$")
# "male", "Han", "on", "born": ，男，汉族，于
PARTICULARS = re.compile("(?:[，（：男女于系出]|汉族|的)*$")

# Each defendant's offences of conviction. Bare facts give none.
Offences = Mapping[str | None, Sequence[Offence]]


def _is_slip(name: str, spelling: str) -> bool:
    """A typist may take one character of a name for another of the same sound."""
    return len(name) == len(spelling) > 2 and sum(map(str.__ne__, name, spelling)) == 1


class Account:
    """`names` maps each spelling in `text` to the defendants who bear it. `end` is where the order begins."""

    def __init__(self, text: str, end: int, names: Mapping[str, tuple[str, ...]], offences: Offences) -> None:
        self.text, self.end, self.offences = text, end, offences
        self.passages = find_stages(text, end)
        self.stages = {stage for _, _, stage in self.passages}
        self.has_reasons = Stage.REASONS in self.stages
        self.defendants: list[str | None] = [*chain.from_iterable(names.values())] or [None]
        self.spellings = names
        self.names = self._names() if names and end < len(text) else Names(text, names, NAMING)

    @cached_property
    def attribution(self) -> Attribution:
        voices = [(start, VOICES.get(stage, COURT)) for start, _, stage in self.passages]
        return Attribution(self.text, WORDING, self.names.subjects, voices, self.names.are_several)

    def convicted_of(self, families: Collection[Family]) -> list[str | None]:
        """One whose offence is unknown may be of any."""
        if not any(self.offences.values()):
            return [*self.offences] or [None]
        return self._convicts.convicted_of(*families)

    @cached_property
    def _convicts(self) -> Convicts:
        return Convicts({name: {each.family for each in own} for name, own in self.offences.items()})

    @cached_property
    def parties(self) -> list[re.Match[str]]:
        """Where the opening introduces each of the accused."""
        return [
            m for start, end in self.extents(Stage.OPENING) for m in PARTY.finditer(self.text, start, end)
        ]

    def _names(self) -> Names:
        # An appeal also speaks of those whom it does not sentence anew.
        listed = [party[1] for party in self.parties]
        people: dict[str, Who] = {
            name: OUTSIDER for name in listed if 1 < len(name) < 5 and not self.is_convict(name)
        }
        # A publisher may mask a name in the body, and forget to in the order.
        for spelling, bearers in self.spellings.items():
            masked = [name for name in people if name[0] == spelling[0]]
            is_unlisted = "某" in "".join(masked) and not any(name.startswith(spelling) for name in listed)
            if len(masked) == 1 and (is_unlisted or self.text.find(spelling, 0, self.end) < 0):
                people[masked[0]] = bearers
            elif not any(name.startswith(spelling) for name in listed):
                slips = [name for name in people if _is_slip(name, spelling)]
                people.update(dict.fromkeys(slips if len(slips) == 1 else (), bearers))
        return Names(self.text, {**people, **self.spellings}, NAMING)

    def is_convict(self, words: str) -> bool:
        return words.startswith(tuple(self.spellings))

    def may_be_of(self, offence: str, families: Collection[str]) -> bool:
        """Unless the order convicts of the offence so named, and it is of another family."""
        return all(
            each.family in families for own in self.offences.values() for each in own if each.name == offence
        )

    def speaks_of_defendant(self, start: int, end: int) -> bool:
        words = self.text[start:end]
        return (
            "被告人" in words
            or "上诉人" in words
            or any(self.names.named(start, end))
            or (not self.names.are_several and self.is_named_in(words))
        )

    def describes_stranger(self, start: int) -> bool:
        """Whether what starts there is said of someone who has no defendant's surname."""
        found = DESCRIBED.search(self.text, max(0, start - DESCRIBED_REACH), start)
        if not (found and self.spellings):
            return False
        return all(name[0] != found["surname"] for name in self.spellings)

    def is_named_in(self, words: str) -> bool:
        return any(map(words.__contains__, self.spellings))

    def without_names(self, words: str) -> str:
        """With "the defendant" for each one's name, which may look like a word: 曾 is also "formerly"."""
        for spelling in self.spellings:
            words = words.replace(spelling, "被告人")
        return words

    def named_last(self, start: int, end: int) -> Who:
        """The defendant whose name ends that extent, but for words such as "male"."""
        words = PARTICULARS.sub("", self.text[start:end])
        if AS_VICTIM.search(words):  # who may bear the same masked name
            return OUTSIDER
        return next((who for name, who in self.spellings.items() if words.endswith(name)), OUTSIDER)

    def is_unowned(self, statement: Statement, may_inherit: bool) -> bool:
        """Whether its sentence leaves open which of several defendants it speaks of."""
        if not self.names.are_several or (may_inherit and statement.who is not EVERYONE):
            return False
        return not self.attribution.names_owner(statement.start, statement.end)

    def passage_at(self, position: int) -> Passage:
        return self.passages[bisect_right(self.passages, position, key=itemgetter(0)) - 1]

    def extents(self, wanted: Stage) -> Sequence[tuple[int, int]]:
        if wanted not in self.stages:
            return ()
        return [(start, end) for start, end, stage in self.passages if stage is wanted]
