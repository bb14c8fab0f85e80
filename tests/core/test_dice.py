from collections import Counter
from fractions import Fraction

from starhex._core.dice import Dice, chances, percent


def rolls(dice, count=30):
    return [dice.roll(10) for _ in range(count)]


def test_a_seed_fixes_the_dice_and_no_seed_does_not():
    assert rolls(Dice.seeded(7)) == rolls(Dice.seeded(7)) != rolls(Dice.seeded(8))
    assert Dice.seeded(None).key != Dice.seeded(None).key
    assert len(Dice.seeded(None).key) == 32


def test_every_face_comes_up_about_equally():
    counts = Counter(rolls(Dice.seeded(1), 20_000))
    assert sorted(counts) == list(range(1, 11))
    assert sum((count - 2000) ** 2 / 2000 for count in counts.values()) < 27.9  # chi-squared, 0.1%


def test_every_order_of_a_shuffle_comes_up_about_equally():
    dice = Dice.seeded(2)
    counts = Counter("".join(dice.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5


def test_chances_are_exact():
    assert chances([6, 6], sum)[7] == Fraction(1, 6)


def test_a_percentage_never_rounds_to_a_certainty():
    shown = [percent(Fraction(n, 1000)) for n in (0, 1, 500, 999, 1000)]
    assert shown == ["0%", "<1%", "50%", ">99%", "100%"]
