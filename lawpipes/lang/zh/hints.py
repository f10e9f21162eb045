"""Words that may bear on a tier. The patterns are wide on purpose: they raise doubts, and choose nothing."""

import re

from lawpipes.lang.zh.amounts import NUMBER, value_of
from lawpipes.lang.zh.grounds.weights import WEIGHT
from lawpipes.lang.zh.harm import DEATH, GRAVE
from lawpipes.lang.zh.manners import VALUABLES

# What makes a clause no plain fact of the defendant's deed
HEDGES = {
    # "was not": 不是; "did not": 没, 未. Not "without leave" (未经), "was gone" (没了) or "could not" (没能)
    "is negated": re.compile(
        "不是|并非|不[肯愿敢止]|否认|拒绝|没(?![了能收]|抢?救|[想料]到)|未(?![经取办成按满])"
    ),
    # "meant to": 打算; "if": 如果; "thought": 以为; "says": 说, 声称; "urged": 劝
    "may be only said or meant": re.compile(
        "想(?!不?到)|打算|准备(?!好?的)|计划|本来|原本|如果|要是|假如|否则|不然|以为|说|[声号自]称|扬言|(?<!相)威胁|怀疑|可能|差一?点|险些|劝|标价"
    ),
    # "his partner": 同伙; "someone else": 别人; "last time": 上次
    "may be of another person or time": re.compile(
        "^(?:[他我]的?|但是?|而|是|后来)?(?:同[伙案]|别人|另[一外]|其他|团伙|上[家线])|^他的?[哥弟]"
        "|以前|之前|此前|上一?[次回]|曾经?|当年|早就"
    ),
}
# A trade is named by the licence that it lacks, so a negation is no hedge: 没有烟草专卖许可证
TRADES = ("tobacco", "money_trade")
# "in fact": 其实; "a fake": 赝品; "was flour": 是面粉; "had nothing to do with": 无关
TAKEN_BACK = re.compile(
    "其实|实际|赝品|[高仿]仿|仿[品制]|(?<![据同件书条份字])(?<![份字]都)是假|是(?:面粉|冰糖|白糖)|不值|无关|没有?关系|误诊"
)

# A number with the word that it counts by. "Six months" (六个月) and an ordinal count nothing.
PEOPLE, TIMES, THINGS = (
    "人名个位口户死条",
    "次回起趟单笔家",
    "台支把张部段本册份株棵方立吨斤包袋件根箱瓶辆天年",
)
COUNTED = re.compile(
    f"(?<![第某\\d.])(?!\\d{{4}}年)({NUMBER}|[俩仨])[来几]?(?:公?([{PEOPLE}{TIMES}{THINGS}])(?!月)|(?<=[俩仨]))"
)
# A sum with no unit, "took 80000 from the till": 从柜台拿了80000
BARE_SUM = re.compile(r"(?<=[了走值共计是要给有到款金失我他她])\d{4,9}(?=[多余]?(?:[，。；、的]|现金|$))")
# "paid back": 退, 赔, 还了; "was fined": 罚; "owed": 欠; "the contract's price": 工程总价
OWED = re.compile(
    "(?:[退赔罚欠]|(?:工程|合同)总?[造价]{1,2}|还[了款给]|[返归偿]还)[了偿款给还赃出]{0,2}(?:[他她我]|[对失被][方主害]人?|家属)?$"
)
NEAR = 8  # characters
# "half of it": 一半; "30%": 三成; "the rest": 剩下; "twice as much": 两倍.
# Not a rate of "return" (收益) or a fee.
PART = re.compile(
    "一半|[大小]半|分之|[一二两三四五六七八九]成(?![年功])|\\d[%％](?!的?(?:收益|回报|利|开票|手续|提成|佣金))"
    "|部分|剩|倍"
)
# What became of the money changes no tier: "spent on" (用于), "recovered" (追回), "outstanding" (尚有)
AFTERWARDS = re.compile("用[于来]|挥霍|追回|退[还赔赃了]|尚[有未欠]|[未没]兑付|其中(?!的)")
# "and a car": 和一辆轿车
UNVALUED = re.compile(
    f"(?:[和及、]|还有|外加|另[有外]|[还又][收偷拿开骗送])[^，。；\\d值万]{{0,6}}(?:{VALUABLES}|房)[^，。；\\d值万]{{0,4}}(?:[。；]|$)"
)
# An age before any verb of its clause is not the victim's, "a man of eighty strangled": 八十岁的老人把……
OWN_AGE = re.compile(
    f"(?:^|[，。；])[^，。；了把将对从向被打骗偷抢杀奸亵满]*?({NUMBER})[来几]?周?岁(?![^，。；]*[被遭]|，[被遭])"
)
COLLOQUIAL = {"俩": 2, "仨": 3}
# "each": 每, 各; "apiece": 单价, 一次两万
EACH = re.compile(
    f"[每各]|[人平]均|单价|都是|一(?:个?[人月]|[次回年天包袋台部件瓶箱条张根单个])(?:[收卖值骗偷拿给就是]了?)?{NUMBER}"
)
# "often": 经常, 屡次; "several": 好几, 多名
MANY = re.compile("经常|屡|反复|长期|天天|[多数几]([次回名个人])(?!月)")
OFTEN = 3
# "gains", "sales" and "valued at" give totals by their nature.
OVERALL = ("获利", "违法所得", "金额", "价值")
REPEATED = {
    "aggravated_robbery": TIMES,
    "gathered_others_often": TIMES,
    "several_raped": PEOPLE,
    "aggravated_trafficking": PEOPLE,
} | dict.fromkeys(["repeated_dealing", "repeated_molestation", "repeated_harbouring"], PEOPLE + TIMES)
WEIGHED = re.compile(f"({NUMBER}|半)\\s?(千克|毫克|公斤|[克斤两吨]|(?i:k?g))")
BELOW = ("不满", "不足", "不到")  # "less than"
GRAMS = {**WEIGHT.sizes, "克": 1, "g": 1}

