"""Runs the current scene: passes it events and time, draws it, and follows its routes."""

from contextlib import suppress

import pygame

from game.scenes import routes
from game.scenes.common.save_status import SaveStatus
from game.scenes.common.transition import Transition
from game.scenes.exchange.sharing import dropped, paste
from game.scenes.opener import opener_after
from game.scenes.router import scene_for
from game.scenes.scene import Return, Scene
from game.scenes.session import Session
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.input import DIGITS, Action, Key, Phase, pointer_of
from game.ui.keyboard import Keyboard
from game.ui.layout import Screen
from game.ui.music import MusicPlayer
from game.ui.renderer import Renderer
from game.ui.route import Route
from game.ui.text_field import set_typing
from game.ui.toast import Toast


class Manager:
    scene: Scene

    def __init__(self, session: Session, first: Route) -> None:
        self.session = session
        self.running = True
        self.transition = Transition()
        self.music = MusicPlayer()
        self.toast = Toast(session.notices)
        self._save_status = SaveStatus(session)
        self._keyboard = Keyboard()
        self._renderer = Renderer()
        self._pixels = (0, 0)
        self._density = 1.0
        self._typing = False
        self._day = session.today()
        self._enter(first)

    def go(self, route: Route | None) -> None:
        """Leave the current scene for the one that the route leads to. None stays."""
        if route and self.running:
            self._keyboard.stop_repeating()
            self.scene.leave()
            self._enter(self._save_status.redirect(route, self.scene))
            if self.scene.fades_in and not self.session.settings.reduced_motion:
                self.transition.begin()

    def recover(self, where: str) -> None:
        """Replace a scene that has raised an error with a notice. `where` names the log."""
        with suppress(Exception):  # it is broken, and may fail again
            self.scene.leave()
        self._keyboard.stop_repeating()
        saved = "" if self.session.store.unsaved else "Your games are saved. "
        text = f"{saved}You can play on.\n\n{where}"
        folder = self.session.store.folder
        self._enter(routes.Notice("Something went wrong", text, routes.Home(), folder=folder))

    def resize(self, pixels: tuple[int, int], density: float = 1) -> None:
        """Adopt the window's size. `density` is the pixels per unit of pointer coordinates."""
        self._density = density
        if pixels != self._pixels:
            self._pixels = pixels
            self.session.screen = Screen.of(*pixels)
            self._renderer.invalidate()
            self.scene.refresh()

    def handle(self, event: pygame.Event) -> None:
        self.go(self._save_status.leave_taken_run(self.scene))
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):  # input skips the transition
            self.scene.needs_drawing |= self.transition.end()
        if (editor := self.scene.editor) and editor.handle(event):
            self.scene.refresh()
        elif event.type == pygame.QUIT:
            self.go(routes.Quit())
        elif event.type == pygame.KEYDOWN:
            if key := self._keyboard.press(event):
                self._on_key(key)
        elif event.type == pygame.KEYUP:
            self._keyboard.release(event)
            if digit := DIGITS.get(event.scancode):
                self.scene.on_digit_lifted(digit)
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self.session.focused = False
            self._keyboard.lose_focus()
            self.scene.on_focus_lost()
            self.scene.refresh()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self.session.focused = True
        elif event.type in (pygame.DROPFILE, pygame.DROPTEXT):
            self.go(dropped(event, self.scene.here(), self.scene.edits))
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._renderer.invalidate()
            self.scene.needs_drawing = True
        elif pointer := pointer_of(
            event, self._density / self.session.screen.scale, self._keyboard.modifiers
        ):
            self.go(self.scene.on_pointer(pointer))
            if pointer.phase is not Phase.MOVE:
                self.scene.refresh()

    def update(self, seconds: float) -> None:
        self.scene.needs_drawing |= self.transition.update(seconds)
        self.go(self._save_status.leave_taken_run(self.scene))
        self.session.worker.poll()
        self.session.dealer.poll()
        if key := self._keyboard.tick(seconds):
            self._on_key(key)
        if (today := self.session.today()) != self._day:
            self._day = today
            self.scene.refresh()
        self.go(self.scene.update(seconds))
        if self._typing != bool(self.scene.editor):
            self._typing = not self._typing
            set_typing(self._typing)
        speaker, layers = self.session.speaker, self.scene.music() * self.session.settings.music
        self.music.update(seconds, layers, speaker.volume)
        self._save_status.update(seconds, self.scene)
        self.go(self._recovery_notice())
        if self.scene.shows_toasts:
            self.scene.needs_drawing |= self.toast.update(seconds)

    def draw(self, surface: pygame.Surface) -> Canvas:
        scale, palette = self.session.screen.scale, self.session.palette
        canvas = Canvas(surface.size, scale, palette, last=self._renderer.shown)
        self.scene.draw(canvas)
        buttons = (one.area for one in self.scene.widgets if isinstance(one, Button))
        self.toast.find_room(canvas, self.session.screen, buttons)
        self.transition.draw(canvas)
        self._save_status.draw(canvas)
        self.toast.draw(canvas)
        self._renderer.show(canvas, surface)
        return canvas

    def _enter(self, route: Route) -> None:
        if isinstance(route, routes.Quit):
            self.running = False
        else:
            self.toast.clear()
            self.scene = scene_for(self.session, route)
            self.session.opener = opener_after(route, self.scene, self.session.opener)
            self.go(self.scene.update(0))

    def _recovery_notice(self) -> Route | None:
        """The card for the next repair of the saved games, once the scene can be interrupted."""
        session = self.session
        if session.recoveries and (here := self.scene.here()) == Return(self.scene):
            text = "\n\n".join(session.recoveries.pop(0))
            return routes.Notice("Your saved games", text, here, folder=session.store.folder)
        return None

    def _on_key(self, key: Key) -> None:
        if key.action is Action.MUTE:
            self.session.toggle_sound()
        elif key.action is Action.PASTE:
            self.go(paste(self.scene.here(), self.scene.edits))
        elif key.action is Action.FULL_SCREEN:
            self.session.toggle("full_screen")
        else:
            self.go(self.scene.on_key(key))
        self.scene.refresh()
