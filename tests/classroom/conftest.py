import glob
import os
import secrets
import shutil
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from school import School
from sqlalchemy import create_engine, make_url

from verbena.classroom.store import Database, backup


@pytest.fixture(scope="session")
def postgres_server():
    """A PostgreSQL of our own, on a socket in a temporary folder. Yields a maker of empty databases."""
    search = os.pathsep.join([*sorted(glob.glob("/usr/lib/postgresql/*/bin"))[-1:], os.environ["PATH"]])  # noqa: PTH207
    pg_ctl = shutil.which("pg_ctl", path=search)
    if pg_ctl is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("These tests need PostgreSQL's pg_ctl.")
    # PostgreSQL refuses to run as root.
    user = "postgres" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def control(*arguments):
            command = [pg_ctl, "--silent", "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True)

        def url(name):
            return f"postgresql+psycopg://verbena@/{name}?host={folder}"

        def new_database(template="template1"):
            name = f"test_{secrets.token_hex(4)}"
            with admin.connect() as connection:
                connection.exec_driver_sql(f"CREATE DATABASE {name} TEMPLATE {template}")
            return url(name)

        control("init", "-o", "--no-sync -A trust -U verbena -E UTF8 --locale=C")
        control("start", "-l", f"{folder}/log", "-o", f"-F -k {folder} -c listen_addresses=''")
        admin = create_engine(url("postgres"), isolation_level="AUTOCOMMIT")
        yield new_database
        admin.dispose()
        control("stop", "-m", "immediate")


@pytest.fixture(scope="session")
def empty_postgres(postgres_server, tmp_path_factory):
    """The name of a migrated database, to be copied."""
    folder, url = tmp_path_factory.mktemp("postgres"), postgres_server()
    with closing(Database.open(folder, url)) as database:
        backup.migrate(database, folder)
    return make_url(url).database


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    if request.param == "sqlite":
        return None
    return request.getfixturevalue("postgres_server")(request.getfixturevalue("empty_postgres"))


@pytest.fixture
def folder(tmp_path):
    return Path(tmp_path, "data")


@pytest.fixture
def database(folder, database_url, empty_database):
    """Empty, on each kind of database. It is a copy, since migrating takes longer than most tests."""
    if database_url is None and not folder.exists():
        shutil.copytree(empty_database.parent, folder)
    opened = Database.open(folder, database_url)
    backup.migrate(opened, folder)
    yield opened
    opened.close()


@pytest.fixture
def school(app):
    """A teacher with a class, an assignment and two learners, behind `app`."""
    built = School(app.extensions["verbena.classroom"].database, app)
    yield built
    built.database.close()
