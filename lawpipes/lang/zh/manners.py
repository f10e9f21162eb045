"""The manners of an offence that bear on its tier. Each is read only when its charge asks."""

from lawpipes.lang.zh.aggravations import GAP, IN, ROBBED, compiled
from lawpipes.lang.zh.aggravations import Aggravation as Manner
from lawpipes.lang.zh.amounts import OTHER_MONEY
from lawpipes.lang.zh.currencies import FOREIGN

# "three times" or more, but not "the third time": 三次, 多次
_OFTEN = r"(?<![第\d])(?:[三四五六七八][四五六七八九]|[多三四五六七八九十3-9]|[1-9]\d|好几)[余多]?[次起回]"
_THREE_OR_MORE = r"(?<![第\d])(?:[三四五六七八九十3-9]|[1-9]\d)[余多]?[名个]"
_FLED = (
    "(?<![未有非没])(?<!不构成)(?<!不属于)(?<!对方司机)"
    "(?:逃逸|逃离(?:事故)?现场|自己溜了|顶包|(?:[没未]停车|怕|吓得|无人)[^。]{0,12}(?:开走|开回|驶离|车离[开去])"
    "|(?:[驾弃开]车|[人死][然以之]?后|事后)(?:直接|就)?(?:逃[离跑走]|跑了|溜了))"
)
_WEAPON = "(?:械|刀|钢管|铁[棍管棒锹]|木[棍棒]|棍棒|镐把|棒球[棍棒]|甩棍)"
_HOME = "(?:(?<![一这那该店商])家|住宅|住处|房门|卧室|别墅)"
_POLICE = "(?:民警|警察|交警)"
VALUABLES = "[轿跑豪]车|辆汽车|奔驰|宝马|奥迪|保时捷|特斯拉|黄金|金条|别墅|劳力士|名表|古董|钻[石戒]|挖掘机"

