"""A way to each thing that the game can show."""

from functools import partial

from game.progress.rush import MOST_HEAT, Run
from game.puzzle.kinds import id_of
from game.puzzle.kurodoku.original import original
from game.puzzle.model import Level, PuzzleSpec
from game.scenes import routes
from tests.ids import IMPOSSIBLE, SEVERAL, SOUND
from tests.review.games import eventful_game
from tests.scenes.daily import history
from tests.scenes.picture.visits import choosing_a_grid, confirming, doubting
from tests.scenes.player import Player, fresh_game, stocked_game
from tests.scenes.solving import solve_by_pointer, travelled

LARGEST = PuzzleSpec("renzoku", 9, Level.MEDIUM)
SLOW = PuzzleSpec("kurodoku", 6, Level.EASY)


def by_clicks(*names, start=None):
    def arrive():
        player = Player(fresh_game(start) if start else None)
        player.click(*names)
        player.wait(0.1)
        return player

    return arrive


def with_marks(*names):
    player = Player(fresh_game(LARGEST))
    player.tap(player.game.puzzle.givens.index(0))
    player.press("1")
    player.click("Pause", "Share", *names)
    player.wait(0.1)
    return player


def why():
    player = Player(fresh_game(LARGEST))
    while "Why?" not in player.buttons:
        player.press("h")
    player.press("w")
    return player


def dealing():
    player = Player()
    player.maker.held = True
    while player.at != "Dealing":
        player.manager.go(routes.Deal(SLOW))
    player.wait(1)
    return player


def kurodoku(*names, size=9):
    def arrive():
        player = Player(stocked_game(size, Level.MEDIUM))
        player.click(*names)
        return player

    return arrive


def the_original():
    player = Player()
    player.session.worker.held = True
    player.click("Play Kurodoku", "The original")
    return player


def kurodoku_victory():
    player = Player(stocked_game(9, Level.EASY))
    solve_by_pointer(player)
    player.wait(2)
    return player


def victory():
    player = Player(fresh_game(PuzzleSpec("renzoku", 4, Level.EASY)))
    player.finish_by_hints()
    return player


def end_of_a_chapter():
    player = travelled(7)
    player.click("Play the next")
    player.finish_by_hints()
    return player


def chapter_complete():
    player = end_of_a_chapter()
    player.press("return")
    player.wait(6)
    return player


def many_games(*names):
    def arrive():
        player = Player(stocked_game(9, Level.EASY))
        for size in [*range(4, 10), 5]:
            player.open(fresh_game(PuzzleSpec("renzoku", size, Level.MEDIUM)))
            player.press(*"h" * size)
        player.click("Back", "Games", *names)
        return player

    return arrive


def records():
    player = Player()
    for seed in range(12):
        player.open(fresh_game(PuzzleSpec("renzoku", 5, Level.EASY), seed))
        player.game.seconds = 300 - 15 * seed + 70 * (seed % 3)
        player.press(*"h" * (seed % 4 == 1))
        solve_by_pointer(player)
    player.click("Back", "Records")
    return player


def times():
    player = records()
    player.click("renzoku 5 easy")
    return player


def rush_fever():
    player = Player(routes.RushBoard(Run(score=123_456, boards=9, heat=MOST_HEAT)))
    player.wait(0.5)
    return player


def rush_last_board():
    player = rush_over()
    player.click("Last board")
    return player


def rush_over():
    player = Player(routes.RushBoard(Run(score=123_456, boards=3, seconds_left=0.1)))
    player.wait(4.5)
    return player


def every_button():
    player = Player(stocked_game(9, Level.MEDIUM))
    player.press("f", "b", "h", "h", "right", "shift+1")
    return player


def pasted(text):
    def arrive():
        player = Player()
        player.paste(text)
        return player

    return arrive


def workshop(*names):
    def arrive():
        player = Player(routes.Workshop())
        for name in names:
            player.click(name)
            player.wait(0.5)
        return player

    return arrive


def mending():
    player = pasted(IMPOSSIBLE)()
    player.click("Mend it")
    player.wait(0.5)
    return player


def reviewing(*names):
    def arrive():
        player = eventful_game(PuzzleSpec("renzoku", 5, Level.MEDIUM))
        for name in ("Review", *names):
            player.click(name)
            player.wait(0.1)
        return player

    return arrive


def solved_games():
    player = records()
    player.click("History")
    player.wait(1)
    return player


