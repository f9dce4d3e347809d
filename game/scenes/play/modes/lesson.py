"""A lesson: the player finds one move on each board, and every try gets an explanation."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from pygame import FRect

from game.board import notes
from game.board.state import Game
from game.progress.lesson_progress import LessonProgress
from game.puzzle.kinds import KINDS
from game.puzzle.layers import Layer
from game.puzzle.model import Level, Move
from game.puzzle.teaching.course import LESSONS, following, title_of
from game.puzzle.teaching.lesson import Exercise, Feedback, Outcome
from game.scenes import routes
from game.scenes.journey.chapter_card import route_to_puzzle, unfinished_lesson
from game.scenes.play.message import CardLink, Message, Tone
from game.scenes.play.modes.mode import Mode
from game.scenes.play.walkthrough import Walkthrough
from game.scenes.session import Session
from game.scenes.views.painter import BoardView
from game.ui import icons
from game.ui.buttons import Button, Look
from game.ui.input import Action
from game.ui.route import Route
from game.worker import Job, WorkerError

TOOLS = {Layer.SHADING: 1, Layer.EDGES: 2}  # the tool to start with, by the answer's layer
OUTCOME_TAGS = {Outcome.TRUE: "True", Outcome.OTHER: "Not quite", Outcome.WRONG: "Wrong"}
NOTES_ARE_ON = "A note is no answer: turn Notes off to write the digit."


class LessonMode(Mode):
    one_cell = True
    actions = ("notes",)

    def __init__(self, session: Session, route: routes.OpenLesson) -> None:
        self._route = route
        self._lesson = lesson = LESSONS[route.name]
        score = session.store.lessons.done().get(lesson.name, 0)
        self.progress = route.progress or LessonProgress.begin(lesson, score, session.chance)
        super().__init__(session, _game_of(self.progress))
        self._walkthrough = self._make_walkthrough()
        self._next_lesson = self._find_next_lesson()
        self._waiting = self._showing_clue = False
        self._next_exercise = self._request_next_exercise()
        if not self.progress.score or not lesson.endless:
            self._show_clue()

    def heading(self) -> tuple[str, str]:
        lesson, score = self._lesson, self.progress.score
        status = "done" if self._finished else f"{score} of {lesson.goal}"
        if lesson.endless and self._finished:
            status = f"practice · {score} solved"
        entry = self._route.journey_puzzle
        course = f"Chapter {entry.chapter.number} lesson" if entry else KINDS[lesson.kind].title
        return f"{course} · {status}", lesson.title

    def sky(self) -> int:
        entry = self._route.journey_puzzle
        return entry.chapter.sky if entry else super().sky()

    def back(self) -> Route:
        return self._route.back

    def buttons(self) -> list[Button]:
        button, answer = partial(Button, FRect(), stacked=True), bool(self.progress.answer)
        another = "Skip" if not answer else "Practise" if self._just_finished else "Next"
        if answer and not self._lesson.endless and self._finished:
            another = "Again"
        buttons = [
            button(
                "hint", "Hint", self._show_clue, icon=icons.BULB, shortcut=Action.HINT, dim=answer
            ),
            button("answer", "Answer", self._show_answer, icon=icons.QUESTION, dim=answer),
            button("another", another, self._ask_for_another, icon=icons.REDO),
            button("onward", self._next_label, self._next_route, icon=icons.NEXT),
        ]
        if not self._lesson.endless:  # a rule's exercise shows its clue from the start
            del buttons[0]
        return [
            replace(b, look=Look.PRIMARY) if b.id == self._default_button else b for b in buttons
        ]

    def message(self) -> Message:
        progress, feedback = self.progress, self.progress.feedback
        if self._waiting:
            return Message("Practice", "Looking for a fresh position…")
        if feedback is None or self._walkthrough is None:
            task = progress.exercise.clue.text if self._showing_clue else progress.exercise.question
            if self.game.noting and progress.exercise.answer.layer is Layer.DIGITS:
                task = NOTES_ARE_ON
            return Message("Lesson", self._lesson.idea, conclusion=task)
        if feedback.outcome is not Outcome.RIGHT:
            label = "Go on" if feedback.outcome is Outcome.TRUE else "Try again"
            again = CardLink("try-again", label, self._dismiss)
            tag = OUTCOME_TAGS[feedback.outcome]
            tone = Tone.CONFLICT if feedback.outcome is Outcome.WRONG else Tone.CALM
            message = Message(tag, feedback.reason.text, tone, links=(again,), default=again.id)
            return self._walkthrough.captioned(message)
        if step := self._walkthrough.step:
            return self._walkthrough.message(step)
        links = self._walkthrough.why_links
        tag = "The answer" if progress.revealed else "Right"
        praise = "Lesson complete!" if self._just_finished else ""
        tone = Tone.HINT if progress.revealed else Tone.SOLVED
        message = Message(tag, feedback.reason.text, tone, "", links, self._default_button)
        return self._walkthrough.captioned(replace(message, aside=praise))

    def light(self, view: BoardView[Any]) -> BoardView[Any]:
        if self._walkthrough:
            return self._walkthrough.light(view)
        return replace(view, reason=self.progress.exercise.clue) if self._showing_clue else view

    def tick(self, seconds: float) -> Route | None:
        if not self._waiting or not self._next_exercise.done:
            return None
        try:
            progress = self.progress.advanced_to(self._next_exercise.result())
        except WorkerError as error:
            self.session.notices.append(f"No new position this time. {error}")
            return replace(self._route, progress=self.progress)
        return replace(self._route, progress=progress)

    def close(self) -> bool:
        if self._walkthrough and self._walkthrough.step:
            self._walkthrough.close()
        elif self.progress.feedback and self.progress.feedback.outcome is not Outcome.RIGHT:
            self._dismiss()
        else:
            return False
        return True

    def allows(self, move: Move) -> bool:
        if not self._accepts_moves:
            return False
        feedback = self._judge(move)
        if feedback and feedback.outcome is Outcome.WRONG:
            self.session.speaker.play("conflict")
        return feedback is None or feedback.outcome is Outcome.RIGHT

    def changed(self, move: Move) -> None:
        # A mere note gets no feedback.
        if self.progress.feedback and self.progress.record_answer(move):
            self.session.store.lessons.add(self._lesson.name)
            self.session.speaker.play("victory" if self._just_finished else "line")

    def resume(self) -> None:
        self._next_exercise = self._request_next_exercise()

    def leave(self) -> None:
        self._next_exercise.abandon()

    @property
    def _accepts_moves(self) -> bool:
        return not (self.progress.answer or self._waiting)

    @property
    def _finished(self) -> bool:
        return self._lesson.is_finished_at(self.progress.score)

    @property
    def _just_finished(self) -> bool:
        has_scored = bool(self.progress.answer) and not self.progress.revealed
        return has_scored and self.progress.score == self._lesson.goal

    @property
    def _default_button(self) -> str | None:
        if not self.progress.answer:
            return None
        over = self._just_finished or (self._finished and not self._lesson.endless)
        return "onward" if over else "another"

    @property
    def _next_label(self) -> str:
        if self._next_lesson:
            return "Next idea"
        return f"Play {entry}" if (entry := self._route.journey_puzzle) else "All lessons"

    def _find_next_lesson(self) -> str | None:
        """The next lesson of the Journey chapter, if opened from one; else of the course."""
        if entry := self._route.journey_puzzle:
            return unfinished_lesson(self.session, entry.chapter, after=self._lesson.name)
        lesson = following(self._lesson)
        return lesson.name if lesson else None

    def _request_next_exercise(self) -> Job[Exercise]:
        """Start searching for the next exercise, while the player works on this one."""
        chance = Random(self.session.chance.getrandbits(64))
        return self.session.worker.submit(self._lesson.exercise, self.progress.number + 1, chance)

    def _ask_for_another(self) -> Route | None:
        self._waiting = True
        return self.tick(0)

    def _next_route(self) -> Route:
        if self._next_lesson:
            return replace(self._route, name=self._next_lesson, progress=None)
        entry = self._route.journey_puzzle
        return route_to_puzzle(entry) if entry else routes.Learn(self._lesson.kind)

    def _show_clue(self) -> None:
        answer = self.progress.exercise.answer
        if not self.progress.answer:
            self._dismiss()
            self._showing_clue = True
            if answer.layer not in TOOLS:  # with shading or a wall, the place is the answer
                self.game.selected = answer.place

    def _show_answer(self) -> None:
        move = (self.progress.exercise.answer,)
        if self._accepts_moves:
            self.game.selected = self.game.puzzle.cell_of(move[0])
            self._judge(move)
            self.progress.revealed = True
            self.changed(self.game.play(notes.with_auto_notes(self.game, move, notes.AutoNotes())))

    def _judge(self, move: Move) -> Feedback | None:
        self.progress.feedback = self.progress.exercise.judge(move)
        self._walkthrough = self._make_walkthrough()
        return self.progress.feedback

    def _dismiss(self) -> None:
        self.progress.feedback = self._walkthrough = None

    def _make_walkthrough(self) -> Walkthrough | None:
        exercise, feedback = self.progress.exercise, self.progress.feedback
        if feedback is None:
            return None
        before = exercise.puzzle.start.after(exercise.setup)
        reason, cell = feedback.reason, self.game.selected
        title = partial(title_of, self._lesson.kind)
        goal = f"Goal: {reason.evidence.question}" if reason.evidence else ""
        return Walkthrough(reason, feedback.because, before, cell, goal=goal, title_of=title)


def _game_of(progress: LessonProgress) -> Game:
    exercise = progress.exercise
    game = Game(exercise.puzzle, Level.EASY)
    game.play(exercise.setup)
    game.play(progress.answer)
    game.noting = exercise.answer.layer is Layer.NOTES
    game.tool = TOOLS.get(exercise.answer.layer, 0)
    return game
