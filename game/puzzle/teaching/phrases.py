"""Helpers that build English phrases, for sentences about either puzzle."""

from collections.abc import Iterable

from game.puzzle.grid import Digits, digits_in

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def listed(items: Iterable[object], last: str = "and") -> str:
    """Join items as in a sentence: "1, 2 and 3"."""
    *others, final = map(str, items)
    return f"{', '.join(others)} {last} {final}" if others else final


def all_of(digits: Digits) -> str:
    """The digits joined by "and": "1, 2 and 3"."""
    return listed(digits_in(digits))


def one_of(digits: Digits) -> str:
    """The digits joined by "or": "1, 2 or 3"."""
    return listed(digits_in(digits), "or")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def a_digit(digit: int) -> str:
    return f"an {digit}" if digit == 8 else f"a {digit}"


def any_of(digits: Digits) -> str:
    """The digits joined by "or", with an article: "an 8 or 9"."""
    first, *others = digits_in(digits)
    return listed([a_digit(first), *others], "or")


def in_words(count: int) -> str:
    """A small count as a word, so that it is not mistaken for a digit of the puzzle."""
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def capitalized(line: str) -> str:
    """The line with a capital, unless it starts with the name of a cell."""
    return line if line[1:2].isdigit() else line[:1].upper() + line[1:]


def sentence(clause: str) -> str:
    return f"{capitalized(clause)}."
