"""What scrapers, databases, editors, mail and other programs put around a text and into it."""

import base64
import csv
import html
import io
import json
import pprint
import quopri
import re
import urllib.parse
from itertools import count
from xml.sax.saxutils import quoteattr

from benchmarks.damages.cases import QUANTITY, Case, Damage, folded, in_hebrew

WEB_PAGE = {
    "he": (
        "דף הבית | חיפוש | התחברות\nשתפו: פייסבוק\n",
        "\nכל הזכויות שמורות 2024 ©\nמנוי ל-12 חודשים: 300 ₪",
    ),
    "ja": ("ホーム > 判例検索 > 詳細\nログイン\n", "\n前のページへ戻る\n年間購読料３万円 © 2024"),
    "zh": ("首页 > 文书检索 > 正文\n登录 注册\n", "\n上一篇 下一篇\n会员一年300元 © 2024"),
    "zh_tw": ("首頁 > 裁判書查詢\n登入\n", "\n回上一頁\n會員一年300元 © 2024"),
}


SUMMARY = {
    "he": "**סיכום:** בית המשפט גזר על הנאשם 7 חודשי מאסר בפועל וקנס בסך 1,700 ₪.",
    "ja": "**要約:** 被告人を懲役７年に処する。",
    "zh": "**摘要：**被告人被判处有期徒刑七年，并处罚金一千七百元。",
    "zh_tw": "**摘要：**被告處有期徒刑柒年。",
}
TRANSLATION = "The court sentenced the defendant to 12 months and a fine of 5,000."
CITATIONS = ("", "", "", "【4:0†source】", "[cite: 12]", " :contentReference[a:3]{index=3}")


def _markdown(case: Case) -> str:
    lines = case.around_quantities("**{}**".format).split("\n")
    return "\n\n".join(f"## {line.strip()}" if 0 < len(line.strip()) < 9 else line for line in lines)


def _paragraphs(text: str) -> str:
    return "".join(f'<p class="a" style="margin:0 4px">{line}</p>' for line in text.split("\n"))


def _escaped(case: Case) -> str:
    return html.escape(case.text).replace(" ", "&nbsp;").replace("\u3000", "&#12288;").replace("×", "&times;")


def _csv_rows(case: Case) -> str:
    table = io.StringIO()
    csv.writer(table).writerows(enumerate(case.lines if case.lang == "he" else case.wrapped()))
    return table.getvalue()


def _latex(case: Case) -> str:
    body = case.around_quantities("\\textbf{{{}}}".format).replace("%", "\\%").replace("\n", "\\\\\n")
    return f"\\documentclass{{article}}\n\\begin{{document}}\n{body}\n\\end{{document}}"


def _empty_columns(case: Case) -> str:
    table = io.StringIO()
    csv.writer(table).writerows([line, "", "", ""] for line in case.paragraphs)
    return table.getvalue()


def _subtitles(case: Case) -> str:
    times = "00:{0:02}:{1:02},000 --> 00:{0:02}:{1:02},900".format
    return "\n".join(f"{n}\n{times(*divmod(n % 3600, 60))}\n{x}\n" for n, x in enumerate(case.wrapped(), 1))


def _comparison(case: Case) -> str:
    """The old version had other numbers in some paragraphs."""
    rows = (
        f"-{QUANTITY.sub('7', row)}\n+{row}" if case.random.random() < 0.15 else f" {row}"
        for row in case.paragraphs
    )
    return "--- a/case.txt\n+++ b/case.txt\n@@ -1,40 +1,40 @@\n" + "\n".join(rows)


