"""Finds the puzzles in a text.

JSON is searched first, then each kind's formats in order. What one of them matches is overwritten
with CLAIMED, so no format needs to know another, and any of them may share a line.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from operator import attrgetter

from game.puzzle.formats.limits import MAX_PUZZLES
from game.puzzle.formats.text_match import CLAIMED, COMMENT_SIGN, TextMatch, line_end
from game.puzzle.kinds import KINDS
from game.reading import json_search, plain_text

MAX_DEPTH = 3  # of JSON inside the strings of other JSON
_COMMENT = re.compile(r"(?<!\S)(?://|#(?!\w))")  # "#word" is a hashtag
_COMMENT_AFTER_PUZZLE = re.compile(rf"(?<!\S){COMMENT_SIGN}")
_LINE_TEXT = re.compile(".+")


def find_puzzles(text: str, depth: int = 0) -> list[tuple[int, TextMatch]]:
    """The line number and match of each puzzle, in order. Stops early if there are too many."""
    text = plain_text.normalise(text)
    search_string = partial(find_puzzles, depth=depth + 1)
    documents = json_search.find(text, search_string) if depth < MAX_DEPTH else iter(())
    jsons = list(islice(documents, MAX_PUZZLES + 1))
    matches = [match for json in jsons for match in json.matches]
    outside_json = rest = _claim(plain_text.straighten_quotes(text), jsons)
    for kind in KINDS.values():
        for find in kind.formats:
            found = list(islice(find(rest), MAX_PUZZLES + 1))
            matches += found
            rest = _claim(rest, found)
    for json in jsons:
        # A break inside an object that a format has claimed is for that format to report.
        if json.error and rest[json.bracket] == outside_json[json.bracket]:
            matches.append(json.error)
    matches.sort(key=attrgetter("start"))
    if len(matches) <= MAX_PUZZLES:  # otherwise the search was cut off, and must be refused
        matches = list(_outside_comments(outside_json, matches))
    return list(_with_line_numbers(outside_json, matches))


def _claim(text: str, spans: Sequence[TextMatch | json_search.JsonMatch]) -> str:
    """Overwrite the spans with CLAIMED, except their line ends. They must be in order."""
    pieces, end = [], 0
    for span in spans:
        start = max(end, span.start)
        pieces.append(text[end:start])
        end = max(start, span.end)
        pieces.append(_LINE_TEXT.sub(lambda line: CLAIMED * len(line[0]), text[start:end]))
    return "".join([*pieces, text[end:]])


def _outside_comments(text: str, matches: Iterable[TextMatch]) -> Iterator[TextMatch]:
    """Leave out each match that begins after a comment sign on its line."""
    previous_start = previous_end = comment_end = 0
    for match in matches:
        if match.start < comment_end:
            continue
        position = previous_end if previous_end <= match.start else previous_start
        line_start = text.rfind("\n", position, match.start)
        sign = _COMMENT_AFTER_PUZZLE if line_start < previous_end else _COMMENT
        if sign.search(text, max(position, line_start), match.start + 1):
            comment_end = line_end(text, match.start)
        else:
            previous_start, previous_end = match.start, match.end
            yield match


def _with_line_numbers(text: str, matches: Iterable[TextMatch]) -> Iterator[tuple[int, TextMatch]]:
    line = position = 0
    for match in matches:
        line += text.count("\n", position, match.start)
        position = match.start
        yield line, match
