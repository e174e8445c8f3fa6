"""On Binder, Voila is an extension of a server that we do not start. postBuild has that server read this."""

from catan_nb.serve.settings import configure

configure(get_config())  # noqa: F821 (Jupyter provides it)
