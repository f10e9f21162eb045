"""Summaries of trial and high courts' judgments, by rules: no such court marks its key sentences.

A summary tells what was done, how each issue was decided, and what decided the sentence.
"""

import re

from lawpipes.lang.ja.judgment import JapaneseJudgment
from lawpipes.lang.ja.lower_courts.acts import weigh_acts
from lawpipes.lang.ja.lower_courts.issues import weigh_issues, weigh_pleas
from lawpipes.lang.ja.lower_courts.sentencing import weigh_sentencing
from lawpipes.lang.ja.lower_courts.topics import Sentence, Topic, read_topics
from lawpipes.lang.judgment import Section
from lawpipes.lang.summary import Choice

# Words of a last appeal: 上告理由 "grounds of final appeal", 原略式命令 "the summary order below"
LAST_APPEAL = re.compile("上告(?![^。]{0,12}(?:棄却され|期間))|特別抗告|許可抗告|抗告許可|原略式命令|小法廷$")
# Words of a lower court: 本件控訴 "this appeal", 控訴趣意 "grounds of appeal", 求刑 "the sentence asked for"
LOWER_COURT = re.compile(
    r"本件各?控訴|控訴の?趣意|事実及び理由|\(求刑|量刑の?(?:理由|事情)|罪となるべき事実[)】〕]|犯罪事実[)】〕]|原告の請求を"
    "|刑事責任は|酌むべき事情|犯罪の証明がな"
)
# A court of appeal speaks of 原判決 "the judgment below" and 所論 "the argument".
REVIEWS = re.compile("原判決|原決定|原審|所論|論旨|抗告")
APPEAL_TO_HIGH_COURT = re.compile("本件各?控訴|控訴の?趣意")
# Importances by standing. A weight then moves one by up to SPREAD.
BEST_OF_ITS_KIND, CHOSEN, LEFT_OUT, SPREAD = 0.75, 0.5, 0.0, 0.24
HALFWAY_WEIGHT = 3


def is_lower_court(judgment: JapaneseJudgment) -> bool:
    """By the court's name, or else by its words. A high court may hear a last appeal too."""
    case, text = judgment.court_case, judgment.text
    if case.instance == "final_appeal":
        return False
    if case.court_level:
        return case.court_level != "supreme"
    if LAST_APPEAL.search(text):
        return False
    if REVIEWS.search(text):
        return APPEAL_TO_HIGH_COURT.search(text) is not None
    return bool(LOWER_COURT.search(text) or judgment.order.clauses)


def choose(judgment: JapaneseJudgment, reasons: list[Section]) -> Choice:
    sentences = [sentence for part in reasons for sentence in read_topics(judgment, part)]
    acts = weigh_acts(sentences)
    left = [sentence for sentence in sentences if sentence not in acts]
    weighing = [each for each in left if each.topic == Topic.SENTENCING]
    pleas = weigh_pleas(weighing)
    by_kind = {
        "act": acts,
        "issue": weigh_issues([each for each in left if each.topic == Topic.ISSUES]) | pleas,
        "sentencing": weigh_sentencing([each for each in weighing if each not in pleas]),
    }
    importances: dict[Sentence, float] = dict.fromkeys(sentences, 0.0)
    kinds: dict[Sentence, str] = {}
    for kind, weighed in by_kind.items():
        best = max(weighed, key=lambda sentence: weighed[sentence][::-1], default=None)
        for sentence, (weight, is_chosen) in weighed.items():
            standing = LEFT_OUT if not is_chosen else BEST_OF_ITS_KIND if sentence is best else CHOSEN
            importances[sentence] = standing + SPREAD / (1 + 2 ** (HALFWAY_WEIGHT - weight))
            if is_chosen:
                kinds[sentence] = kind
    if sentences and not kinds:  # an excerpt, or an order alone
        only = max(sentences, key=importances.__getitem__)
        kinds[only], importances[only] = "", CHOSEN + importances[only]
    return Choice(
        extents=[judgment.clean.to_source(sentence.start, sentence.end) for sentence in sentences],
        importances=list(importances.values()),
        chosen={row: kinds[sentence] for row, sentence in enumerate(sentences) if sentence in kinds},
    )
