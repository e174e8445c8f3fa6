"""These tests run on SQLite, and on PostgreSQL if CATAN_NB_TEST_POSTGRES is the URL of a server to use."""

import os
import secrets

import pytest

from catan_nb.store.database import database


@pytest.fixture(autouse=True)
def db(tmp_path, monkeypatch):
    monkeypatch.setenv("CATAN_NB_HOME", str(tmp_path))
    server = os.environ.get("CATAN_NB_TEST_POSTGRES")
    if server:
        import psycopg

        schema = f"test_{secrets.token_hex(8)}"
        with psycopg.connect(server, autocommit=True) as connection:
            connection.execute(f"CREATE SCHEMA {schema}")
        joint = "&" if "?" in server else "?"
        monkeypatch.setenv("CATAN_NB_DATABASE", f"{server}{joint}options=-csearch_path%3D{schema}")
    store = database()
    yield store
    store.close()
