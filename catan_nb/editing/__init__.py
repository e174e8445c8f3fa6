"""Putting a position together."""
