"""Lessons and positions on a projector."""
