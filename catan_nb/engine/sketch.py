"""A state to plan on, made from a view."""

from .state import State
from .view import View


def sketch_of(view: View) -> State:
    """The viewer's own copy of all that they know. The deck and the other players' hands are empty."""
    return view._known.copy()
