"""Which of the legal systems that write Chinese a text belongs to. The script does not tell."""

import re

from lawpipes.lang.zh.traditional import folded, folded_pattern

MAINLAND, TAIWAN, HONG_KONG_OR_MACAU = "the mainland", "Taiwan", "Hong Kong or Macau"
OPENING_LENGTH = 1500
HEADING_LENGTH = 120

# The court or the case number in a heading: 某某人民法院, （2019）浙0102刑初7号;
# 臺灣某某地方法院, 110年度簡字第7號; 香港特別行政區高等法院, 刑事案件2019年第7號
HEADING = folded_pattern(
    r"(?P<mainland>人民法院|[（(〔]\d{4}[）)〕][^，。]{1,12}刑)"
    r"|(?P<other>(?:特別行政區|香港|澳門).{0,4}法院|刑事[^，。]{0,4}案件(?:編號)?\d{4}年第|CR\d-\d\d-)"
    r"|(?P<taiwan>(?:臺灣|福建).{0,8}(?:地方|高等|家事|少年)法院|^[^，。]{0,12}(?:最高|智慧財產.{0,3})法院[刑民]事"
    r"|\d年度[一-鿿]{1,6}(?:[（(].[）)])?字第\d{1,6}號)"
)
# The wording of an excerpt. Whichever system has more of these has the text.
WORDING = folded_pattern(
    # "the people's procuratorate", "this court holds", "loss of political rights", "and a fine"
    "(?P<mainland>人民[法檢]|人民幣|本院認為|公訴機關|中華人民共和國|剝奪政治權利|並處罰金|決定執行"
    # In the facts: "public security", "to possess unlawfully", "the trial established", a Western year
    r"|被告人(?!.?[，之])|個月，緩刑|公安|民警|非法佔有|經審理查明|(?:19|20)\d\d年\d)"
    # "Hong Kong dollars", "patacas", "imprisonment" in their words: 監禁, 三年徒刑
    "|(?P<other>罰[款金](?:港幣|澳門[幣元])|判[處囚].{0,6}監禁|監禁.{1,3}[年個]|[年月]實際徒刑"
    "|裁判官|控方|嫌犯.{1,12}觸犯)"
    # "may be paid off", "civil rights", "and a fine", "the appeal is dismissed"; 處 without 判: 罪，處拘役
    "|(?P<taiwan>易科罰金|易服勞役|褫奪公權|併科|新臺幣|保護管束|中華民國|上訴駁回|義務勞務|檢察署"
    "|原判決[^，。]{0,30}撤銷|應執行(?:有期|拘役|罰金)|罪，免(?:刑|除其刑)|^主文|公訴不受理|免訴"
    "|(?<!的)，[各均]?處(?:有期徒刑|拘役|罰金|如?附表|無期徒刑|死刑)"
    "|(?:徒刑|拘役)[壹貳參肆伍陸柒捌玖拾]{1,3}[月日]"
    # In the facts: a year of the Republic, "with intent to", "and so it came out", a masked district
    r"|民國\d|於[189]\d\d?年\d|之犯意|不法之?所有|[查悉知]上情|車牌號碼\d|重型機車|超商|告訴人|○○[區路鄉鎮]|吐氣所含)"
)
# A word of any judgment or order, in either script: "judgment" (判決), "court" (法院), a penalty (徒刑),
# "dismissed" (駁回), "not guilty" (無罪). Most statements of facts have none.
DECIDES = re.compile(
    "判[決决處处囚]|裁[定判]|法院|主文|徒刑|死刑|拘役|[緩缓之免其]刑(?!事)|[罰罚][金款]|[監监]禁"
    "|[駁驳]回|撤[銷销]|[無无]罪|免[訴诉]|不受理"
)
SYSTEMS = {"mainland": MAINLAND, "taiwan": TAIWAN, "other": HONG_KONG_OR_MACAU}
SPACE = re.compile(r"\s+")


def legal_system(text: str) -> str | None:
    """None where the text does not show it. A record may cite another system's court, but no heading does."""
    heading = _plain(text[: 3 * HEADING_LENGTH])[:HEADING_LENGTH].partition("。")[0]
    if court := HEADING.search(heading):
        return SYSTEMS[court.lastgroup or ""]
    signs = [match.lastgroup for match in WORDING.finditer(_plain(text[:OPENING_LENGTH]))]
    return SYSTEMS[max(SYSTEMS, key=signs.count)] if signs else None


def foreign_doubts(text: str, own: str) -> list[str]:
    """Bare facts impose nothing in any system."""
    system = legal_system(text) if DECIDES.search(text) else None
    return [f"the text is from {system}, and these rules are for {own}"] if system not in (own, None) else []


def _plain(text: str) -> str:
    return folded(SPACE.sub("", text)).replace(",", "，")