MANNERS = {
    # "broke into a home": 入户, 入室; "carrying a weapon": 携带凶器
    "burglary": Manner("burglary", "入[户室]|家中|家里|凶器"),
    # Article 264 asks no sum of these: burglary, "picking pockets" (扒窃), "many times" (多次), with a weapon
    "theft_of_any_sum": Manner(
        "",
        f"[户室家宅房屋扒刀]|凶器|[口衣裤]袋|[衣裤]兜|包[内里中]|随身|身[上边旁]|先后|又|再次|未遂|{_OFTEN}",
    ),
    # Nor does article 274 of extortion "many times" (多次), or attempted (未遂)
    "extortion_of_any_sum": Manner("", f"先后|又|再次|未遂|{_OFTEN}"),
    # Nor is one asked of damage done "three times" (三次), or by several (纠集)
    "damage_of_any_sum": Manner("", f"先后|又|再次|纠集|伙同|{_OFTEN}"),
    # "posed as customer service": 冒充客服; "posted false adverts online": 在网上发布虚假信息
    "telecom": Manner(
        "telecom fraud",
        f"电信(?:网络)?诈骗|网络诈骗|电诈|杀猪盘|刷单|钓鱼网站|群发{IN}{{0,8}}(?:短信|信息)"
        f"|(?:冒充|假[充冒扮]){IN}{{0,8}}(?:客服|公检法)|不特定{IN}{{0,12}}(?:拨打|发送|发布|电话)"
        f"|(?:网上|网络|网站|平台|[信Q]群|朋友圈|闲鱼|抖音|快手|小红书|贴吧){IN}{{0,6}}发布?{IN}{{0,14}}(?:虚假|假的)"
        "|虚假的?(?:投资|理财|炒股|交易|博彩)(?:平台|网站|软件|(?i:app))|安全账户"
        f"|(?:网上|[交社][友交](?:软件|平台|网站))[^。；]{{0,30}}骗[了取得]?"
        f"(?:[十几上][十几百]多?[个名]|多[人名]|{_THREE_OR_MORE})",
    ),
    # "overdrew and was dunned", 透支……催收, as against "used another's card", 冒用
    "overdraft": Manner("an overdraft", "透支|催[收缴还]", unless="冒用|冒名|伪造的信用卡|骗领|[捡拾][到得]"),
    # Article 263: in a home, 入户抢劫; with a gun, 持枪抢劫; on a bus, 在公交车上抢劫; of a bank, 抢劫银行;
    # posing as police, 冒充警察……劫取; three times, 先后三次持刀抢劫; a burglar's threat, 入户盗窃……持刀威胁
    "aggravated_robbery": Manner(
        "robbery in a home, a bank or public transport, with a gun, as police or repeated",
        f"(?:入[户室]|家[里中])(?:实施)?抢劫|[持拿]{IN}{{0,5}}(?<![具真水钉假])枪{IN}{{0,8}}{ROBBED}"
        f"|{_OFTEN}(?![预商密提]){IN}{{0,8}}抢劫|抢(?:劫[^，。；\\d]{{0,3}}|了){_OFTEN}"
        f"|(?:公交车|公共汽车|长途客车|大巴车?|列车|火车)上[^。；]{{0,16}}(?:{ROBBED}|逼乘客)"
        f"|(?:[闯冲潜翻][入进到]|进入|[骗敲]开|[撬破踹]门[进而]){IN}{{0,10}}{_HOME}[^。；追]{{0,40}}"
        f"(?:{ROBBED}|交出|搜走|[绑捆][起住绑]|用刀逼|威胁)"
        f"|(?:入[户室]|[翻溜潜钻摸撬][入进]{IN}{{0,6}}(?:家|住宅))[^。追]{{0,6}}[偷盗窃][^。追]{{0,30}}(?:刀|威胁)"
        f"|抢劫?了?(?:一?家)?(?:银行(?![卡门附客])|信用社|运钞车)"
        f"|[冒假][充扮](?:军警|警察|民警|军人)[^。；]{{0,30}}{ROBBED}",
    ),
    # "from a motorcycle": 驾驶摩托车
    "by_vehicle": Manner("snatching from a vehicle", "驾驶|[驾骑飞]车|摩托"),
    # What keeps drink driving a crime below 150 mg: "an accident" (事故), "no licence" (无证),
    # "a motorway" (高速), "passengers" (载客), "flight" (逃), "again" (再次), or another kind of it (竞驶)
    "aggravated_driving": Manner(
        "",
        "(?<![没未无])(?<![没未][有出])(?<!发生)(?<!交通)事故|(?<![没未有])发生(?:交通)?事故"
        "|撞|追尾|[剐刮][蹭擦]|逃|无证|[没未无][^，。]{0,8}驾[照驶][证资]?|吊销|高速|营运|载客|校车|重型|超[员载速]"
        "|毒|抗拒|顶[包替]|曾|再次|[二两]次|又|竞驶|危险化学品",
    ),
    # "equally at fault": 同等责任
    "equal_fault": Manner("equal fault", "同等责任"),
    # "fled the scene": 逃逸, 逃离现场
    "flight": Manner(
        "flight", "(?<![未有没])(?:逃[逸离跑走]|跑了|溜了|开走|[驶驾]离|离开现场|车离[开去]|开回|顶包)"
    ),
    # "bears the lesser blame" or none, and nobody the main or the whole: 负次要责任, 无责
    "lesser_fault": Manner(
        "",
        "次要责任|[次无]责|(?:没有|不负|不承担)(?:事故)?责任",
        unless="主要责任|全部责任|[主全]责|同等责任",
    ),
    # Victims who are named and not counted: 造成岑某、蒲某死亡
    "dead_by_name": Manner("", "、[^，。；、]{2,8}死亡|死亡(?s:.{1,200}?)死亡(?s:.{1,200}?)死亡"),
    # "drove off": 肇事后驾车逃逸. Flight that is what puts one at fault counts only once.
    "hit_and_run": Manner(
        "flight from the accident",
        _FLED,
        unless=f"逃逸{IN}{{0,12}}，?{IN}{{0,12}}(?:是|系)(?:造成|导致)|因{IN}{{0,10}}逃逸{IN}{{0,8}}[负承]",
    ),
    # These make a crime of one serious injury: "drunk" (醉酒), "on drugs" (毒驾), "unlicensed" (无证)
    "unfit_driver": Manner(
        "",
        f"(?:(?<![非未有])(?:酒后|醉酒|无证){IN}{{0,4}}[驾开骑]|[酒醉毒]驾|[无没]有?驾[驶照]|未取得{IN}{{0,4}}驾驶)"
        "(?s:.{0,300}?)重伤",
    ),
    # "fled, so that the victim died for want of help": 逃逸，致被害人因得不到救助而死亡
    "death_by_flight": Manner(
        "a death caused by flight",
        f"逃逸致人死亡|(?:{_FLED}|跑了)[^。]{{0,30}}"
        f"(?:得不到|[未没]能?得到|无人|没人)(?:及时)?[救抢][助治救]?[^。；]{{0,8}}死",
    ),
    # "sold to many", "sold five times": 向多人贩卖, 五次贩卖
    "repeated_dealing": Manner(
        "dealing repeatedly or to many",
        f"向多[人名]{IN}{{0,4}}(?:贩卖|出售)|{_OFTEN}(?:向{IN}{{1,12}})?(?:贩卖|出售)|(?:贩卖毒品|卖[过了]){_OFTEN}",
        personal=True,
    ),
    # "gathered", "called in": 纠集, 邀约
    "gathered_others": Manner("gathering others", "纠[集合结]|召集|邀[约集]|指使|组织|带领|安排"),
    # "gathered others many times": 多次纠集他人
    "gathered_others_often": Manner("gathering others three times or more", f"{_OFTEN}纠集", personal=True),
    # "raped in turn": 轮奸
    "gang_rape": Manner(
        "rape by several",
        f"轮奸|(?:轮[流番]|[二两三四]人(?:先后|依次|相继)){IN}{{0,12}}(?:强奸|奸淫|发生了?性?关系)"
        "|(?:先后|依次)强奸了?同一",
    ),
    # "raped three women": 强奸三名妇女
    "several_raped": Manner(
        "the rape of three or more",
        f"(?:强奸|奸淫)了?(?:{_THREE_OR_MORE}|多名)|对{_THREE_OR_MORE}{IN}{{0,10}}实施(?:强奸|奸淫)",
        personal=True,
    ),
    # "raped his stepdaughter of twelve many times": 多次强奸12岁的继女
    "ward_raped_often": Manner(
        "the repeated rape of a child in one's care",
        f"(?:{_OFTEN}|长期){IN}{{0,8}}(?:1[0-7]|十[一二三四五六七]?|未成年)周?岁?的?(?:[继养]女|亲生女|女儿|学生)",
        personal=True,
    ),
    # "a girl of eight": 八岁的女童, 被害人（女，8岁）
    "victim_under_ten": Manner(
        "a victim under ten",
        r"(?<![\d十])[1-9１-９一二三四五六七八九]周?岁(?:[）)]|的?[幼女小被])|[不未]满(?:十|10)周岁",
    ),
    # "molested her many times": 多次猥亵; "three pupils": 猥亵三名学生
    "repeated_molestation": Manner(
        "molesting children repeatedly or several of them",
        f"(?:{_OFTEN}|{_THREE_OR_MORE}|多名)[^。；]{{0,24}}猥亵|猥亵{IN}{{0,8}}(?:{_OFTEN}|{_THREE_OR_MORE}|多名)",
    ),
    # "before everyone": 当众猥亵
    "before_a_crowd": Manner("an act in public or in a group", f"[当聚]众{IN}{{0,16}}(?:猥亵|抚摸)"),
    # "with weapons": 持械; "holding steel pipes": 手持钢管. Not the other side's: 对方, 将被告人
    "armed": Manner(
        "fighting with weapons",
        f"(?:^|[，。；])(?:(?!对方|被害人|[未没]){IN}){{0,60}}?[持拿带]{IN}{{0,4}}{_WEAPON}"
        f"(?!{IN}{{0,6}}[将对把]被告人)",
    ),
    # "knife", "gun", "drove": 刀, 枪, 驾车
    "dangerous_means": Manner("a weapon or a vehicle", "[刀枪斧]|匕首|[驾开]车|驾驶|油门"),
    # "drove at the officer": 驾车冲撞民警; "stabbed the officer with a dagger": 持匕首捅刺民警
    "endangering_police": Manner(
        "an attack with a gun, a blade or a vehicle",
        f"(?:[驾开]车|驾驶{IN}{{0,6}}车|加速){IN}{{0,6}}(?:撞|碾|拖行|[顶拖]着){IN}{{0,8}}{_POLICE}"
        f"|(?:油门|冲卡)[^。；]{{0,8}}[把将]{_POLICE}[撞拖]"
        f"|(?:匕首|[砍尖]刀|管制刀具|枪){IN}{{0,4}}[捅刺砍射]{IN}{{0,8}}{_POLICE}",
    ),
    # Where courts find a killing minor: "domestic violence", 家暴; "at her request", 请求;
    # "her newborn", 产下
    "provoked_killing": Manner(
        "",
        "家暴|家庭暴力|长期[^。]{0,12}(?:虐待|打骂|殴打)|义愤|防卫|自杀|安乐死|嘱托|请求|瘫痪|[产生]下|分娩",
    ),
    # "strangled her": 将其掐死; "causing his death": 致其死亡
    "killed": Manner("", f"[将把]{IN}{{1,6}}(?:[打捅砍刺杀掐勒捂撞砸]死|杀[害了])|致{IN}{{1,6}}死亡|灭口"),
    # "killed the hostage": 杀害人质, 撕票
    "hostage_killed": Manner(
        "the killing of the hostage",
        f"撕票|(?:将|把){IN}{{1,8}}(?:杀害|杀了|[杀勒掐捂]死)|(?<!扬言)(?<!威胁)(?<!要)杀害了?人质",
    ),
    # Article 240: "three children", 拐卖三名儿童; "stole a baby", 偷走婴儿; "sold abroad", 卖往境外
    "aggravated_trafficking": Manner(
        "trafficking in three or more, in a stolen infant, or abroad",
        f"{_THREE_OR_MORE}{GAP}{{0,4}}(?:妇女|女子|儿童|[男女]?婴|孩子|小孩|[男女][童孩])"
        f"|偷[走盗出抱]{IN}{{0,10}}婴|婴儿{IN}{{0,3}}偷[走出]|卖[往到至](?:境外|国外)",
    ),
    # Article 74: "ringleader of the criminal group", 犯罪集团的首要分子
    "ringleader": Manner("", "集团的?首要分子", personal=True),
    # "cell block", "dormitory" of a prison: 监区, 监舍; "inmate": 服刑人员
    "in_prison": Manner("", "监[区舍]|服刑人员"),
    # "recommends ... which may be suspended": 建议……可适用缓刑
    "suspension_recommended": Manner(
        "", "建议[^。]{0,60}缓刑", unless="辩护人[^。]*建议|(?:不[宜予得能]?适用|撤销)缓刑", personal=True
    ),
    # "fit for community correction": 适合社区矫正, 调查评估
    "assessed_for_probation": Manner("", "社区矫正|调查评估|非监禁"),
    # "paid the fine in advance": 预缴罚金
    "fine_prepaid": Manner("", "缴纳罚金|交纳罚金|罚金.{0,3}[缴交]|预[缴交]"),
    # "paid it all back": 全部退赔
    "repaid_in_full": Manner("", "全(?:(?<=[退赔还].)|(?<=[退赔还]..)|(?=[^，。]{1,5}[退赔还]))[部额]"),
    # "by a sham suit": 通过虚假诉讼; "beat the bailiffs": 殴打执行法官
    "thwarted_enforcement": Manner(
        "a sham suit or violence against the court's officers",
        "虚假(?:诉讼|仲裁|公证)|(?:殴打|围攻|扣押)执行",
    ),
    # "harboured many times", "three fugitives": 多次窝藏, 窝藏三名逃犯
    "repeated_harbouring": Manner(
        "harbouring repeatedly or several offenders",
        f"{_OFTEN}(?:窝藏|包庇)|(?:窝藏|包庇)了?(?:{_THREE_OR_MORE}|多名)",
        personal=True,
    ),
    # "organised and led a mafia-like gang": 系该黑社会性质组织的组织者
    "gang_leader": Manner("leading the gang", "[系是为][^，。；]{0,12}组织的(?:组织|领导)者", personal=True),
    # "roubles", "bitcoins", "dollars": 10万卢布, 3个比特币, 港币5万元
    "foreign_currency": Manner(
        "",
        rf"[\d万千百十亿][个枚]?(?:{FOREIGN.pattern}|{OTHER_MONEY})|(?:美金|港币)\d",
    ),
    # A large sum or a weight, in any currency or spelling: 10万美元, ￥800000, 60w, 两斤;
    # or what is plainly worth one: "a car" (轿车), "gold" (黄金)
    "unread_figure": Manner(
        "",
        r"[\d一二两三四五六七八九十百千几数][万亿]|[￥¥$]\d|\d[wW]|\d{5}(?:[美港欧]|元)|[\d半一二两三四五](?:公?斤|千克)"
        "|半个?亿|(?<![\\d.])\\d{2,9}(?:\\.\\d+)?克|(?:\\d{3}|[百千])多?[粒颗]"
        f"|{VALUABLES}",
    ),
    # "tobacco", "cigarettes": 烟草, 卷烟
    "tobacco": Manner("trade in tobacco", "烟草|[卷香卖贩]烟"),
    # "foreign exchange", "underground bank": 买卖外汇, 地下钱庄
    "money_trade": Manner("trade in payments or foreign exchange", "外汇|支付结算|地下钱庄|套现"),
    "hazardous_waste": Manner("hazardous waste", "危险废物|危废"),
    # "car", "motorcycle": 轿车, 摩托车
    "vehicles": Manner("stolen vehicles", "[轿汽货动托野包]车"),
    # "gambling site", "chat group", "fishing machine": 赌博网站, 微信群, 捕鱼机
    "online_or_machines": Manner(
        "gambling online or on machines",
        "网站|网络|网上|微信群|(?i:app)|赌博平台|赌博机|游戏机|[捕打]鱼机|老虎机",
    ),
}


def shows_manner(name: str, facts: str, several_accused: bool) -> bool:
    manner = MANNERS[name]
    return bool(compiled(manner.pattern).search(facts)) and manner.counts(facts, several_accused)
