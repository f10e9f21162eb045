"""How each disputed issue was decided."""

import re

from lawpipes.lang.ja.lower_courts.topics import Sentence, Weighed
from lawpipes.lang.ja.lower_courts.weights import cue, weight_of

CUES = {
    # "From the above", "therefore": 以上によれば, したがって
    "sums up": cue("^(?:以上|したがつて|従つて|よつて|結局|そうすると|してみ|これら|このように)", 1.5),
    # "The court finds ..., for these reasons": 当裁判所は、…と判断したので
    "announces": cue("当裁判所は.{12,400}(?:と判断|と認め|認定し|と考え|と解す|との結論)", 3),
    # "It is found that": と認められる, 認定した
    "finds": cue(
        "(?:認められ(?:る|ない)|認め(?:た|る|難い)|考え(?:られない|難い)|認めること[がは]でき(?:る|ない)|認定(?:した|できる)|と判断(?:した|する)"
        "|推認(?:できる|される)|明らかである|相当である|べきである|といえる|とはいえない|いうことはできない|ほかない|を?免れない|当た(?:る|らない))。$",
        1.5,
    ),
    # "The argument fails": 弁護人の主張は採用できない, 論旨は理由がない
    "answers": cue(
        "(?:採用(?:することが|することは)?(?:できない|しない|し難い)|理由[がは](?:ない|ある)|失当である|信用できない)。$",
        1.5,
    ),
    # "No crime is proved", "the crime is made out": 犯罪の証明がない, 殺人罪が成立する
    "disposes": cue(
        "犯罪の証明が|合理的な?疑い|成立(?:する|しない|は認め|を認め)|無罪|(?:誤認|誤り|違反|違法)[はが](?:ない|あ[るり]|認め)|破棄を免れ"
        "|不合理(?:な点|とは|では)|重す?過?ぎ|軽す?過?ぎ|(?:責任|義務)を(?:負う|負わ|免れ)|請求は.{0,200}理由が|違法(?:である|とは)",
        1.5,
    ),
    # What is most often disputed: 殺意 "intent to kill", 共謀 "conspiracy", 過失 "negligence"
    "names an element": cue(
        "殺意|故意|共謀|正当防衛|過剰防衛|責任能力|心神|因果関係|過失|犯人(?:で|性)|証拠能力|自首|営利|注意義務|債務不履行|不法行為|無効|時効",
        1,
    ),
    # A party's or a witness's words: と主張する, 旨供述する
    "reports": cue(
        "(?:主張|供述|証言|指摘|説示|判示)(?:する|している|した)。$|(?:という|述べる|というのである|というものである)。$",
        -4,
    ),
    # The way ahead: 以下、検討する "we consider it below"
    "points ahead": cue("(?:検討|判断)する。$|(?:とおり|通り)である。$|引用する。$", -3),
    # The order again, with no reason: 棄却することとし、主文のとおり判決する
    "closes": cue("^(?!.*(?:理由が|証明が)).*主文の(?:とおり|通り)", -3),
    # An aside: なお "we add", 仮に "even if"
    "aside": cue("^(?:なお|ちなみに|仮に|もつとも)", -1),
}
# "The issue is whether": 本件の争点は、殺意の有無である。
STATES_ISSUE = re.compile("争点は(?!.{0,20}(?:とおり|通り)である)")
ENDS_ITS_ISSUE = 1.0
# A sentence in place of a title: まず、殺意について検討する。 "We first consider the intent to kill."
OPENS_ISSUE = re.compile("(?:について|かを|につき)、?(?:更に|さらに)?(?:検討|判断)する。$")
# This, or a shorter sentence, says that an argument fails, but not which or why: 弁護人の主張は採用できない
BARE_ANSWER = re.compile(
    "^(?=.{0,45}$)(?:[^、]{0,6}、)?(?:弁護人|検察官|被告人?|原告)?ら?の?(?:上記|前記)?(?:主張|所論|論旨)は、?(?:いずれも)?(?:採用|理由)"
)
SHORTEST = 22
# The best sentence on an issue needs the first weight, and a further one the second.
LEAST_WEIGHT, LEAST_FURTHER_WEIGHT = 1.5, 4.0
MOST_ON_AN_ISSUE = 3
SENTENCES_FOR_ONE_MORE = 30
MOST_SENTENCES = 12


def weigh_issues(sentences: list[Sentence]) -> Weighed:
    weights: dict[Sentence, float] = {}
    first, further = [], []
    for issue in _issues(sentences):
        for sentence in issue:
            is_bare = len(sentence.wording) < SHORTEST or bool(BARE_ANSWER.match(sentence.wording))
            weights[sentence] = weight_of(sentence.wording, CUES) - 3 * is_bare
        for sentence in issue[-2:]:
            weights[sentence] += ENDS_ITS_ISSUE
        most = MOST_ON_AN_ISSUE + len(issue) // SENTENCES_FOR_ONE_MORE
        best, *others = sorted(issue, key=lambda each: (-weights[each], -each.start))[:most]
        first += [best] * (weights[best] >= LEAST_WEIGHT)
        further += [other for other in others if weights[other] >= LEAST_FURTHER_WEIGHT]
    ranked = [each for part in (first, further) for each in sorted(part, key=lambda each: -weights[each])]
    stated = [sentence for sentence in sentences if STATES_ISSUE.search(sentence.wording)]
    chosen = {*ranked[:MOST_SENTENCES], *stated[:1]}
    return {sentence: (weight, sentence in chosen) for sentence, weight in weights.items()}


def _issues(sentences: list[Sentence]) -> list[list[Sentence]]:
    issues: list[list[Sentence]] = []
    for sentence in sentences:
        if not issues or issues[-1][-1].issue != sentence.issue or OPENS_ISSUE.search(sentence.wording):
            issues.append([])
        issues[-1].append(sentence)
    return issues
