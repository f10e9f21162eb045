"""Traditional characters, which the rules read as their simplified forms."""

import re

# "sentenced", "judgment", "imprisonment", "fine", "dismisses", "tried", "prosecution"
TRADITIONAL = ("判處", "判決", "處有期", "罰金", "駁回", "審理", "公訴")
# Each traditional character before its simplified form: those in the rules and in the names of charges.
_PAIRS = (
    "丟丢並并乾干亂乱佔占併并來来係系俬私個个偽伪備备傢家傳传債债傷伤僱雇價价償偿儲储兌兑兒儿內内兩两冊册"
    "凍冻別别剋克剝剥劑剂動动務务勝胜勞劳匯汇區区協协參参員员單单噹当嚮向國国團团埰采執执報报場场壞坏奪夺"
    "奮奋妝妆姦奸婦妇學学寀采實实審审將将專专尋寻對对導导屍尸屬属帳帐帶带幣币幫帮幹干廢废廣广張张強强彆别"
    "彈弹彔录彙汇後后從从復复徵征慣惯憑凭應应戰战戶户拋抛採采揚扬換换損损搖摇搶抢摺折撈捞擊击擔担據据擴扩"
    "擾扰攜携敵敌數数斷断於于旂旗時时暫暂曏向書书會会朮术枴拐柺拐條条棄弃業业極极榦干榮荣構构槍枪樁桩標标"
    "機机檔档檢检檯台權权歐欧殘残殺杀毀毁毆殴汙污決决沒没沖冲洩泄減减測测準准滅灭濟济濫滥瀆渎瀕濒灣湾為为"
    "無无營营燬毁牴抵獄狱獲获獵猎獸兽現现環环產产畢毕當当療疗發发盜盗監监眾众瞞瞒確确礙碍礦矿祕秘稅税種种"
    "稱称穢秽穫获窩窝竊窃箇个節节簽签籤签糰团約约紹绍終终組组結结絕绝絡络統统綁绑經经維维網网線线編编緩缓"
    "練练緻致縱纵總总織织繫系繳缴纍累罰罚義义習习翫玩聲声職职聽听脫脱臨临臺台與与興兴舉举萬万葯药蒐搜蔘参"
    "藥药處处虛虚虜虏號号術术衕同衛卫衝冲裝装製制複复褻亵襲袭覈核見见規规視视親亲訂订計计訊讯討讨訓训託托"
    "記记訟讼設设許许訴诉註注証证詐诈試试誌志認认誘诱誣诬誤误誹诽調调請请諜谍謊谎謗谤謠谣證证識识譭毁議议"
    "護护譽誉變变讓让負负財财貨货販贩貪贪責责貴贵買买貸贷賂赂賄贿資资賠赔賣卖質质賭赌購购贈赠贓赃跡迹蹟迹"
    "車车軍军輯辑輸输轉转辦办辯辩農农迴回連连進进遊游運运過过達达違违遞递適适選选遺遗還还邊边郵邮鄰邻醫医"
    "釁衅釋释釦扣鉅巨銷销錄录錢钱錶表鐵铁長长門门開开間间閤合關关陣阵陸陆隊队際际險险隱隐隻只離离電电韆千"
    "響响頂顶項项預预領领題题額额顛颠類类風风颱台飛飞飾饰餘余駁驳駕驾駛驶騙骗驅驱驗验體体髮发鬥斗鬨哄點点"
    "齣出爲为衆众僞伪綫线"
)
SIMPLIFIED = dict(zip(_PAIRS[::2], _PAIRS[1::2], strict=True))
_FOLD = str.maketrans(SIMPLIFIED)


def folded(words: str) -> str:
    return words.translate(_FOLD)


def folded_pattern(pattern: str) -> re.Pattern[str]:
    """A pattern that is written in traditional characters, for text that was folded."""
    return re.compile(folded(pattern))
