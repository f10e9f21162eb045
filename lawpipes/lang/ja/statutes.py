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

    197の3 is article 197-3, 240後 the latter part of 240, and 178.2 the second paragraph of 178.
    """
    return [
        Crime(names.split("|")[0], gravity, articles, names, law, family) for gravity, names, articles in rows
    ]


def _harming(offences: str) -> str:
    """The names of each offence when it causes injury, death, or both."""
    return "|".join(offence + harm for offence in offences.split("|") for harm in ("致傷", "致死", "致死傷"))


def _law(family: Family, gravity: float, title: str) -> Crime:
    return Crime("", gravity, law=title, family=family)


_RAPE = "強姦|準強姦|強制性交等|準強制性交等|監護者性交等|不同意性交等|集団強姦|集団準強姦"
_INDECENCY = "強制わいせつ|準強制わいせつ|強制猥褻|監護者わいせつ|不同意わいせつ"
# What the offences are called since 2023
TODAYS_NAMES = [*_harming("不同意性交等|不同意わいせつ").split("|"), "不同意性交等", "不同意わいせつ"]
ATTEMPT = "未遂"
AIDING = "幇助"

# Of an article's names, the one that the judgment uses wins, or else the first. Only old judgments
# cite an article without naming the offence, so a renamed offence has its old name first.
CRIMES = (
    *_crimes(
        Family.HOMICIDE,
        (60, "強盗殺人|強盗致死", "240後"),  # robbery with killing
        (55, "尊属殺", "200"),  # parricide
        (50, "殺人", "199"),  # murder
        (20, "傷害致死", "205"),  # injury causing death
        (20, "保護責任者遺棄致死|遺棄致死", "219"),  # abandonment causing death
        (20, "逮捕監禁致死|監禁致死|逮捕監禁致死傷|監禁致死傷", "221"),  # confinement causing death
        (20, "特別公務員暴行陵虐致死|特別公務員暴行陵虐致死傷", "196"),  # an officer's cruelty causing death
        (7, "自殺関与|嘱託殺人|承諾殺人|自殺幇助|自殺教唆", "202"),  # aiding suicide, killing with consent
        (2, "殺人予備", "201"),  # preparing murder
        (5, "業務上過失致死|重過失致死|業務上過失致死傷|重過失致死傷", "211"),  # negligence causing death
        (0.4, "過失致死", "210"),
    ),
    *_crimes(
        Family.SEXUAL,
        (41, "強盗・不同意性交等|強盗・強制性交等|強盗強姦", "241"),  # robbery with rape
        (60, "強盗・不同意性交等致死|強盗・強制性交等致死|強盗強姦致死", "241"),  # ... causing death
        # rape or indecent assault causing injury or death
        (35, _harming(_RAPE), "181 181.2"),
        (35, _harming(_INDECENCY), "181 181.1"),
        (21, "強姦|強制性交等|不同意性交等", "177"),  # rape
        (21, "準強姦|準強制性交等", "178.2"),  # ... of someone helpless
        (21, "集団強姦|集団準強姦", "178の2"),  # ... by several
        (21, "監護者性交等", "179.2"),  # ... by a guardian
        (10, "強制わいせつ|強制猥褻|不同意わいせつ", "176"),  # indecent assault, likewise
        (10, "準強制わいせつ", "178.1"),
        (10, "監護者わいせつ", "179.1"),
        # obscene matter
        (
            2,
            "わいせつ物頒布等|わいせつ物陳列|わいせつ図画|わいせつ文書|わいせつ電磁的記録|猥褻物|猥褻文書",
            "175",
        ),
        (1, "面会要求|映像送信要求", "182"),  # grooming
        (0.5, "公然わいせつ|公然猥褻", "174"),  # public indecency
    ),
    *_crimes(
        Family.VIOLENCE,
        (30, "身の代金目的略取|身の代金拐取|身代金誘拐", "225の2"),  # kidnapping for ransom
        (10, "営利略取|営利誘拐|わいせつ略取|わいせつ誘拐", "225 226"),  # kidnapping for gain
        (7, "未成年者略取|未成年者誘拐", "224"),  # abducting a minor
        (15, "逮捕監禁致傷|監禁致傷", "221"),  # confinement causing injury
        (10.5, "傷害", "204"),  # injury
        (10, "恐喝", "249"),  # extortion
        (7, "監禁|逮捕監禁", "220"),  # confinement
        (7, "特別公務員暴行陵虐", "195"),  # cruelty by an officer
        (15, "特別公務員暴行陵虐致傷", "196"),
        (15, "保護責任者遺棄致傷|遺棄致傷", "219"),  # abandonment causing injury
        (5, "保護責任者遺棄", "218"),  # abandonment
        (5, "業務上過失傷害|重過失傷害", "211"),  # negligence causing injury
        (0.3, "過失傷害", "209"),
        (3, "強要", "223"),  # coercion
        (2, "凶器準備集合|兇器準備集合", "208の2 208の3"),  # assembling with weapons
        (2, "暴行", "208"),  # assault
        (2, "脅迫", "222"),  # threats
    ),
    *_crimes(
        Family.CORRUPTION,
        (20, "加重収賄", "197の3"),  # taking a bribe for a wrongful act
        (5, "収賄|受託収賄|事前収賄", "197"),  # taking a bribe
        (5, "第三者供賄", "197の2"),
        (5, "あっせん収賄", "197の4"),
        (3, "贈賄|賄賂供与", "198"),  # giving one
        (3, "公契約関係競売入札妨害|競売入札妨害|談合", "96の6"),  # bid rigging
        (2, "公務員職権濫用", "193 194"),  # abuse of office
    ),
    *_crimes(
        Family.FRAUD,
        (30, "通貨偽造|偽造通貨行使", "148"),  # counterfeiting
        (10.2, "公文書偽造|公文書変造", "155"),  # forging a public document
        (10.2, "虚偽公文書作成|虚偽有印公文書作成", "156"),  # making a false one
        (10.15, "偽造公文書行使|偽造有印公文書行使", "158"),  # using it
        (10.2, "有価証券偽造", "162"),  # forging securities
        (10.15, "偽造有価証券行使", "163"),
        (10, "支払用カード電磁的記録不正作出", "163の2"),  # forging a payment card
        (10, "詐欺", "246"),  # fraud
        (10, "準詐欺", "248"),
        (10, "電子計算機使用詐欺", "246の2"),  # computer fraud
        (5, "私文書偽造|私文書変造", "159"),  # forging a private document
        (4.9, "偽造私文書行使|偽造有印私文書行使", "161"),
        (5, "公正証書原本不実記載|電磁的公正証書原本不実記録", "157"),  # false records
        (5, "私電磁的記録不正作出|公電磁的記録不正作出", "161の2"),
        (5, "背任", "247"),  # breach of trust
    ),
    *_crimes(
        Family.PROPERTY,
        (45, "現住建造物等放火", "108"),  # arson of a dwelling
        (40, "強盗致傷|強盗傷人", "240前"),  # robbery causing injury
        (22, "強盗", "236"),  # robbery
        (22, "事後強盗", "238"),
        (22, "昏酔強盗", "239"),
        (20, "非現住建造物等放火|放火", "109"),  # other arson
        (10, "建造物等以外放火", "110"),
        (20, "激発物破裂", "117"),  # causing an explosion
        # handling stolen goods
        (
            10.1,
            "盗品等有償譲受け|盗品等無償譲受け|盗品等有償処分あっせん|盗品等保管|盗品等運搬|賍物故買|賍物牙保|贓物故買|贓物牙保",
            "256",
        ),
        (10, "窃盗", "235"),  # theft
        (10, "不動産侵奪", "235の2"),  # taking land
        (10, "業務上横領", "253"),  # embezzlement at work
        (7, "公用文書毀棄|公文書毀棄", "258"),  # destroying documents
        (5, "私用文書毀棄", "259"),
        (5, "横領", "252"),  # embezzlement
        (5, "建造物損壊", "260"),  # damage to a building
        (3, "器物損壊", "261"),  # criminal damage
        (2.9, "住居侵入|建造物侵入|邸宅侵入|不退去", "130"),  # trespass
        (2, "強盗予備", "237"),  # preparing robbery
        (1, "占有離脱物横領|遺失物横領", "254"),  # keeping lost property
        (1, "失火", "116"),  # causing a fire by negligence
        (3, "業務上失火|重過失失火", "117の2"),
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
        (15, "往来危険", "125"),  # endangering traffic
        (3, "過失往来危険", "129"),
        (2, "往来妨害", "124"),  # blocking it
        (20, _harming("往来妨害"), "124.2"),
    ),
    *_crimes(
        Family.TRAFFIC,
        (20, "危険運転致死傷|危険運転致死|危険運転致傷", "2 3"),
        (
            12,
            "過失運転致死傷アルコール等影響発覚免脱|過失運転致死アルコール等影響発覚免脱"
            "|過失運転致傷アルコール等影響発覚免脱",
            "4",
        ),  # hiding drink
        (7, "過失運転致死傷|過失運転致死|過失運転致傷", "5"),
        (
            10,
            "無免許過失運転致死傷|無免許過失運転致死|無免許過失運転致傷|無免許危険運転致傷",
            "6",
        ),  # ... with no licence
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
        (10, "偽証", "169"),  # perjury
        (10, "虚偽告訴|誣告", "172"),  # false accusation
        (7, "騒乱|騒擾", "106"),  # riot
        (3, "公務執行妨害", "95"),  # obstructing an officer
        (3, "偽計業務妨害|業務妨害|信用毀損", "233"),  # obstructing business, by a trick or by force
        (3, "威力業務妨害", "234"),
        (5, "電子計算機損壊等業務妨害", "234の2"),
        (3, "犯人隠避|犯人蔵匿", "103"),  # hiding an offender
        (3, "証拠隠滅|証拠偽造|証憑湮滅", "104"),  # ... or evidence
        (2, "証人威迫", "105の2"),  # intimidating a witness
        (3, "逃走", "97"),  # escape
        (5, "加重逃走", "98"),
        (0.4, "賭博", "185"),  # gambling
        (3, "常習賭博", "186 186.1"),
        (5, "賭博開張図利|賭博場開張図利", "186 186.2"),
    ),
    *_crimes(
        Family.OTHER,
        (3, "死体遺棄|死体損壊", "190"),  # disposing of a corpse
        (3, "名誉毀損|名誉棄損", "230"),  # defamation
        (3, "不正指令電磁的記録作成|不正指令電磁的記録供用", "168の2"),  # malware
        (2, "不正指令電磁的記録保管|不正指令電磁的記録取得", "168の3"),
        (1, "侮辱", "231"),  # insult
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

# By the law, and the article
CRIMES_OF_ARTICLE: dict[tuple[str, str], list[Crime]] = {}
for _crime in CRIMES:
    for _article in _crime.sections.split():
        CRIMES_OF_ARTICLE.setdefault((_crime.law, _article), []).append(_crime)
CRIME_NAMED = {name: crime for crime in CRIMES for name in crime.wordings.split("|")}
# An offence's name, and what follows it for an attempt, an instigator or an aider: 殺人 and 未遂
CRIME_NAME = re.compile(
    f"({'|'.join(sorted(CRIME_NAMED, key=len, reverse=True))})((?:{ATTEMPT})?(?:教唆|{AIDING}|ほう助)?)"
)


def completed(name: str) -> str:
    """The offence that was attempted, instigated or aided."""
    parts = CRIME_NAME.fullmatch(name)
    return parts[1] if parts else name


@lru_cache(maxsize=1024)
def law_named(title: str) -> Crime:
    return next((law for law in LAWS if re.search(law.law, title)), _law(Family.OTHER, OTHER_LAW_GRAVITY, ""))
