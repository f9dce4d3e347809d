"""Renzoku: a Latin square where dots, and only dots, join consecutive digits."""
