"""What tells that another Chinese judgment starts. The text is in simplified characters by now."""

import re

from lawpipes.rules.boundaries import Ending, Landmarks

# A clerk's or a judge's name, perhaps masked: 闻溪, 闻×
NAME = "[一-鿿×*]{2,3}"
# "judgment", "ruling" or "settlement", with its number or below its court: 判决书（2021）岚01刑初7号
_TITLE = r"(?:判决|裁定|调解)书(?:(?:案号：?)?[（〔［\[\d*][^。，]{0,40}?号|(?<=法院.{5}))"
MAINLAND_LANDMARKS = Landmarks(
    # "criminal judgment", its number, and the first party: 刑事判决书（2021）岚01刑初7号公诉机关
    # Before the prosecutor, the number is enough.
    # A ruling that only corrects a slip (补正) belongs to its judgment.
    caption=re.compile(
        r"(?:（\d{4}）[^。，（]{2,25}号、?(?=原?公诉机关|抗诉机关)"
        f"|刑事(?:附带民事)?{_TITLE}|民事{_TITLE}|行政{_TITLE})"
        "(?:：?..{1,12}人民检察院以|原?公诉机关|抗诉机关|上诉人|被告人|自诉人|原告|申请|罪犯|原审)(?!.{0,200}(?:笔误|补正))"
    ),
    # "gives judgment as follows": 判决如下
    order=re.compile("如下(?<=[判裁][决定]如下)(?<!补正.{4})(?!.{0,200}(?:更正为|补正为))"),
    # "clerk Wen Xi", or a judge and the date: 书记员闻溪, 审判员柏青禾二〇一八年七月九日
    signature=re.compile(
        f"书记员：?{NAME}?(?=.{{0,2}}[省市]|公诉|原公|[^一-鿿])|书记员"
        f"|审判员：?{NAME}二[^。]{{3}}年[^。]{{3,6}}日"
    ),
    # "Qinghe, Linlan Province, People's Court": 临岚省青禾市人民法院
    court=re.compile(
        r"(?:(?:黑龙江|..)省|(?:北京|天津|上海|重庆)市|内蒙古|广西|西藏|宁夏|新疆|中华人民)"
        r"[一-鿿*]*+\Z|[一-鿿*]{1,9}法院\Z"
    ),
    # "annex: the judgment below": 附：原审判决书
    annex=re.compile("附件?：?(?:原审|一审|原判)"),
)
MAINLAND_ENDING = Ending(
    # "as follows", "adjudges:", "the court holds", the prosecutor, a caption;
    # or a first item at the very start: 一、被告人, 下：撤销
    opening=re.compile(
        "如下|[决定]：|本院认为|规定，判|[公自]诉|检察院|法院刑事"
        r"|\A(?:[^。；，]{0,20}：)?(?:[一1][、.．])?(?:被告|上诉人|原审被告|维持|撤销|驳回)"
    ),
    # "is sentenced to", "exempt"
    penalty=re.compile("判处|免[予于]"),
    # "if you do not accept this judgment", "presiding judge", "clerk"
    closing=re.compile("如不服本|审判[长员]|书记员"),
)
