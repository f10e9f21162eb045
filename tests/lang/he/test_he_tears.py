"""Foreign signs beside a penalty. The items are invented."""

import pytest

from lawpipes.lang.he.tears import tear_doubts


@pytest.mark.parametrize(
    ("item", "is_torn"),
    [
        ("מאסר למשך <DATE_TIME> על תנאי.", True),
        ("קנס בסך ███ ₪.", True),
        ("8 חודשי מאסר בפועל.\nמסוג פשע.", True),
        ("א. 6. 5 שנות מאסר.", True),
        ("00 חודשי מאסר בפועל.", True),
        ("קנס בסך 2,000 ₪, עד השעה 08:00.", False),
        ('פיצוי לנועה (ת"ז xxxxxxxxx) בסך 900 ₪.', False),
        ("הקנס ישולם באתר www.example.org.", False),
    ],
)
def test_a_sign_beside_a_penalty(item, is_torn):
    assert bool(tear_doubts(item, 0, len(item))) == is_torn
