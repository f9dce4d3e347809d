"""Prints puzzles to vector PDFs and to PNG pictures. Its libraries load only when one is made."""
