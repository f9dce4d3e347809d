# PyInstaller's recipe for dist/Renzoku. Run it with `python3 run.py build`.
#
# One file is unpacked whole at every launch, so whatever is left out here shortens the start.

import runpy
import subprocess
import sys
import sysconfig
from importlib.metadata import files
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

NAME = "Renzoku"
HERE = Path(CONF["specpath"])
ROOT = HERE.parent
WORK, DIST = Path(CONF["workpath"]), Path(CONF["distpath"])

UNUSED_MODULES = """
    numpy OpenGL setuptools pkg_resources
    PIL._avif PIL._imagingcms PIL._imagingtk PIL.AvifImagePlugin PIL.ImageCms
    PIL.ImageQt PIL.ImageShow PIL.ImageTk
    pygame._debug pygame._sdl2 pygame.ftfont pygame.freetype pygame._freetype pygame.imageext
    pygame.sndarray pygame.surfarray
    reportlab.graphics reportlab.platypus tqdm.notebook
    ssl _ssl _hashlib lzma _lzma _zstd _decimal _uuid readline tkinter
    asyncio doctest ftplib http pdb pydoc unittest urllib.request xml xmlrpc pyexpat
"""
UNUSED_FILES = (
    "freesansbold.ttf",
    # Every Linux desktop has these, and an older copy here would break its graphics drivers.
    "libstdc++.so",
    "libgcc_s.so",
    "libz.so",
)
# These carry their licences with them. The rest are kept in licences/.
LICENSED_PACKAGES = """
    pillow reportlab platformdirs tqdm chardet charset-normalizer py-lzstring pyinstaller
"""


def game_data():
    """The assets, and each file in the package that is not code."""
    yield from ((ROOT / name, name) for name in ("fonts", "sounds"))
    for file in (ROOT / "game").rglob("*"):
        if file.is_file() and file.suffix not in (".py", ".pyc"):
            yield file, file.parent.relative_to(ROOT)


def licences():
    """Pairs of a title and a text."""
    yield NAME, (ROOT / "LICENSE").read_text("utf-8")
    yield "Inter and Fredoka", (ROOT / "fonts/OFL.txt").read_text("utf-8")
    yield "MNIST", (ROOT / "game/reading/picture/WEIGHTS-LICENCE.txt").read_text("utf-8")
    yield "Python", python_licence()
    for package in LICENSED_PACKAGES.split():
        texts = [file for file in files(package) if file.match("*.dist-info/licenses/*")]
        assert texts, f"{package} no longer carries its licence"
        yield package, "\n\n".join(file.read_text("utf-8") for file in texts)
    for file in sorted(HERE.glob("licences/*.txt")):
        yield file.stem, file.read_text("utf-8")


def python_licence():
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return min(Path(folder).glob("LICENSE*.txt")).read_text("utf-8")  # conda's has a longer name


def write_licences():
    """For the executable to show, and to go beside it where it has no standard output."""
    parts = [(HERE / "notice.txt").read_text("utf-8")]
    parts += (f"{'=' * 80}\n{title}\n{'=' * 80}\n\n{text}" for title, text in licences())
    file = DIST / "LICENCES.txt"
    file.write_text("\n\n".join(parts), "utf-8")
    return file


def used(entries):
    return [entry for entry in entries if not Path(entry[0]).name.startswith(UNUSED_FILES)]


def require_cpp_runtime(binaries):
    """The solver needs it, and Windows lacks it. PyInstaller would only warn if it found none."""
    held = {Path(name).name.lower() for name, _, _ in binaries}
    if sys.platform == "win32" and "msvcp140.dll" not in held:
        sys.exit("MSVCP140.dll was not found. Install Microsoft's Visual C++ Redistributable.")


def stripped(entry):
    """Without debugging symbols, which can be most of a Python built from source."""
    name, source, kind = entry
    # strip can corrupt the libraries that come in wheels, whose headers have been rewritten.
    from_a_wheel = name.startswith(("pygame", "pindakaas", "PIL", "pillow"))
    if sys.platform != "linux" or kind == "SYMLINK" or from_a_wheel:
        return entry
    copy = WORK / "stripped" / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-p", "-o", copy, source], check=True)
    return name, str(copy), kind


analysis = Analysis(
    [str(ROOT / "main.py")],
    datas=[(str(file), str(folder)) for file, folder in (*game_data(), (write_licences(), "."))],
    excludes=UNUSED_MODULES.split(),
    runtime_hooks=sorted(map(str, HERE.glob("hooks/*.py"))),
)
require_cpp_runtime(analysis.binaries)
code = PYZ(analysis.pure), analysis.scripts
contents = list(map(stripped, used(analysis.binaries))), used(analysis.datas)
options = {"name": NAME, "console": False, "upx": False}

if sys.platform == "darwin":
    # A bundle already looks like one file, and needs no unpacking.
    BUNDLE(
        COLLECT(EXE(*code, exclude_binaries=True, **options), *contents, name=NAME),
        name=f"{NAME}.app",
        icon=str(HERE / "icons/renzoku.icns"),
        version=runpy.run_path(str(ROOT / "game/__init__.py"))["__version__"],
        info_plist={"LSApplicationCategoryType": "public.app-category.puzzle-games"},
    )
else:
    # A Linux executable holds no icon: the window and the desktop entry show it.
    icon = str(HERE / "icons/renzoku.ico") if sys.platform == "win32" else None
    EXE(*code, *contents, icon=icon, **options)
