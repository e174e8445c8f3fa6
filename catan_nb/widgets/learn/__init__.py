"""Lessons, the course, practice and the quiz."""
