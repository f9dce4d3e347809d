"""Speed and memory, measured against the project's targets."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
