"""The wording of sums, weights and alcohol in a statement of facts."""

import re

from lawpipes.rules.figures import BLOOD_PER_BREATH, Concentration, Measure
from lawpipes.rules.lexicon import Lexicon
from lawpipes.text.han_numerals import NUMERAL

# "in all": 合計
IN_ALL = re.compile("合計|総額|計$|総計")
MONEY = Measure(
    unit=re.compile("円"),
    in_all=IN_ALL,
    # "worth": 時価, 相当; "cash": 現金; "stole": 窃取; "had paid in": 振込入金させ; "evaded": 免れ
    likely=re.compile(
        "時価|相当|(?:販売|仕入)価格|価格合?計|現金|被害[額総金]|窃取|強取|詐取|騙取|横領|喝取|交付|入金|送金|供与|収受|免れ|ほ脱"
        "|差額|盗|だまし"
    ),
    # "income", "the regular tax", "declared": in a tax case only what was evaded counts
    excluded_before=re.compile(
        "(?:所得金?額|課税標準|正規の|資本金|申告[^、]{0,6}税額|罰金|売上|弁償|見積)(?:(?!差額)[^、])*$"
        # "a head": １人当たり; "(of which": (うち
        "|(?:当たり|あたり)約?$|[(]うち[^)]*$"
    ),
    schedule=re.compile("別[表紙]"),
    excluded_after=re.compile("である旨|以[上下]|札|硬貨|紙幣"),
)
WEIGHT = Measure(
    unit=re.compile("キログラム|ミリグラム|グラム|[kｋ][gｇ]|[gｇ](?![a-zａ-ｚ])|瓦"),
    in_all=IN_ALL,
    sizes={"キログラム": 1000, "kg": 1000, "ｋｇ": 1000, "ミリグラム": 0.001},
    # "what is left after analysis": 鑑定残量; "a gram": １グラム当たり
    excluded_before=re.compile("残量|につき$"),
    excluded_after=re.compile("当たり|あたり|につき|は[^、。]{0,8}残"),
)
DRUGS = Lexicon(
    {
        "methamphetamine": ["覚(?:せい|醒)剤(?!取締)", "フ[エェ]ニルメチルアミノプロパン"],
        "cannabis": ["大麻(?!取締)", "テトラヒドロカンナビノール"],
        "mdma": ["MDMA", "ＭＤＭＡ"],
        "cocaine": ["コカイン"],
        "heroin": ["ヘロイン", "ジアセチルモルヒネ"],
        "ketamine": ["ケタミン"],
        "morphine": ["モルヒネ"],
        "opium": ["あへん(?!法)", "阿片"],
        "lsd": ["LSD", "ＬＳＤ"],
    }
)
# A count opens with its number: 第２
COUNT = re.compile(f"第{NUMERAL}(?![条項号回審の記])")
_MILLIGRAMS = rf"(?:につき|中に?|当たり|あたり)、?約?({NUMERAL})(?:ミリグラム|mg|ｍｇ)(?!以上)"
ALCOHOL = (
    # "0.3 mg in a litre of breath": 呼気１リットルにつき０．３ミリグラム; not the law's "or more" (以上)
    Concentration(re.compile(f"呼気[1１一](?:リ[ッツ]トル|㍑|[lLｌＬ]){_MILLIGRAMS}"), BLOOD_PER_BREATH),
    # "1.2 mg in a ml of blood": 血液１ミリリットルにつき１．２ミリグラム
    Concentration(re.compile(f"血[液中][1１一](?:ミリリ[ッツ]トル|ml|ｍｌ){_MILLIGRAMS}"), 100),
)
