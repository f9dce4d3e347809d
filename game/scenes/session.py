"""What outlives a scene."""

from dataclasses import dataclass, field

from game.assets import Speaker
from game.board.state import Game
from game.dealer import Dealer
from game.scenes.layout import LANDSCAPE, Screen
from game.theme import LIGHT, Palette
from game.worker import Worker


@dataclass
class Session:
    speaker: Speaker
    worker: Worker  # for what the player is waiting on
    dealer: Dealer
    screen: Screen = field(default_factory=lambda: Screen.of(*LANDSCAPE))
    palette: Palette = LIGHT
    focused: bool = True
    game: Game | None = None
    notices: list[str] = field(default_factory=list)

    def toggle_sound(self) -> None:
        self.speaker.muted = not self.speaker.muted
        self.notices.append("Sound off" if self.speaker.muted else "Sound on")
