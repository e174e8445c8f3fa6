"""JupyterHub with the app as one shared service, at /services/catan/. See docs/deployment.md.

Add your school's authenticator and spawner, or copy these lines into the config that you have.
"""

import os
import sys

c = get_config()  # noqa: F821 (JupyterHub provides it)

# Only the service gets these. With any of them in Spawner.environment, no hand would be private.
# It does not start without the teacher's secret.
passed_on = ("CATAN_NB_DATABASE", "CATAN_NB_TEACHER_SECRET", "CATAN_NB_MAX_VISITORS", "CATAN_NB_HOME")

c.JupyterHub.services = [
    {
        "name": "catan",
        "url": "http://127.0.0.1:8866",
        "command": [sys.executable, "-m", "catan_nb", "--no-browser"],
        # A system account that is nobody's login, so that no student's code can read the service's files.
        "user": "catan",
        "oauth_no_confirm": True,
        "environment": {
            "CATAN_NB_PROXIES": "127.0.0.1",
            **{name: os.environ[name] for name in passed_on if name in os.environ},
        },
    }
]
c.JupyterHub.load_roles = [{"name": "user", "scopes": ["self", "access:services!service=catan"]}]
c.JupyterHub.default_url = "/services/catan/"
