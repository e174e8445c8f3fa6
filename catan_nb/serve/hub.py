"""Running as a service of JupyterHub, which says in the environment where to listen and who may come in."""

import os
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from traitlets.config import Config

from catan_nb.serve import ServeError
from catan_nb.text.catalog import _


@dataclass(frozen=True)
class Service:
    host: str
    port: int
    prefix: str

    def configure(self, config: Config) -> None:
        try:
            from jupyterhub.singleuser.extension import JupyterHubIdentityProvider
        except ImportError as error:
            raise ServeError(_("To run under JupyterHub, install catan-nb with the extra 'hub'.")) from error
        config.Voila.base_url = self.prefix
        config.Voila.identity_provider_class = JupyterHubIdentityProvider
        config.Voila.auto_token = True  # or Voila would try to replace the hub's token with none

    def login_routes(self, identity_provider: Any) -> list[Any]:
        """Voila adds these too, but without the prefix."""
        return [(self.prefix.rstrip("/") + path, *rest) for path, *rest in identity_provider.get_handlers()]


def find_service() -> Service | None:
    # A user's own server has the other two variables as well.
    if "JUPYTERHUB_SERVICE_NAME" not in os.environ:
        return None
    url = urlsplit(os.environ.get("JUPYTERHUB_SERVICE_URL", ""))
    if not (url.hostname and url.port):
        raise ServeError(_("Give this JupyterHub service a url with a port, like http://127.0.0.1:8866."))
    return Service(url.hostname, url.port, os.environ.get("JUPYTERHUB_SERVICE_PREFIX", "/"))
