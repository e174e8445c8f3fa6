"""Puts the notebooks in a browser: Voila for the app, JupyterLab for the rest."""

MAX_VISITORS = 80
CLASS_SIZE = 36


class ServeError(Exception):
    """A server cannot start. The message is a sentence for the person at the terminal."""