STOPS = {
    "review": reviewing(),
    "trying again": reviewing("Try it again"),
    "history": solved_games,
    "no history": by_clicks("Records", "History"),
    "menu": by_clicks(),
    "menu with a game": by_clicks("Back", start=LARGEST),
    "more": by_clicks("More"),
    "journey": by_clicks("Chapters"),
    "locked chapter": by_clicks("Chapters", "Chapter 12"),
    "first steps": by_clicks("Play the next"),
    "select": by_clicks("Play Renzoku"),
    "rules": by_clicks("How to play"),
    "controls": by_clicks("How to play", "Controls"),
    "techniques": by_clicks("How to play", "Techniques"),
    "tips": by_clicks("How to play", "Tips"),
    "dealing": dealing,
    "calendar": by_clicks("Daily"),
    "a regular's home": history.regular,
    "a regular's calendar": lambda: history.regular("Daily"),
    "solved daily": lambda: history.regular("Daily medium"),
    "missed day won": history.missed_day_won,
    "crown": history.crown,
    "earlier month": by_clicks("Daily", "Earlier"),
    "daily": by_clicks("Daily", "Today", "Start"),
    "daily face down": by_clicks("Daily", "Today"),
    "games": many_games(),
    "deleting": many_games("Delete 2"),
    "no records": by_clicks("Records"),
    "records": records,
    "times": times,
    "rush over": rush_over,
    "rush's last board": rush_last_board,
    "rush fever": rush_fever,
    "daily rush": by_clicks("Rush", "Daily Rush"),
    "rush": by_clicks("Rush"),
    "rushing": by_clicks("Rush", "Start"),
    "rush paused": by_clicks("Rush", "Start", "Pause"),
    "learn": by_clicks("Learn"),
    "learn kurodoku": by_clicks("Learn", "Kurodoku"),
    "lesson": by_clicks("Learn", "fork", "Answer"),
    "kurodoku lesson": by_clicks("Learn", "Kurodoku", "K8"),
    "workshop": workshop(),
    "copying": workshop("9×9", "Copy a puzzle"),
    "copying arrows": workshop("Kurodoku", "9×9", "Copy a puzzle"),
    "composing": workshop("Kurodoku", "Compose one"),
    "choosing clues": workshop("Compose one", "Random"),
    "composed": workshop("Compose one", "Random", "Medium"),
    "solve path": workshop("Compose one", "Random", "Medium", "solve-path", "Next step"),
    "solve path's end": workshop(
        "4×4", "Compose one", "Random", "Easy", "solve-path", "To the end"
    ),
    "share": workshop("4×4", "Compose one", "Random", "Easy", "Share"),
    "unsound": pasted(SEVERAL),
    "mending": mending,
    "share with marks": partial(with_marks, "My marks"),
    "print with marks": partial(with_marks, "Print", "6"),
    "picture saved": partial(with_marks, "Save a picture"),
    "print": by_clicks("Pause", "Share", "Print", "6", start=LARGEST),
    "printed": by_clicks("Pause", "Share", "Print", "Save as PDF", start=LARGEST),
    "list": pasted("\n".join([SOUND, SEVERAL, "5a:0,1,2,", id_of(original())] * 2)),
    "stuck": by_clicks("Stuck?"),
    "which grid": choosing_a_grid,
    "confirming": confirming,
    "doubting": doubting,
    "refusal": pasted("5ade#123"),
    "settings": by_clicks("More", "Settings"),
    "every button": every_button,
    "play": by_clicks("Hint", start=LARGEST),
    "why": why,
    "pause": by_clicks("Pause", start=LARGEST),
    "victory": victory,
    "end of a chapter": end_of_a_chapter,
    "chapter complete": chapter_complete,
    "select kurodoku": by_clicks("Play Kurodoku"),
    "kurodoku rules": kurodoku("Rules"),
    "kurodoku controls": kurodoku("Rules", "Controls"),
    "kurodoku techniques": kurodoku("Rules", "Techniques"),
    "kurodoku tips": kurodoku("Rules", "Tips"),
    "kurodoku": kurodoku(),
    "kurodoku hint": kurodoku("Hint"),
    "colours": kurodoku("More", "Colour", "3"),
    "kurodoku tool": kurodoku("Shade", size=6),
    "the original": the_original,
    "kurodoku victory": kurodoku_victory,
}
