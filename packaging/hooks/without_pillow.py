"""Run as the executable starts. reportlab imports Pillow, but uses it only for bitmaps.

Sheets have none, so an empty stand-in saves unpacking Pillow at every launch.
"""

import sys
from types import ModuleType

sys.modules.update({name: ModuleType(name) for name in ("PIL", "PIL.Image")})
