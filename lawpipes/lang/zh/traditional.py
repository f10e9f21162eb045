"""Traditional characters, which the rules read as their simplified forms."""

import re

# Few traditional texts lack all of these: those of judgments, then of sums and deeds, then of any prose.
TRADITIONAL = "處決罰駁審訴萬億兩錢盜騙搶傷殺賣車個為這"
# Each traditional character before its simplified form: those in the rules and in the names of charges.
_PAIRS = (
    "丟丢並并乾干亂乱佔占併并來来係系俬私個个偽伪備备傢家傳传債债傷伤僞伪僱雇價价億亿償偿儲储兇凶兌兑兒儿"
    "內内兩两冊册凍冻別别則则剋克剝剥劑剂動动務务勝胜勞劳勢势匯汇區区協协參参叄叁員员單单噹当嚇吓嚮向囑嘱"
    "國国園园圓圆圖图團团埰采執执報报場场壞坏壯壮夥伙奪夺奮奋妝妆姦奸婦妇學学寀采實实寧宁審审將将專专尋寻"
    "對对導导屍尸屬属嵐岚帳帐帶带幣币幫帮幹干庫库廢废廣广張张強强彆别彈弹彔录彙汇後后從从復复徵征慣惯慶庆"
    "憑凭憤愤應应戰战戶户拋抛採采揚扬換换損损搖摇搶抢摺折撈捞擄掳擊击擔担據据擴扩擾扰攜携攝摄敵敌數数斷断"
    "於于旂旗時时晉晋暫暂曏向書书會会朮术東东枴拐柺拐條条棄弃業业極极榦干榮荣構构槍枪樁桩標标橋桥機机檔档"
    "檢检檯台欄栏權权歐欧歲岁歸归殘残殺杀毀毁毆殴氣气汙污決决沒没沖冲洩泄減减測测準准滅灭滬沪滿满濃浓濟济"
    "濫滥瀆渎瀕濒灣湾為为無无營营燬毁爲为爾尔牴抵獄狱獲获獵猎獸兽現现環环瓊琼產产畢毕異异當当療疗發发盜盗"
    "監监眾众瞞瞒確确礙碍礦矿祕秘稅税種种稱称穢秽穫获窩窝竊窃筆笔箇个節节簡简簽签籤签粵粤糰团約约納纳級级"
    "紹绍終终組组結结絕绝絡络給给統统綁绑經经綫线維维網网線线編编緩缓練练緻致縣县縱纵總总織织繫系繳缴續续"
    "纍累罰罚羈羁義义習习翫玩聯联聲声職职聽听肅肃脅胁脫脱臨临臺台與与興兴舉举華华萬万葯药蒐搜蓮莲蔘参薩萨"
    "藥药蘇苏蘭兰處处虛虚虜虏號号衆众術术衕同衛卫衝冲裝装製制複复褻亵襲袭覈核見见規规視视親亲觸触訂订計计"
    "訊讯討讨訓训託托記记訟讼設设許许訴诉註注証证詐诈詢询試试該该詳详誌志認认誘诱誣诬誤误課课誹诽調调請请"
    "論论諜谍諭谕諾诺謊谎謗谤講讲謠谣證证識识譭毁議议護护譽誉變变讓让負负財财貨货販贩貪贪責责貳贰貴贵買买"
    "貸贷費费賂赂賄贿資资賠赔賣卖質质賭赌購购贈赠贓赃贛赣跡迹踰逾蹟迹車车軍军載载輔辅輯辑輸输轄辖轉转辦办"
    "辯辩農农迴回連连進进遊游運运過过達达違违遞递適适選选遺遗遼辽還还邊边郵邮鄰邻醫医釁衅釋释釦扣鉅巨銀银"
    "銷销錄录錢钱錯错錶表鐵铁長长門门開开間间閤合閩闽關关陝陕陣阵陳陈陸陆陽阳隊队際际隨随險险隱隐隻只離离"
    "雲云電电韆千響响頂顶項项預预頗颇領领頭头題题額额顛颠類类風风颱台飛飞飾饰餘余駁驳駕驾駛驶騙骗騷骚驅驱"
    "驗验體体髮发鬥斗鬨哄魯鲁鮮鲜點点齣出龍龙"
)
SIMPLIFIED = dict(zip(_PAIRS[::2], _PAIRS[1::2], strict=True))
_FOLD = str.maketrans(SIMPLIFIED)


def folded(words: str) -> str:
    return words.translate(_FOLD)


def folded_pattern(pattern: str) -> re.Pattern[str]:
    """A pattern that is written in traditional characters, for text that was folded."""
    return re.compile(folded(pattern))
