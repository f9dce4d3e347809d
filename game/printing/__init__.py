"""Prints puzzles to vector PDFs. reportlab is loaded only when one is made."""
