"""Replaces Pillow with an empty module, so that the executable need not hold and unpack it.

reportlab imports Pillow but uses it only for bitmaps, and our PDFs have none.
"""

import sys
from types import ModuleType

sys.modules.update({name: ModuleType(name) for name in ("PIL", "PIL.Image")})
