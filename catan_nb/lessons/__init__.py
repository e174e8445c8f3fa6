"""Lessons: TOML files, and the runner that steps them on the real engine. No widget is needed."""
