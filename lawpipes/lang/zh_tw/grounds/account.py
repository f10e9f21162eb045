"""Who speaks in a Taiwanese judgment, and of whom."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lawpipes.lang.zh.common import HanJudgment
from lawpipes.lang.zh.traditional import folded_pattern
from lawpipes.rules.attribution import Turn, Voice, Wording
from lawpipes.rules.names import Naming

AND = folded_pattern("(?:[、與及和]|以及)(?:被告)?")
# "on examination", "this case": the court turns from the law to the facts
APPLIES = "經查|查(?=被告|本|，)|本[件案]被告|惟|然(?<![雖既顯當])|本院"

WORDING = Wording(
    block_end=re.compile("。"),
    clause_end=re.compile("[，；]|惟|但"),
    turns=[
        # "By law, ...": 按……定有明文
        Turn(
            Voice.LAW,
            folded_pattern("按(?:(?<=[。、）；：]按)|(?<=[次又再末另惟]按))(?![期月照指捺壓])"),
            closes=folded_pattern(APPLIES),
        ),
        # "counsel submits", "the defendant argues": 辯護人……主張, 辯稱
        Turn(
            Voice.DEFENCE,
            folded_pattern("辯稱|辯護稱|辯以|辯護意旨|辯護人[^，。]{0,12}(?:主張|請求|辯|稱)|上訴意旨"),
            closes=folded_pattern(f"云云|等語|{APPLIES}"),
        ),
        # "the indictment says": 公訴意旨
        Turn(
            Voice.PROSECUTION,
            folded_pattern(
                "(?:公訴|起訴|聲請)(?:簡易判決處刑)?(?:意旨|書)[雖固另]?(?:認|以|主張|略)"
                "|檢察官[雖固]?(?:認|主張)"
            ),
            closes=folded_pattern(f"云云|等語|{APPLIES}"),
        ),
    ],
    joins=AND,
    # "has not yet", "does not amount to", "can hardly be held": 迄未, 不構成, 難認
    denies_before=folded_pattern(
        "(?:未(?![遂滿成扣經久])|不(?:構成|符|合|成立|論|記載|該當|願(?!再?追究)|能|得|生|予)|難[認謂以]"
        "|無(?:構成|從|法|力|意|庸|證據)|並非|尚非|非屬|否認|拒絕?|沒有)"
        "(?:(?!並已|且已|而已|已與|業已|終|始)[^，])*$"
        "|[無非不](?:任何|其他|犯罪|刑事|不良|刑案|故意犯罪|相關|之)*$"
    ),
    # "does not meet the conditions": 之要件不符; "failed": 不成立
    denies_after=folded_pattern("(?:之?(?:要件|規定|條件)[^，。]{0,3}[不未有][符合間])|不成|未成|未果"),
    # "whether": 是否; "if": 如已, 倘
    supposes=folded_pattern("是否|如已|倘|若(?!干)|有無"),
)
NAMING = Naming(
    # "the two defendants": 被告2人; "the defendants", "they": 被告等, 渠等
    groups=folded_pattern(
        "被告(?P<count>[2-9２-９二三四五六七八九兩])人|被告等|渠等|其等"
        "|(?P<outsider>(?:同案被告|共犯)(?<=[，。；]..)(?![後罪]))"
    ),
    # "together with": 夥同; "to": 向; "than": 較
    object_before=folded_pattern("(?:夥同|[向較受由]|指示|邀同?|供出)(?:同案)?(?:被告|共犯)?$"),
    listed=AND,
)
# The indictment, which a summary judgment adopts, is appended: 附件：臺灣某某地方檢察署檢察官起訴書
INDICTMENT = folded_pattern("檢察官(?:起訴書|聲請簡易判決處刑書|追加起訴書)|附件")
# The statutes that follow it: 附錄本案所犯法條全文; 此致 ("to the court")
INDICTMENT_END = folded_pattern("此致|附錄|法條全文|參考法條")
# A summary judgment may give its reasons with no heading: 二、論罪科刑; "weighing": 爰審酌
WEIGHING = folded_pattern("(?<=[一二三四五]、)論罪|核被告[^，。]{0,12}所為|爰審酌|爰以行為人")
# The facts end where the evidence begins: 二、案經……偵查起訴; 二、證據
FACTS_END = folded_pattern(
    "[一二三四五]、(?:案經|證據|上[開揭]|前[開揭]|核被告|訊據|認定|論罪)|證據並所犯法條(?!分[敘述])|爰審酌"
)
# A count opens with its number: ㈡, （二）, 二、
COUNT = folded_pattern(
    "[㈠-㈩⑴-⑽①-⑩]|（[一二三四五六七八九十]{1,2}）|(?<=[。：；])[一二三四五六七八九十]{1,2}、"
)


class Part(NamedTuple):
    start: int
    end: int
    label: str


def parts_of(judgment: HanJudgment) -> Iterator[Part]:
    """The order, the facts, the reasons and an appended indictment; or the whole of a text that has none."""
    text = judgment.text
    sections = [s for s in judgment.sections if s.label in ("procedure", "order", "facts", "reasons")]
    if not sections:
        yield Part(0, len(text), "facts")
        return
    for section in sections:
        start, end, label = section.start, section.end, section.label
        if label == "facts" and (weighing := WEIGHING.search(text, start, end)):
            yield Part(start, weighing.start(), label)
            start, label = weighing.start(), "reasons"
        yield Part(start, end, label)
    if indictment := INDICTMENT.search(text, sections[-1].end):
        closed = INDICTMENT_END.search(text, indictment.end() + len("：附錄"))
        yield Part(indictment.start(), closed.start() if closed else len(text), "indictment")


def tellings(text: str, parts: Sequence[Part]) -> list[Part]:
    """The passages that may tell the facts, the likeliest first."""
    return [
        part._replace(end=m.start() if (m := FACTS_END.search(text, part.start, part.end)) else part.end)
        for label in ("facts", "indictment", "reasons")
        for part in parts
        if part.label == label
    ]
