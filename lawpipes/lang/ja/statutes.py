"""Japanese offences: their names, where the statutes define them, and how grave they are."""

import re
from functools import lru_cache

from lawpipes.records import Family
from lawpipes.rules.crimes import Crime

PENAL_CODE = "刑法"
# The Act of 2013 on death or injury by driving, and the Act of 1930 on habitual theft
DRIVING_ACT = "自動車の運転により|自動車運転死?傷?(?:行為)?処罰"
THEFT_ACT = "盗犯等"


def _crimes(family: Family, *rows: tuple[float, str, str], law: str = PENAL_CODE) -> list[Crime]:
    """A row has the gravity, the names between bars, and the articles.

    197の3 is article 197-3, and 240後 the latter part of 240.
    """
    return [
        Crime(names.split("|")[0], gravity, articles, names, law, family) for gravity, names, articles in rows
    ]


def _harming(offences: str) -> str:
    """The names of each offence when it causes injury, death, or both."""
    return "|".join(offence + harm for offence in offences.split("|") for harm in ("致傷", "致死", "致死傷"))


def _law(family: Family, gravity: float, title: str) -> Crime:
    return Crime("", gravity, law=title, family=family)


_RAPE = "強姦|準強姦|強制性交等|準強制性交等|監護者性交等|不同意性交等"
_INDECENCY = "強制わいせつ|準強制わいせつ|強制猥褻|監護者わいせつ|不同意わいせつ"
# What the offences are called since 2023
TODAYS_NAMES = [*_harming("不同意性交等|不同意わいせつ").split("|"), "不同意性交等", "不同意わいせつ"]
# An article is cited with those it builds on, which are no further offences: １８１条２項、１７７条
BUILDS_ON = {
    "181": "176 177 178 179",
    "177": "176",
    "219": "217 218",
    "221": "220",
    "240": "236 238 239",
    "241": "177 236 238",
    "196": "194 195",
}

