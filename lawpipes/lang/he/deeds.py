"""The offences that plain facts tell of, where a text names none."""

import re
from collections.abc import Iterator

from lawpipes.lang.he.citations import Mention
from lawpipes.lang.he.statutes import FAMILY_OF

# The endings of the past tense: she or they, I, we
_PERSON = "(?:[הו]|תי|נו)?"
_NEAR = rf"{_PERSON} (?:[^.\n]|\.\d){{0,70}}?(?<![א-ת])[בהול]{{0,2}}"
_DRUG = r"(?:סם|סמים|קא?נא?בי?ו?ס|קוקאין|הי?רואין|חשיש|מריחואנה|גראס|וויד|אקסטזי|קטמין|MDMA)(?![א-ת])"
_WEAPON = r"(?:נשק|אקדח|רוב[הי]|רימון|תת[ -]מקלע|מטען חבלה)"
_HELD = "החזי?ק|מחזיק|נתפס|נמצא|מצא"
# The verbs of each offence, by its name: as a court tells it, as the doer does, and as the victim does.
DEEDS = {
    "רצח": "נ?רצח",  # murdered
    "הריגה": "הרג|גר[םמ](?:ה|תי)? למות",  # killed, caused the death of
    "אינוס": "(?:נ|ל)?אנס|לאנוס|בעל אותה",  # raped
    "מעשה מגונה": r"(?:נגע|ליט[ףפ]|מישש)(?:ה|תי)? [^.\n]{0,30}(?:חזה|איבר מינ|ישבנ)|לשם גירוי",  # groped
    "הטרדה מינית": r"(?:הטרי?ד|הוטרד)(?:ה|תי)? (?:\S+ ){0,2}מינית",  # harassed
    "סחר בסם מסוכן": f"(?:מו?כר|סיפק|סחר){_NEAR}{_DRUG}",  # sold a drug
    "ייבוא או ייצוא של סם מסוכן": f"(?:ייבא|הברי?ח){_NEAR}{_DRUG}",  # imported one
    "גידול או ייצור של סם מסוכן": f"(?:גידל|מגדל|ייצר){_NEAR}{_DRUG}",  # grew one
    "החזקת סם מסוכן": f"(?:{_HELD}){_NEAR}{_DRUG}",  # held one
    "סחר בנשק": f"(?:מו?כר|סחר){_NEAR}{_WEAPON}",  # sold a weapon
    "נשיאה או הובלה של נשק": f"(?:נשא|הובי?ל|הסתובב){_NEAR}{_WEAPON}",  # carried one
    "החזקת נשק": f"(?:{_HELD}|הסתי?ר|החבי?א|הטמי[ןנ]){_NEAR}{_WEAPON}",  # held or hid one
    "ירי מנשק חם": "יר(?:ה|תה|ו|יתי|ינו)",  # fired
    "החזקת סכין": f"(?:{_HELD}|נשא|הסתובב){_NEAR}סכין",  # held a knife
    "פציעה": "נ?דקר|פצע",  # stabbed, wounded
    "תקיפה": "(?:הו)?תק[ףפ]|הי?כ(?:ה|תה|ו|יתי)|הרבי?[ץצ]|סטר|בעט|חנק|נגח",  # attacked, hit
    "איומים": "מ?איי[םמ]",  # threatened
    "סחיטה": "נ?סחט",  # extorted
    "חטיפה": "חט[ףפ](?:[הו]|תי)? את ה(?:ילד|קטי[ןנ]|מתלוננ?[ןת])",  # kidnapped
    "שוד": "נ?שדד",  # robbed
    "הצתה": "הצית|הצתי|הוצת|שילח אש",  # set fire
    "התפרצות": "(?:הת)?פר[ץצ](?:[הו]|תי|נו)? (?:הנאשמ?[םת] |לי |לנו )?(?:ל|אל)\\w*",  # broke into
    "גניבה": "נ?גנב|כייס",  # stole, picked a pocket
    "גניבה בידי עובד או מורשה": "מעל(?:ה|תי)? בכספי?ם?",  # embezzled
    "היזק בזדון": f"השחית|ניפ[ץצ]|ניקב{_NEAR}צמיגים?",  # vandalised, smashed, slashed tyres
    "קבלת דבר במרמה": "הונ(?:ה|תה|ו|יתי)|רימ(?:ה|תה|ו|יתי)|עק[ץצ]|במרמה",  # defrauded
    "זיוף": "זיי[ףפ]",  # forged
    "התחזות": "התחז(?:ה|תה|ו|יתי)",  # posed as
    "עבירות מס": "העל(?:י[םמ]|מ)(?:[הו]|תי)? (?:מס|מסים|הכנסות)",  # evaded tax
    "הלבנת הון": "הלבי[ןנ]|הלבנתי",  # laundered
    "שוחד": f"שיחד|(?:קיבל|לקח|נת[ןנ]|נתתי|שיל[םמ]){_NEAR}שוחד",  # bribed, took a bribe
    "הפקרה אחרי פגיעה": f"דרס{_NEAR}(?:ברח|נמלט)",  # ran over and fled
    "נהיגה בשכרות": f"(?:נהג|נוהג){_NEAR}(?:שיכור|שכרות|אלכוהול)",  # drove drunk
    "נהיגה בזמן פסילה": f"(?:נהג|נוהג){_NEAR}(?:פסול|פסילה|שלילה)",  # drove while banned
    "נהיגה ללא רישיון": f"(?:נהג|נוהג){_NEAR}(?:ללא|בלי) רי?שיון",  # drove unlicensed
    # entered without a permit
    "כניסה או שהייה שלא כדין": f"(?:שהה|שהיתי|נכנס){_NEAR}ישראל (?:שלא כדין|(?:ללא|בלי) (?:היתר|אישור))",
}
CRIME_NAMED = {crime.name: crime for crime in FAMILY_OF}
# "broke into a flat and stole": פרץ לדירה וגנב
DEED = re.compile(
    "(?<![א-ת])(?:ו?כ?ש|ו)?(?=" + "|".join(f"({verbs}){_PERSON}(?![א-ת])" for verbs in DEEDS.values()) + ")"
)


def told_deeds(text: str, end: int) -> Iterator[Mention]:
    crimes = [CRIME_NAMED[name] for name in DEEDS]
    for match in DEED.finditer(text, 0, end):
        crime = crimes[(match.lastindex or 0) - 1]
        yield Mention(match.start(), crime, FAMILY_OF[crime])
