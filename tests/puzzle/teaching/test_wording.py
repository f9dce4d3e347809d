"""One wording gives the card's line and the terminal's sentence."""

from game.puzzle.teaching.evidence import Evidence, Point
from game.puzzle.teaching.wording import captioned, for_card, spelled_out, varying


def test_only_the_terminal_names_the_cells():
    point = Point(f"Not beside {varying('a 3', 'the 3 in r1c1')}.")
    evidence = Evidence(question="Where?", points=(point,), answer="Here.")
    assert captioned(evidence).points[0].text == "Not beside a 3."
    assert spelled_out(evidence) == "Where? Not beside the 3 in r1c1. Here."
    assert spelled_out(evidence, with_answer=False) == "Where? Not beside the 3 in r1c1."


def test_the_longest_list_gives_way_only_in_a_line_that_is_too_long():
    few, many = varying("3 and 5", "", "these"), varying("1, 2, 4, 6, 7 and 8", "", "the rest")
    assert for_card(f"Rule out {many}.") == "Rule out 1, 2, 4, 6, 7 and 8."
    assert for_card(f"Dots from {few} rule out {many}.") == "Dots from 3 and 5 rule out the rest."