# Of an article's names, the one that the judgment uses wins, or else the first. Only old judgments
# cite an article without naming the offence, so a renamed offence has its old name first.
CRIMES = (
    *_crimes(
        Family.HOMICIDE,
        (60, "強盗殺人|強盗致死", "240後"),  # robbery with killing
        (55, "尊属殺", "200"),  # parricide
        (50, "殺人", "199 203"),  # murder
        (20, "傷害致死", "205"),  # injury causing death
        (20, "保護責任者遺棄致死|遺棄致死", "219"),  # abandonment causing death
        (7, "自殺関与|嘱託殺人|承諾殺人|自殺幇助|自殺教唆", "202"),  # aiding suicide, killing with consent
        (2, "殺人予備", "201"),  # preparing murder
        (
            5,
            "業務上過失致死|重過失致死|過失致死|業務上過失致死傷|重過失致死傷",
            "210 211",
        ),  # negligence causing death
    ),
    *_crimes(
        Family.SEXUAL,
        (41, "強盗・不同意性交等|強盗・強制性交等|強盗強姦", "241"),  # robbery with rape
        (60, "強盗・不同意性交等致死|強盗・強制性交等致死|強盗強姦致死", "241"),  # ... causing death
        # rape or indecent assault causing injury or death
        (35, _harming(f"{_RAPE}|{_INDECENCY}"), "181"),
        (21, _RAPE, "177 178の2"),  # rape
        # indecent assault
        (10, _INDECENCY, "176 178 179"),
        # obscene matter
        (2, "わいせつ物頒布等|わいせつ物陳列|わいせつ図画|わいせつ文書|猥褻物|猥褻文書", "175"),
        (1, "面会要求|映像送信要求", "182"),  # grooming
        (0.5, "公然わいせつ|公然猥褻", "174"),  # public indecency
    ),
    *_crimes(
        Family.VIOLENCE,
        (30, "身の代金目的略取|身の代金拐取|身代金誘拐", "225の2"),  # kidnapping for ransom
        (10, "営利略取|営利誘拐|わいせつ略取|わいせつ誘拐", "225 226"),  # kidnapping for gain
        (7, "未成年者略取|未成年者誘拐", "224"),  # abducting a minor
        (15, _harming("逮捕監禁|監禁"), "221"),  # confinement causing injury or death
        (10.5, "傷害", "204"),  # injury
        (10, "恐喝", "249"),  # extortion
        (7, "監禁|逮捕監禁", "220"),  # confinement
        (7, f"特別公務員暴行陵虐|{_harming('特別公務員暴行陵虐')}", "195 196"),  # cruelty by an officer
        (15, "保護責任者遺棄致傷|遺棄致傷", "219"),  # abandonment causing injury
        (5, "保護責任者遺棄", "217 218"),  # abandonment
        (5, "業務上過失傷害|重過失傷害|過失傷害", "209 211"),  # negligence causing injury
        (3, "強要", "223"),  # coercion
        (2, "凶器準備集合|兇器準備集合", "208の2 208の3"),  # assembling with weapons
        (2, "暴行", "208"),  # assault
        (2, "脅迫", "222"),  # threats
    ),
    *_crimes(
        Family.CORRUPTION,
        (20, "加重収賄", "197の3"),  # taking a bribe for a wrongful act
        (5, "収賄|受託収賄|あっせん収賄|第三者供賄", "197 197の2"),  # taking a bribe
        (3, "贈賄|賄賂供与", "198"),  # giving one
        (3, "公契約関係競売入札妨害|競売入札妨害|談合", "96の6"),  # bid rigging
        (2, "公務員職権濫用", "193 194"),  # abuse of office
    ),
    *_crimes(
        Family.FRAUD,
        (30, "通貨偽造|偽造通貨行使", "148"),  # counterfeiting
        # forging a public document
        (10.2, "公文書偽造|公文書変造|偽造公文書行使|虚偽公文書作成", "155 156 158"),
        (10.2, "有価証券偽造|偽造有価証券行使", "162 163"),  # forging securities
        (10, "詐欺|準詐欺", "246 248"),  # fraud
        (10, "電子計算機使用詐欺", "246の2"),  # computer fraud
        (5, "私文書偽造|私文書変造|偽造私文書行使", "159 161"),  # forging a private document
        (5, "公正証書原本不実記載|私電磁的記録不正作出", "157 161の2"),  # false records
        (5, "背任", "247"),  # breach of trust
    ),
    *_crimes(
        Family.PROPERTY,
        (45, "現住建造物等放火", "108"),  # arson of a dwelling
        (40, "強盗致傷|強盗傷人", "240前"),  # robbery causing injury
        (22, "強盗|事後強盗|昏酔強盗", "236 238 239"),  # robbery
        (20, "非現住建造物等放火|建造物等以外放火|放火", "109 110"),  # other arson
        # handling stolen goods
        (10.1, "盗品等有償譲受け|盗品等保管|盗品等運搬|賍物故買|賍物牙保|贓物故買|贓物牙保", "256"),
        (10, "窃盗", "235"),  # theft
        (10, "不動産侵奪", "235の2"),  # taking land
        (10, "業務上横領", "253"),  # embezzlement at work
        (7, "公用文書毀棄|公文書毀棄|私用文書毀棄", "258 259"),  # destroying documents
        (5, "横領", "252"),  # embezzlement
        (5, "建造物損壊", "260"),  # damage to a building
        (3, "器物損壊", "261"),  # criminal damage
        (2.9, "住居侵入|建造物侵入|邸宅侵入|不退去", "130"),  # trespass
        (2, "強盗予備", "237"),  # preparing robbery
        (1, "占有離脱物横領|遺失物横領", "254"),  # keeping lost property
        (1, "失火", "116 117の2"),  # causing a fire by negligence
    ),
    *_crimes(
        Family.TRAFFIC,
        # dangerous, and careless, driving causing death or injury
        (20, "危険運転致死傷|危険運転致死|危険運転致傷", "208の2"),
        (
            7,
            "過失運転致死傷|過失運転致死|過失運転致傷|自動車運転過失致死|自動車運転過失致死傷|自動車運転過失傷害",
            "211",
        ),
        (15, "往来危険|往来妨害", "124 125 129"),  # endangering traffic
    ),
    *_crimes(
        Family.TRAFFIC,
        (20, "危険運転致死傷|危険運転致死|危険運転致傷", "2 3"),
        (
            12,
            "過失運転致死傷アルコール等影響発覚免脱|過失運転致死アルコール等影響発覚免脱",
            "4",
        ),  # hiding drink
        (7, "過失運転致死傷|過失運転致死|過失運転致傷", "5"),
        (10, "無免許過失運転致死傷|無免許過失運転致死|無免許過失運転致傷", "6"),  # ... with no licence
        law=DRIVING_ACT,
    ),
    *_crimes(
        Family.PROPERTY,
        (20, "常習特殊窃盗|常習特殊強盗", "2"),
        (20, "常習累犯窃盗|常習累犯強盗", "3"),
        law=THEFT_ACT,
    ),
    *_crimes(
        Family.PUBLIC_ORDER,
        (10, "偽証|虚偽告訴|誣告", "169 172"),  # perjury, false accusation
        (7, "騒乱|騒擾", "106"),  # riot
        (3, "公務執行妨害", "95"),  # obstructing an officer
        (3, "威力業務妨害|偽計業務妨害|業務妨害", "233 234 234の2"),  # obstructing business
        (3, "犯人隠避|犯人蔵匿|証拠隠滅|証憑湮滅", "103 104"),  # hiding an offender or evidence
        (3, "逃走|加重逃走", "97 98"),  # escape
        (3, "賭博|常習賭博|賭博開張図利", "185 186"),  # gambling
    ),
    *_crimes(
        Family.OTHER,
        (3, "死体遺棄|死体損壊", "190"),  # disposing of a corpse
        (3, "名誉毀損|名誉棄損|侮辱", "230 231"),  # defamation
    ),
)

