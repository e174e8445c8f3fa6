"""Where data is kept."""

import os
from pathlib import Path

from platformdirs import user_data_path

HOME_VARIABLE = "CATAN_NB_HOME"
DATABASE_VARIABLE = "CATAN_NB_DATABASE"


def data_folder() -> Path:
    chosen = os.environ.get(HOME_VARIABLE)
    return Path(chosen).expanduser() if chosen else user_data_path("catan_nb", appauthor=False)
