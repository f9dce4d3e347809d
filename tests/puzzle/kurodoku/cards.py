"""Holds each card of a Kurodoku hint to its evidence and to the solution."""

import re
from math import dist, isqrt

from game.puzzle.engine import wrong_marks
from game.puzzle.grid import digits_in
from game.puzzle.layers import SHADED, Layer
from game.puzzle.teaching.evidence import KEYS

NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4}
LONGEST_TAG = 10  # characters, about the width of a cell; "as renban: no twin" takes two
VAGUE = re.compile(r"earlier step|marks shown|digits left|would fail\b|[\[|\]]")
NEEDS_A_PICTURE = re.compile(r"\b(here|this cell|these cells|lit|shown|below)\b")


def check_cards(solution, marks, hint):
    assert hint.conclusion.startswith("So ") and set(hint.evidence.found) == set(hint.move)
    for card in (*hint.because, hint):
        evidence = card.evidence
        assert evidence.question.endswith("?") and evidence.answer.endswith("."), card.text
        assert 0 < len(evidence.points) <= len(KEYS), card.text
        assert evidence.cells <= card.cells
        assert not VAGUE.search(card.text) and not NEEDS_A_PICTURE.search(card.text), card.text
        assert all(way.evidence.points and way.cells for way in card.ways)
        assert "breaks a rule" not in " ".join(point.text for point in evidence.points)
        assert bool(evidence.supposition) == card.supposed
        tags = [tag for point in evidence.points for tag in point.tags]
        assert len({*tags}) == len(tags), card.text
        for point in evidence.points:
            for cells, text in point.tags:
                assert cells and all(len(part) <= LONGEST_TAG for part in text.split(": ")), point
            if other := re.match(r"It is a \w+: as a (\w+),", point.text):
                assert any(tag.text.startswith(f"as {other[1]}: ") for tag in point.tags), point
            if "would repeat the" in point.text and point.causes:
                assert point.ties or point.places or point.ghosts, point.text
            if any(mark.layer is Layer.DIGITS for mark in point.crossed):
                assert point.causes or point.ties or point.edges or point.places, point.text
            if "only way to more room" in point.text:
                assert (
                    point.causes == frozenset().union(*(tag.cells for tag in point.tags)) != set()
                )
        if not card.supposed:
            check_truth(solution, marks, card)
        check_pencilled_sizes(card)
        check_pencilled_digits(marks, card)


def check_truth(solution, marks, card):
    points = card.evidence.points
    assert not wrong_marks(marks.after(card.pencilled), solution)
    for layer, place, value in (mark for point in points for mark in point.crossed):
        assert solution[layer][place] != value, card.text
    assert not any(ds >> solution.digits[cell] & 1 for cell, ds in card.removes.items())
    crossed = {mark[1:] for point in points for mark in point.crossed if mark.layer is Layer.DIGITS}
    struck = {(cell, d) for cell, digits in card.removes.items() for d in digits_in(digits)}
    assert struck <= crossed, card.text
    assert all(ds >> solution.digits[cell] & 1 for cell, ds in card.keeps.items()), card.text
    for tag in (tag for point in points for tag in point.tags):
        check_tag(solution, *tag)
    if card.technique == "group shape":  # no group is drawn on a cell that the card crosses
        unshaded = {mark.place for mark in card.evidence.found if mark.value != SHADED}
        assert all(map(unshaded.isdisjoint, card.evidence.ghosts)), card.text
    if card.technique in ("group shape", "way out", "either twin") and card.evidence.ghosts:
        shaded = {cell for cell, mark in enumerate(solution.shading) if mark == SHADED}
        assert any(ghost <= shaded for ghost in card.evidence.ghosts), card.text


def check_tag(solution, cells, text):
    """A size or a role that is written on a group is the one that it has in the solution."""
    if has := re.fullmatch(r"has ([\d/–]+)", text):
        assert digits_named(has[1]) <= {solution.digits[cell] for cell in cells}
    if count := re.fullmatch(r"(\d) cells?", text):
        assert len(cells) == int(count[1])
    if room := re.fullmatch(r"(\d) of (\d)", text):
        assert len(cells) == int(room[1]) < int(room[2])
    if text.startswith("size") or text in ("renban", "whisper"):
        size = isqrt(len(solution.digits))
        for cell in cells:
            group = {cell}
            for _ in range(size):
                group |= {
                    other
                    for other, mark in enumerate(solution.shading)
                    for one in group
                    if mark == SHADED and dist(divmod(one, size), divmod(other, size)) == 1
                }
            digits = [solution.digits[one] for one in group]
            if text.startswith("size: not"):
                assert len(group) not in digits_named(text)
            elif text.startswith("size"):
                assert len(group) in digits_named(text)
            else:
                assert (max(digits) - min(digits) < len(group)) == (text == "renban")


def digits_named(words):
    runs = re.findall(r"(\d)(?:–(\d))?", words)
    return {digit for a, b in runs for digit in range(int(a), int(b or a) + 1)}


def check_pencilled_digits(marks, card):
    """Digits that are said to suit no renban or whisper are those shown in the ringed cells."""
    for point in card.evidence.points:
        if match := re.fullmatch(r"([\d/–]+) and ([\d/–]+) are too \D+", point.text):
            shown = [
                {marks.digits[cell]} - {0} or {*digits_in(card.keeps.get(cell, 0))}
                for cell in point.causes
            ]
            for words in match.groups():
                assert digits_named(words) in shown


def check_pencilled_sizes(card):
    """A size that a card rules out is crossed in the arrow, and never pencilled there."""
    for point in card.evidence.points:
        if (match := re.match(r"Not ([a-z, ]+) cells?:", point.text)) and ";" not in point.text:
            sizes = {NUMBERS[word] for word in re.findall(r"\w+", match[1]) if word != "or"}
            assert {mark.value for mark in point.crossed} in (sizes, set())
            for _, cell, size in point.crossed:
                assert size not in digits_in(card.keeps.get(cell, 0))
