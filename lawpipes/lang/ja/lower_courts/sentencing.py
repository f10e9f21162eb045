"""What decided the sentence."""

import re
from itertools import pairwise
from math import ceil

from lawpipes.lang.ja.lower_courts.topics import Sentence, Weighed
from lawpipes.lang.ja.lower_courts.weights import cue, weight_of

CUES = {
    # The case among its like: 同種事案の中で重い部類に属する "among the graver of like cases"
    "places the case": cue(
        "同種(?:の)?(?:事案|事犯|類型)|部類|量刑傾向|(?:事案|事件)[^、。]{0,12}の中で|位置[付づ]け|比肩", 3
    ),
    # Prison or not: 実刑は免れない "he must serve it", 執行を猶予する "we suspend it"
    "chooses the kind": cue(
        "実刑|執行[をは][^、。]{0,8}猶予|執行猶予[をが]|社会内|罰金刑[をの]|保護観察に付|死刑|無期懲役|酌量減軽|上限|求刑を|併科|刑[はも]やむを|刑は免れ",
        2,
    ),
    # "The sentence in the order is fit": 主文の刑が相当である
    "concludes": cue("主文|(?:科す|処す|臨む)る?(?:の|こと|べき)", 1),
    # "His responsibility is heavy": 刑事責任は重い
    "weighs guilt": cue("(?:責任|刑責|犯情)(?:に?は|も|を)[^、。]{0,12}(?:重|軽|悪|免れ|大き|芳し)", 1),
    # "Vicious", "grave", "selfish": 悪質, 重大, 身勝手
    "condemns": cue(
        "悪質|危険[性な]|重大|非難|卑劣|残虐|残忍|巧妙|身勝手|自己中心|利欲|[多高巨]額|大きい|顕著|常習|依存性|執拗|計画[性的]|組織[性的]|主導|首謀|主犯"
        "|重要な役割|(?:酌量|同情)の余地|酌むべき(?:点|余地)[はが](?:な|全|乏)",
        1,
        most=2,
    ),
    # The harm, sized: 結果は重大である "the harm is grave", 被害額は多額 "the loss is large"
    "weighs the harm": cue(
        "(?:結果|被害|[金税得領益]額|規模|危険性|過失の程度)[^、。]{0,16}(?:重[大いく]|大き|[多高巨]額|甚大|高い|少なく|軽[視く微]|小)",
        1.25,
    ),
    # The motive, judged: 動機に酌量の余地はない "the motive deserves no sympathy"
    "weighs the motive": cue("(?:動機|経緯|意思決定)[^。]{0,30}(?:酌[むみ量]|同情|非難|身勝手|利欲)", 0.5),
    # Less grave than it might be: 危険性が高いとまではいえない "not so very dangerous"
    "extenuates": cue(
        "(?:ものの|が|とはいえ)、[^。]*(?:酌[むみ量][^、。]{0,8}(?:があ|といえ)|責められな|とは異な|性[がは]低)|躊躇|とまで[はも]い[えい]",
        1,
    ),
    # One accused beside another: 最も重い責任 "the heaviest responsibility", 同程度の非難 "like blame"
    "ranks the accused": cue(
        "(?:最も|一番|等しく|同程度の)(?:重い)?(?:責任|非難|重い)|格段の差|よりも(?:重|長期)", 1
    ),
    # In his favour: 反省 "remorse", 示談 "a settlement", 前科がない "no record"
    "mitigates": cue(
        "反省|示談|弁償|宥恕|前科|自首|被害.{0,3}回復|回復済|酌むべき(?:事情|点がある|余地がある)|有利|従属的",
        0.75,
        most=3,
    ),
    # "We give weight to": 重視する, とりわけ
    "stresses": cue("重視|中心となる|特に重く|とりわけ|大幅に|大きく(?:酌|考慮)|意味は大き", 1.5),
    # "Taking this into account": 考慮すると, 踏まえると
    "gives reasons": cue("考慮|踏まえ|照ら[すせし]|鑑み|からすると|からすれば", 0.5),
    # "From the above", "thus": 以上によれば, そうすると
    "sums up": cue("^(?:以上|そうすると|したがつて|[こか]の?よう|これら)", 0.5),
    # One more point, and seldom the main one: また "also", 加えて "besides"
    "adds": cue("^(?:また|そして|加えて|さらに|しかも)", -0.5),
    # The victims' feelings, which seldom decide: 処罰感情 "the wish for punishment"
    "feelings": cue("処罰感情|被害感情|(?:処罰|厳罰)を[望求]|当然|計り知れ", -1),
    # A party's words, or the way ahead: と主張する "argues", 検討する "we consider"
    "reports": cue(
        "^検察官は|(?:主張|供述|検討)する。$|というのである。$|とおり(?:である|認められる)。$", -4
    ),
}
# "We have weighed these things, and sentence as in the order": これらの事情を考慮し、主文の刑とした。
BARE_CONCLUSION = re.compile("^(?=.{0,50}主文)(?!.*(?:実刑|猶予|こと[、やなを等]|反省|前科|罰金))")
# One of several accused: 被告人Ａ, 被告人甲
ACCUSED = re.compile("被告(?:人|会社|法人)[A-Z甲乙丙丁]")
NAME_REACH = 30
# A sentence that leans on the one before: この点は "this point"
POINTS_BACK = re.compile("^(?:この(?:点|こと)は|これは)")
# A court opens with its main ground.
OPENS = 1.0
SHORTEST = 20
SHARE, FEWEST, MOST = 0.4, 2, 4
LEAST_WEIGHT = 1
LEAST_IN_FAVOUR = 2


