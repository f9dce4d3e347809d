"""The state that all scenes share: the store, settings, workers and notices."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from random import Random
from typing import Any

from game.dealer import Dealer
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.assets import SoundPlayer
from game.ui.layout import LANDSCAPE, Screen
from game.ui.route import Route
from game.ui.theme import NIGHT, THEMES, Palette
from game.worker import Worker


@dataclass
class Session:
    store: Store
    speaker: SoundPlayer
    worker: Worker  # for what the player is waiting on
    maker: Worker  # for the dealer's long jobs
    notices: list[str]  # toasts that are waiting to be shown
    chance: Random = field(default_factory=Random)  # the one source of randomness
    screen: Screen = field(default_factory=lambda: Screen.of(*LANDSCAPE))
    opener: Route | None = None  # the screen from which games are being opened
    focused: bool = True
    today: Callable[[], date] = date.today
    # Repairs of the saved games, waiting to be shown: what happened, and where the files are.
    recoveries: list[tuple[str, str]] = field(default_factory=list)
    dealer: Dealer = field(init=False)
    settings: Settings = field(init=False)

    def __post_init__(self) -> None:
        self.dealer = Dealer(self.worker, self.maker, self.store.queue, self.chance)
        self._apply(self.store.settings.load())

    @property
    def palette(self) -> Palette:
        return THEMES.get(self.settings.theme, NIGHT)

    def change(self, **changes: Any) -> None:
        """Change settings, and save them."""
        self._apply(replace(self.settings, **changes))
        self.store.settings.save(self.settings, *changes)

    def toggle(self, setting: str) -> None:
        self.change(**{setting: not getattr(self.settings, setting)})

    def toggle_sound(self) -> None:
        self.toggle("muted")
        self.notices.append("Sound off" if self.settings.muted else "Sound on")

    def _apply(self, settings: Settings) -> None:
        self.settings = settings
        self.speaker.volume = 0 if settings.muted else settings.volume / 100