# Other statutes, by a word of their titles. Any that is not listed is of the family "other".
LAWS = (
    # stimulants, narcotics, cannabis, opium, solvents, designated substances
    _law(Family.DRUGS, 12, "覚[せ醒]い?剤|麻薬|大麻|あへん|阿片|毒物及び劇物|医薬品、"),
    _law(Family.WEAPONS, 20, "爆発物取締|火炎びん"),  # explosives, petrol bombs
    _law(Family.WEAPONS, 4, "銃砲|銃刀法|火薬類|武器等製造"),  # guns and swords, gunpowder, making arms
    # death or injury by driving
    _law(Family.TRAFFIC, 7, DRIVING_ACT),
    _law(Family.TRAFFIC, 3, "道路交通|道交法|道路運送|自動車損害賠償|自動車の保管場所"),  # roads, insurance
    _law(Family.IMMIGRATION, 3, "出入国管理|入管法"),  # immigration control
    _law(Family.IMMIGRATION, 1, "外国人登録|旅券法"),  # registration of aliens, passports
    # child prostitution and pornography, voyeurism, prostitution, child welfare
    _law(Family.SEXUAL, 5, "児童買春|児童ポルノ|性的な?姿態|売春|児童福祉法|青少年.{0,6}条例"),
    _law(Family.VIOLENCE, 3, "暴力行為等処罰|ストーカー|配偶者からの暴力|決闘罪"),  # gangs, stalking, duels
    _law(Family.PROPERTY, 20, THEFT_ACT),  # habitual theft
    _law(Family.PROPERTY, 1, "特殊開錠用具"),  # lock picks
    # elections, political funds, bribery in public bodies, bid rigging by officials
    _law(Family.CORRUPTION, 3, "選挙法|政治資金|経済関係罰則|あっせん利得|入札談合等関与|官製談合"),
    # taxes and customs, securities, investments, subsidies, proceeds of crime
    _law(Family.FRAUD, 5, "税法|金融商品取引|証券取引|出資の受入|出資法|補助金等|犯罪による?収益|犯罪収益"),
    # minor offences, nuisance, demonstrations, the sex trade's licences, gangs, betting
    _law(
        Family.PUBLIC_ORDER, 0.5, "軽犯罪|迷惑.{0,24}条例|公安条例|集団示威|風俗営業|暴力団|競馬法|自転車競技"
    ),
    # an ordinance known only by its number, which mostly amends the one cited beside it
    _law(Family.OTHER, 0, "[政勅]令第?.{1,5}号$"),
)
OTHER_LAW_GRAVITY = 2.95
# Titles with a comma or kana in them, of which only the end is found: the Medicines Act, the Act on drug
# proceeds, and the nuisance ordinances
LONG_TITLES = (
    "医薬品、医療機器等の品質、有効性及び安全性の確保等に関する法律",
    "国際的な協力の下に規制薬物に係る不正行為を助長する行為等の防止を図るための麻薬及び向精神薬取締法等の特例等に関する法律",
    "公衆に著しく迷惑をかける暴力的不良行為等の防止に関する条例",
)

# By the law, and the article
CRIMES_OF_ARTICLE: dict[tuple[str, str], list[Crime]] = {}
for _crime in CRIMES:
    for _article in _crime.sections.split():
        CRIMES_OF_ARTICLE.setdefault((_crime.law, _article), []).append(_crime)
CRIME_NAMED = {name: crime for crime in CRIMES for name in crime.wordings.split("|")}
CRIME_NAME = re.compile("|".join(sorted(CRIME_NAMED, key=len, reverse=True)))


@lru_cache(maxsize=1024)
def law_named(title: str) -> Crime:
    return next((law for law in LAWS if re.search(law.law, title)), _law(Family.OTHER, OTHER_LAW_GRAVITY, ""))