# Whatever may tell of a death ("corpse", 尸; "life", 命; "did not wake", 没醒) or of a lasting injury
# ("crippled", 残; "coma", 昏迷)
HARM_HINTS = {
    DEATH: re.compile(
        "死(?![你我他她去活])|(?<!人员伤)亡|[尸逝殡葬]|(?<![救拼饶])命(?![令中危])|[去过离]世|遗体|没了|[就也经人]走了|[没未不][^，。；]{0,3}[救醒活]|[断咽没]气|心跳|呼吸"
    ),
    GRAVE: re.compile(
        "[残瘫瞎聋]|[切摘]除|截[肢掉]|[砍剁割][断掉下]|昏迷|毁容|重症|(?i:icu)|病危|失去|看不见|站不起"
    ),
}
# "of an illness": 病; "killed herself": 自杀; "he was himself": 他被, 自己
OTHER_CAUSE = re.compile("病(?![危房床])|癌|自杀|自己(?!的)|车祸|误诊|(?:^|[，。；])他也?被")
# Only a denial this few characters before a word of harm surely denies it; "had not expected" is none.
CLOSE_DENIAL, SURPRISE = 6, re.compile("没[想料]到|不[想料]|谁知")
# These charges need a harm, so facts in which none was read were not understood.
NEED_HARM = ("故意伤害", "交通肇事")
# "caused": 致, 造成; "assessed as": 鉴定
CAUSED = re.compile("致|造成|鉴定|构成")
# "both died": 都死了, 双亡; "mother and son": 母子; "another": 另一
MORE_DEAD = re.compile(
    "[都均全也][^，。；]{0,5}[死亡没]|双[双亡]|[母父][子女]|夫[妻妇]|[兄姐][弟妹]|[爷祖]孙|两口|一家|另一|还有一[个人名位]|[和与及][^，。；]{0,10}[死亡]"
)
# The words without which a manner is seldom told
MANNER_HINTS = {
    # a home, a bank, a gun, public transport, the police
    "aggravated_robbery": "[家屋宅户](?<![一人店商回]家)|人家[里中]|卧室|[住租]房|银行|信用社|储蓄|枪|公交"
    "|[大中]巴|[客火列班]车|地铁|高铁|警服|[冒扮装][^，。]{0,3}警",
    # "ran", "left", "hid", "had another take the blame"
    "hit_and_run": "[逃跑溜躲]|[开就]走|[离驶][开离去]|顶[包替罪]|没有?停|回了?家|扬长|油门",
    "death_by_flight": "[没无]人[救管发]|[耽延]误|及时|失血|冻死",
    # blades, sticks, "tools"
    "armed": "[刀棍棒斧锹锤械枪]|[钢铁水]管|家伙|酒瓶|砖",
    # "in turn", "both", "together"
    "gang_rape": "轮|先后|依次|挨个|接着|[两二三四几]个?[人男]|[俩仨]|一起|伙同|[他我]们",
    # "kindergarten", "second grade"
    "victim_under_ten": "幼儿|[一二三四]年级|[女幼]童|小学",
    # "in front of", "on a bus"
    "before_a_crowd": "当着|面前|众|公交|地铁|教室|广场",
    "endangering_police": "[刀枪斧撞拖碾顶]|匕首|[驾开]车",
    "hostage_killed": "[杀死尸]|灭口",
    # "stole", "carried off", "abroad"
    "aggravated_trafficking": "[偷抢]|抱走|[国境]外|缅甸|越南|卖淫",
    # "online", "text message", "link"
    "telecom": "网上|网[站络友恋]|软件|平台|短信|链接|客服|群里|直播|打电话|(?i:app)",
    "online_or_machines": "[网群]|线上|手机|机[器子]",
    "tobacco": "烟",
}
# What may tell of a ground for less: going to the police, a deed that failed, a small part, youth, illness
LESS_HINTS = re.compile(
    "(?:[去到找向进]了?|联系)(?:派出所|公安|警[察方局]|纪[委检]|监委)|(?:自己|主动|[他我]就?)[^，。；]{0,5}(?:报[警案]|110|交[代待]|坦白)"
    "|等[^，。；]{0,3}警|没(?![想料]|有?兑)[有能]?[^，。；]{0,2}(?:[成到手逞转给汇付]|上当|[拿带搬]走|打开|撬开)|识破|空手|[吓赶]跑|还没|(?:正|刚|准备)[^。；]{0,20}被[^，。；]{0,6}[抓按逮发]"
    "|放弃|住手|停手|作罢|[望放把]风|放哨|只[是负管]|跑腿|未成年|[未不]满(?:十八|18)|[初高]中生|[上读念][初高][一二三中]|精神[病分]|哑巴|盲人|[检举][举报]|揭发|供出|自卫|(?<!性)防卫"
)
# "gave himself up", "attempt", "accessory", "merit"
LESS_NAMED = re.compile("自首|投案|未遂|从犯|立功")


def grams_of(weighed: re.Match[str]) -> float:
    return (0.5 if weighed[1] == "半" else value_of(weighed[1])) * GRAMS[weighed[2].lower()]
