"""Picks JSON objects out of lines of text. A broken one must not swallow those after it."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

_OPENING = re.compile(r"""^\s*\{(?=\s*\})|\{(?=\s*(?:["']|\w{1,20}\s?:|$))""")
_TOKEN = re.compile(r'"[^"\n]{0,80}"|[{}]')
# "#" begins a comment, unless it numbers what follows.
_COMMENT = re.compile(r"(?:^|\s)(?://|#(?![0-9]{1,6}\W{0,3}$))")
_KEY = re.compile(r'"(?:puzzle|solution|arrows)"\s*:$', re.IGNORECASE)  # these hold objects
_CURLY_QUOTES = str.maketrans("\u201c\u201d\u201e", '"""')


class Passage(NamedTuple):
    line: int  # where it begins, counted from 1
    text: str
    is_json: bool  # if not, it is a whole line


@dataclass
class _Object:
    line: int
    text: str = ""
    depth: int = 0

    def take(self, line: str, start: int, longest: int) -> int:
        """Add the line from `start` up to the closing brace, if any. Returns where it stopped."""
        end = len(line)
        for token in _TOKEN.finditer(line, start, start + longest + 1):
            self.depth += (token[0] == "{") - (token[0] == "}")
            if not self.depth:
                end = token.end()
                break
        self.text += line[start:end]
        return end

    def passage(self) -> Passage:
        # A spreadsheet doubles the quotes in a cell.
        doubled = self.text.startswith('{""')
        return Passage(self.line, self.text.replace('""', '"') if doubled else self.text, True)


def passages(
    lines: Iterable[str], longest: int, stands_alone: Callable[[str], object]
) -> Iterator[Passage]:
    """Each object, and each line outside them.

    An object that is never closed ends once it is longer than `longest`, at the next object, or
    at a line that `stands_alone`.
    """
    current = None
    for number, line in enumerate(lines, 1):
        if current is None and "{" not in line:
            yield Passage(number, line, False)
            continue
        plain, position = line.translate(_CURLY_QUOTES), 0
        if current and _COMMENT.match(plain.lstrip()):
            plain = "\n"
        elif current and (_begins_another(current, plain) or stands_alone(line)):
            yield current.passage()
            current = None
        while position < len(plain):
            if current is None:
                if (start := _next_opening(plain, position)) is None:
                    break
                current, position = _Object(number), start
            position = current.take(plain, position, longest)
            if not current.depth or len(current.text) > longest:
                yield current.passage()
                current = None
        if not position:
            yield Passage(number, line, False)
    if current:
        yield current.passage()


def _next_opening(line: str, position: int) -> int | None:
    opening = _OPENING.search(line, position)
    if opening is None or _COMMENT.search(line[position : opening.start()]):
        return None
    return opening.end() - 1


def _begins_another(current: _Object, line: str) -> bool:
    """Whether the line's first brace opens something that is not the value of a key."""
    start = _next_opening(line, 0)
    return start is not None and not _KEY.search((current.text + line[:start]).rstrip()[-40:])
