import json
from dataclasses import replace

import pytest

from lawpipes.analysis.corrections import read_corrections, read_gold
from lawpipes.grounds import Evidence, Grounds
from lawpipes.records import CourtCase, Punishment
from lawpipes.results import text_id_of
from tests.analysis.invented import defendant, result, write_lines

TEXT = "a fine of 500"
FINED = defendant(0, fine=500, punishments=[Punishment("fine", 500, "ILS", 2, 13)])


def line(*defendants, **changes):
    return {
        "format_version": 1,
        "text_id": text_id_of(TEXT),
        "source": "old name",
        "language": "he",
        "verdict": "corrected",
        "defendants": [each.to_dict() for each in defendants],
        "text": TEXT,
    } | changes


def dated(time="2024-01-01T10:00:00.000Z", *defendants, **changes):
    return line(*defendants, **({"format_version": 2, "reviewed_at": time, "case": {}} | changes))


def test_the_newest_review_wins_whatever_the_order_of_the_files(tmp_path):
    newest = dated("2024-01-01T10:00:00Z", defendant(fine=None), case={"region": "North"})
    path = write_lines(tmp_path / "c.jsonl", newest, dated("2024-01-01T11:00:00+02:00"), line(FINED))
    fixed = read_corrections(path).apply(result("a", text=TEXT, no_punishment_reason="civil"))
    assert (fixed.defendants, fixed.case) == ([defendant(fine=None)], CourtCase(region="North"))
    assert (fixed.reviewed_at, fixed.no_punishment_reason) == ("2024-01-01T10:00:00.000Z", None)


def having(amount, person):
    return replace(person, grounds=Grounds(amount=amount))


@pytest.mark.parametrize(
    ("reviewed", "read", "amounts"),
    [
        ([defendant(3, name="Renamed")], [defendant()], [0]),
        ([defendant(name="B"), defendant(name="C")], [defendant(name="A"), defendant(name="B")], [1, None]),
        ([FINED], [defendant(), FINED], [1]),
        ([FINED], [FINED, FINED], [None]),
    ],
)
def test_format_1_leaves_the_case_and_each_persons_grounds_as_they_are_read(
    tmp_path, reviewed, read, amounts
):
    ours = result("a", *(having(n, person) for n, person in enumerate(read)), text=TEXT, court="Upper")
    fixed = read_corrections(write_lines(tmp_path / "c.jsonl", line(*reviewed))).apply(ours)
    assert fixed.defendants == list(map(having, amounts, reviewed))
    assert fixed.case == ours.case


def test_a_correction_follows_its_text_into_another_layout(tmp_path):
    person = replace(FINED, grounds=Grounds(evidence=[Evidence("amount", 9, 13)]))
    corrections = read_corrections(write_lines(tmp_path / "c.jsonl", dated("2024-01-01", person)))
    assert corrections.apply(result("a", text="a fine of 5.00")).review is None
    text = "\u200f\n a  fine,\nof 500."
    fixed = corrections.apply(result("a", text=text))
    (amount,) = fixed.defendants[0].grounds.evidence
    assert (fixed.evidence, text[amount.start : amount.end], corrections.unused) == (
        [["fine, of 500"]],
        "500",
        [],
    )


def test_a_correction_follows_the_text_and_not_the_file_name(tmp_path):
    corrections = read_corrections(write_lines(tmp_path / "c.jsonl", line(FINED)))
    other = result("old name", defendant(), text=TEXT + ".0")
    assert corrections.apply(other) is other
    assert corrections.unused == ["old name"]

    fixed = corrections.apply(result("new name", text=TEXT, status="unread", message="no order"))
    assert (fixed.status, fixed.message, fixed.review, fixed.flagged) == ("ok", None, "corrected", False)
    assert (fixed.defendants, fixed.evidence) == ([FINED], [["fine of 500"]])
    assert corrections.unused == []


def test_the_last_file_wins_and_may_remove_every_defendant(tmp_path):
    paths = write_lines(tmp_path / "1.jsonl", line(FINED)), write_lines(tmp_path / "2.jsonl", line())
    fixed = read_corrections(*paths).apply(result("a", defendant(), text=TEXT))
    assert (fixed.status, fixed.defendants) == ("no_punishment", [])


def test_gold_carries_its_text(tmp_path):
    path = write_lines(tmp_path / "c.jsonl", line(FINED))
    assert read_gold(path, lang="he") == [{"id": "old name", "text": TEXT, "defendants": [FINED.to_dict()]}]
    assert read_gold(path, lang="ja") == []


def test_a_correction_without_its_text_applies_but_is_no_gold(tmp_path):
    path = write_lines(tmp_path / "c.jsonl", line(FINED, text=None))
    assert read_corrections(path).apply(result("a", text=TEXT)).defendants == [FINED]
    with pytest.raises(ValueError, match="has no text"):
        read_gold(path)


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (line(format_version=3), "format 1 and 2, not 3"),
        (line(format_version=2), "reviewed_at"),
        (dated("yesterday"), "yesterday"),
        (dated(case={"date": "2020-13-01"}), "month"),
        (dated(case={"judges": "one"}), "judges a list"),
        (dated(no_punishment_reason="pity"), "pity"),
        (line(defendant(grounds=Grounds(ranges=[[1]]))), "low, high"),
        (line(defendant(grounds=Grounds(amount="9"))), "amount"),
        (line(defendant(grounds=Grounds(factors=["remorse"]))), "remorse"),
        ({"id": 1, "defendants": []}, "format_version"),
        ([], "not a valid correction"),
        (line(text="another text"), "does not match"),
        (line(text_id=""), "text_id"),
        (line(verdict="maybe"), "verdict"),
        (line(defendants={}), "must be a list"),
        (line(defendants=[{"prison_months": 3}]), "total_months"),
        (line(defendants=[FINED.to_dict() | {"fyne": 3}]), "fyne"),
        (line(defendant(-1)), "prison_months"),
        (line(defendant(float("inf"))), "prison_months"),
        (line(defendant(fine="500")), "fine"),
        (line(defendant(suspended_months=[True])), "suspended_months"),
        (line(defendant(service_work="no")), "service_work"),
        (line(defendant(life=True)), "null for life"),
        (line(defendant(punishments=[Punishment("fine", 1, "ILS", 0, 1.5)])), "evidence"),
    ],
)
def test_a_bad_line_is_refused_by_number(tmp_path, bad, message):
    with pytest.raises(ValueError, match=f"c.jsonl, line 2: .*{message}"):
        read_corrections(write_lines(tmp_path / "c.jsonl", line(), bad))


def test_a_file_survives_an_editor_but_not_a_failed_download(tmp_path):
    path = tmp_path / "corrections.jsonl"
    line = {"format_version": 1, "text_id": "0", "verdict": "corrected", "defendants": []}
    path.write_text(json.dumps(line, indent=2), encoding="utf-16")
    assert list(read_corrections(path).by_text_id) == ["0"]
    path.write_text("")
    with pytest.raises(ValueError, match="holds no corrections"):
        read_corrections(path)
