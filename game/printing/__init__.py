"""Puzzles on paper, as vector PDFs. reportlab is loaded only when one is made."""