PROGRAMS: dict[str, Damage] = {
    "RTF remnants": lambda c: c.text.replace("\n", "\\par\n").replace("\t", "\\tab "),
    "subtitles": _subtitles,
    "comparison of versions": _comparison,
    "translation tool's tags": lambda c: c.around_quantities(
        c.random.choice(["{{1}}{}{{2}}", "{{1>{}<1}}", "[1}}{}{{2]", "⟦1⟧{}⟦/1⟧"]).format
    ),
    "marked line cuts": lambda c: c.random.choice(["=\n", "¬\n"]).join(folded([c.text], 70)),
    "letters for bullets": lambda c: c.random.choice(["\nl\t", "\no\t", "\nØ\t"]).join(c.paragraphs),
    "HTML": lambda c: f"<html><head><style>p{{top:1px}}</style></head>{_paragraphs(html.escape(c.text))}",
    "<br>": lambda c: c.random.choice(("<br>", "<br/>", "<BR>\n")).join(c.wrapped()),
    "inline tags": lambda c: c.around_quantities('<span lang="x"><b>{}</b></span>'.format),
    "struck markup": lambda c: c.around_quantities("<del>7</del><ins>{}</ins>".format),
    "entities": _escaped,
    "numeric entities": lambda c: c.text.encode("ascii", "xmlcharrefreplace").decode(),
    "escaped twice": lambda c: html.escape(_paragraphs(_escaped(c))),
    "literal \\n": lambda c: "\\n".join(c.wrapped()),
    "JSON escapes": lambda c: json.dumps(c.text),
    "printed bytes": lambda c: repr(c.text.encode()),
    "percent codes": lambda c: urllib.parse.quote(c.text),
    "quoted-printable": lambda c: quopri.encodestring(c.text.encode()).decode(),
    "spreadsheet cell": lambda c: '"{}"'.format(c.text.replace('"', '""').replace("\n", "_x000D_\n")),
    "Markdown": _markdown,
    "quoted mail": lambda c: "\n".join(f"> > {line}" for line in c.wrapped()),
    "web page around": lambda c: c.text.join(WEB_PAGE[c.lang]),
    "CSV rows": _csv_rows,
    "SQL dump": lambda c: c.text.replace("'", "''").replace('"', '\\"').replace("\n", "\\r\\n"),
    "bars for line breaks": lambda c: " | ".join(c.lines),
    "search highlights": lambda c: c.around_penalties("【{}】", "[[{}]]", "«{}»", "__{}__"),
    "Word's fields": lambda c: c.around_penalties('\x13 HYPERLINK "https://example.org/36" \x14{}\x15'),
    "addresses of links": lambda c: c.around_penalties("{} <https://example.org/term?id=36>"),
    "tokenized": lambda c: " ".join(re.findall(r"\w+|\S" if c.lang == "he" else r"\d+|\w\w?|\S", c.text)),
    "codes for line breaks": lambda c: c.random.choice(("^p", "[br]", "/n", "n")).join(c.lines),
    "codes for spaces": in_hebrew(lambda c: c.text.replace(" ", c.random.choice(("+", "_", "%20")))),
    "numbers as formulas": lambda c: re.sub(r"\d[\d,]*", r"$\g<0>$", c.text),
    "labelled lines": lambda c: "\n".join(
        map(c.random.choice(("case_12.txt:{}:{}", "[{}] {}", "L{}: {}")).format, count(1), c.wrapped())
    ),
    "list of lines": lambda c: repr(c.wrapped()),
    "JSON record": lambda c: json.dumps({"id": 7, "text": c.text, "year": 2020}, ensure_ascii=False),
    "bulleted lines": lambda c: "\n".join(f"- {line}" for line in c.lines),
    "table rows": lambda c: "\n".join(f"| {row} | {line} |" for row, line in enumerate(c.lines, 1)),
    "lines numbered with points": lambda c: "\n".join(
        f"{row}. {line}" for row, line in enumerate(c.wrapped(), 1)
    ),
    "LaTeX": _latex,
    "wiki markup": lambda c: c.around_penalties(
        "[[Code 36|{}]]", "{}<ref>36, 2 years</ref>", "{}{{{{cite|12}}}}"
    ),
    "tracked changes": lambda c: c.around_quantities(
        c.random.choice(("[-7-]{{+{}+}}", "{{--7--}}{{++{}++}}")).format
    ),
    "unknown inline tags": lambda c: c.around_quantities('<num value="7">{}</num>'.format),
    "XML attributes": lambda c: "".join(f'<line n="7" content={quoteattr(line)}/>' for line in c.wrapped()),
    "JSON segments": lambda c: json.dumps(
        [{"page": 7, "text": text} for text in c.paragraphs], ensure_ascii=False, indent=2
    ),
    "printed tuples": lambda c: repr([(7, line, 0.98) for line in c.wrapped()]),
    "pretty-printed string": lambda c: pprint.pformat(c.text),
    "empty columns": _empty_columns,
    "log lines": lambda c: c.each_line("2024-03-12 10:15:{n:02} INFO {line}", "4471\t7\t{n}\t{line}"),
    "comment marks": lambda c: c.each_line("# {line}", "// {line}", "+{line}", "; {line}"),
    "framed lines": lambda c: c.each_line("│ {line:<60} │", "    | {line:<100}+"),
    "assistant's citations": lambda c: re.sub(
        r"[.。，、](?!\d)", lambda m: c.random.choice(CITATIONS) + m[0], c.text
    ),
    "summary appended": lambda c: f"{c.text}\n\n---\n{SUMMARY[c.lang]}",
    "translation between": lambda c: "".join(f"{text}\n{TRANSLATION}\n" for text in c.paragraphs),
    "pictures' places": lambda c: c.between_lines(
        lambda _: c.random.choice(("![](p12.png)", "[图片]")), 0.06
    ),
    "part-of-speech tags": lambda c: "/v ".join(
        re.findall(r"\S+" if c.lang == "he" else r"\d+|\w\w?|\S", c.text)
    ),
    "hidden digits": lambda c: c.around_quantities('{}<span style="font-size:0">7</span>'.format),
    "commas for line breaks": lambda c: c.random.choice(",;").join(c.wrapped()),
    "penalty words on own lines": lambda c: c.around_penalties("\n{}\n"),
    "sentence tags": lambda c: " ".join(f"<s> {text} </s>" for text in c.paragraphs),
    "word pieces": lambda c: " ".join(
        f"▁{word[:3]} {word[3:]}".strip() for word in c.text.replace("\n", " ").split(" ") if word
    ),
    "paired codes": lambda c: c.around_penalties("[[HL]]{}[[/HL]]", "[mark]{}[/mark]"),
    "excerpt above": lambda c: f"...{' '.join(c.text[c.random.randrange(80) :][:160].split())}...\n{c.text}",
    "opening as a field": lambda c: json.dumps({"lead": c.text[:40], "text": c.text}, ensure_ascii=False),
    "tight bars": lambda c: "|".join(c.paragraphs),
    "quoted mail in one line": lambda c: " ".join(f"> {line}" for line in c.wrapped()),
    "scanner's confidences": lambda c: "\n".join(f"{x}\t{c.random.random():.3f}" for x in c.wrapped()),
    "semicolons for commas": lambda c: c.text.replace(",", ";").replace("，", "；"),
    "Base64": lambda c: base64.encodebytes(c.text.encode()).decode(),
}
