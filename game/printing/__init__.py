"""Puzzles on paper, as vector PDFs. reportlab is loaded only when one is made."""

from game.printing.jobs import Printed, save_as, save_new
from game.printing.sheet import PAPERS, PER_PAGE, Printable, PrintError, Sheet

__all__ = [
    "PAPERS",
    "PER_PAGE",
    "PrintError",
    "Printable",
    "Printed",
    "Sheet",
    "save_as",
    "save_new",
]
