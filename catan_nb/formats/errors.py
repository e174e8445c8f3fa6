"""Errors that are meant for users. They hold values, and become a sentence in the reader's language."""


def N_(message: str) -> str:
    """Mark a sentence for the catalogs; it is translated when it is shown."""
    return message


class ExplainedError(Exception):
    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template)
        self.template, self.values = template, values
        self.where: tuple[str, ...] = ()  # leads to the fault, outermost first
        self.raw = False  # in a reader's own terms, which suit a programmer but not a screen
        self.for_guests = ""  # said instead to a server's visitors, if the template names its files

    def __str__(self) -> str:
        from catan_nb.text.errors import explain

        return explain(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def _render_traceback_(self) -> list[str]:
        # IPython shows this instead of a trace through the engine, which tells a learner nothing.
        return [f"{type(self).__name__}: {self}"]


class FormatError(ExplainedError, ValueError):
    """A move, position, file or argument that cannot be read.

    Its text says `where` and why.

    >>> try:
    ...     catan.Game.new(players=9)
    ... except catan.FormatError as error:
    ...     print(error)
    players: Expected a number from 2 to 4, but found 9.
    """


class Refused(ExplainedError):
    """A request that was understood but is not granted: the door is closed, or the class is gone."""


class Unavailable(ExplainedError):
    """Something that the program needs, such as its database, is missing or out of reach.

    >>> try:
    ...     results = catan.arena("casual", games=1, progress=False)
    ... except catan.Unavailable as error:  # as with `dask=`, where Dask is not installed
    ...     print(error)
    """
