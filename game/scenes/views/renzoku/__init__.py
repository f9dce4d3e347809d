"""Renzoku's painter, illustrations and workshop tools."""
