"""One wording serves both the card, which has a picture, and the terminal, which has none.

Where the two differ, the wording holds a `varying` part.
"""

import re
from dataclasses import replace

from game.puzzle.teaching.evidence import Evidence
from game.puzzle.teaching.phrases import capitalized

MAX_WORDS = 12  # in a line of the card
_VARYING = re.compile(r"\[([^|]*)\|([^|]*)\|([^\]]*)\]")


def varying(card: str, terminal: str, stand_in: str = "") -> str:
    """A part of a wording. `stand_in` replaces a list on the card if the line is too long."""
    return f"[{card}|{terminal}|{stand_in}]"


def long_list(items: str, stand_in: str) -> str:
    """A list that the card and the terminal word alike, unless the card has no room for it."""
    return varying(items, items, stand_in)


def in_brief(wording: str) -> str:
    """The wording with each varying part as the card has it."""
    return _VARYING.sub(r"\1", wording)


def in_full(wording: str) -> str:
    """The wording with each varying part as the terminal has it."""
    return _VARYING.sub(r"\2", wording)


def for_terminal(wording: str) -> str:
    return capitalized(in_full(wording))


def for_card(wording: str) -> str:
    """The card's line. Its longest lists give way to their stand-ins until it is short enough."""
    lists = sorted((part for part in _VARYING.finditer(wording) if part[3]), key=_card_length)
    while lists and len(in_brief(wording).split()) > MAX_WORDS:
        longest = lists.pop()
        wording = wording.replace(longest[0], longest[3])
    return capitalized(in_brief(wording))


def captioned(evidence: Evidence) -> Evidence:
    """The evidence with each of its wordings as the card shows it."""
    return replace(
        evidence,
        question=for_card(evidence.question),
        points=tuple(replace(point, text=for_card(point.text)) for point in evidence.points),
        answer=for_card(evidence.answer),
    )


def spelled_out(evidence: Evidence, with_answer: bool = True) -> str:
    """The evidence as a text that stands alone. Call it before `captioned`."""
    lines = [evidence.question, *(point.text for point in evidence.points)]
    return " ".join(map(for_terminal, [*lines, evidence.answer] if with_answer else lines))


def _card_length(part: re.Match[str]) -> int:
    return len(part[1])