def weigh_sentencing(sentences: list[Sentence]) -> Weighed:
    weights = {sentence: _weight(sentence.wording) for sentence in sentences}
    for sentence in sentences[:1]:
        weights[sentence] += OPENS
    accused = {name for sentence in sentences for name in ACCUSED.findall(sentence.wording)}
    count = max(FEWEST, min(MOST + len(accused), ceil(SHARE * len(sentences))))
    ranked = sorted(sentences, key=lambda sentence: -weights[sentence])
    chosen = {*ranked[:FEWEST], *(each for each in ranked[:count] if weights[each] >= LEAST_WEIGHT)}
    chosen |= _of_each_accused([each for each in ranked if weights[each] >= LEAST_WEIGHT], chosen)
    chosen |= _in_favour(sentences, chosen)
    # The last word on the kind of sentence, such as a suspension or a fine beside the term
    chosen |= {each for each in sentences[-1:] if CUES["chooses the kind"].pattern.search(each.wording)}
    chosen |= {
        before for before, each in pairwise(sentences) if each in chosen and POINTS_BACK.match(each.wording)
    }
    return {sentence: (weight, sentence in chosen) for sentence, weight in weights.items()}


def _of_each_accused(ranked: list[Sentence], chosen: set[Sentence]) -> set[Sentence]:
    """The best sentence that opens with each of several accused, if the summary has none."""
    best: dict[str, Sentence] = {}
    for sentence in sorted(ranked, key=lambda each: each not in chosen):
        if name := ACCUSED.search(sentence.wording, 0, NAME_REACH):
            best.setdefault(name[0], sentence)
    return set(best.values())


def _in_favour(sentences: list[Sentence], chosen: set[Sentence]) -> set[Sentence]:
    """The sentence that lists the most in the accused's favour, if the summary has nothing of the kind."""
    counts = {each: len(set(CUES["mitigates"].pattern.findall(each.wording))) for each in sentences}
    if not counts or any(counts[each] >= LEAST_IN_FAVOUR for each in chosen):
        return set()
    best = max(sentences, key=counts.__getitem__)
    return {best} if counts[best] >= LEAST_IN_FAVOUR else set()


def _weight(wording: str) -> float:
    return weight_of(wording, CUES) - 2 * bool(BARE_CONCLUSION.match(wording)) - (len(wording) < SHORTEST)
