"""Kurodoku's painter, illustrations and tools."""
