"""What tells that another Taiwanese judgment starts. The text is in simplified characters by now."""

import re

from lawpipes.lang.zh.boundaries import NAME
from lawpipes.rules.boundaries import Landmarks

TAIWAN_LANDMARKS = Landmarks(
    # "... Court, summary criminal judgment, 2020, No. 7": 法院刑事简易判决109年度简字第7号
    caption=re.compile(
        r"法院(?:..分院|.{2,3}简易庭)?(?:刑事|民事)"
        r"(?:简易|附带民事诉讼)?(?:宣示)?(?:判决|裁定)(?:书|笔录)?[^。，]{1,5}年度?[^。，]{1,8}第"
    ),
    # The heading "order", after "gives judgment as follows": 判决如下：主文
    order=re.compile(
        "主文(?!栏|所[示载])(?:(?<=如[下左]主文)|(?<=如[下左][：。︰]主文)|(?<=号主文)"
        "|(?<=刑事判决主文)|(?<=简易判决主文)|(?<=。主文)(?=[^。，]{2,30}，(?:累犯，|共..，各)?[处免])"
        "|(?<![如决该之于及在与其见开揭就将：「]主文)"
        # Not a schedule's last column, which the first row's number soon follows: 主文1, 主文备注一
        "(?![^犯处]{0,12}[1１一壹㈠①⑴])"
        "(?=[^。，如所栏第中部记之]{1,20}犯[^。]{1,40}[处免]|原判决[^。]{0,80}撤销。"
        "|(?![如所栏第中部记之])[^。│─\\d]{2,60}，处(?:有期徒刑|拘役|罚金)))"
    ),
    heads_order=True,
    # "clerk Wen Xi, 5 June of the Republic's year 109": 书记官闻溪中华民国109年6月5日
    signature=re.compile(f"书记官(?:{NAME}中华民国[^。]{{2,5}}年[^。]{{3,7}}日)?"),
    # "Taiwan Qinghe District ...": 台湾青禾地方
    court=re.compile(r"(?:台湾|福建|最高|智慧)[一-鿿]{0,8}\Z"),
    # "dismisses", "upholds", "quashes": only an appeal annexes a judgment
    appeal=re.compile("驳回|维持|撤销"),
    # "annex: Taiwan ...": 附件：台湾
    annex=re.compile("附件[^。]{0,4}(?:台湾|福建)(?!.{0,12}检察)"),
    headless=(
        # The heading "facts" or "reasons", after a full stop: 。事实, 。犯罪事实及理由
        re.compile("。(?:犯罪)?(?:事实|理由)(?![上栏足部如详认同均已，。；之为])"),
        # "X is guilty of theft, and is sentenced to", but for a record or a request: 某某犯窃盗罪，处拘役
        re.compile(
            "(?<=。)(?:原判决[^。]{0,80}撤销。)?(?![^。]{0,60}?(?:[前曾]于?因|法院|案件|者，|[请求]))"
            "[^。，：「]{2,80}，(?:[^。，]{2,8}，){0,2}[各均]?处(?:有期徒刑|拘役|罚金|如附表)"
        ),
    ),
)
