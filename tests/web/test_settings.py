from dataclasses import fields
from pathlib import Path

import pytest

from verbena.errors import VerbenaError
from verbena_web.network import lan_urls, local_url
from verbena_web.settings import Settings


def test_options_win_over_the_environment():
    environment = {"VERBENA_PORT": "9000", "VERBENA_HOST": "0.0.0.0", "VERBENA_TRUSTED_HOSTS": "A.example, b"}
    settings = Settings.from_environment(environment, port=0, host=None)
    assert (settings.port, settings.host, settings.trusted_hosts) == (0, "0.0.0.0", ("a.example", "b"))


def test_a_bad_value_names_its_variable():
    with pytest.raises(VerbenaError, match="VERBENA_PROXIES"):
        Settings.from_environment({"VERBENA_PROXIES": "yes"})


@pytest.mark.parametrize("name", [field.name for field in fields(Settings)])
def test_every_setting_is_documented(name):
    manual = (Path(__file__).parents[2] / "docs" / "settings.md").read_text(encoding="utf-8")
    assert f"`VERBENA_{name.upper()}`" in manual


def test_addresses_to_print():
    assert lan_urls(Settings()) == []
    assert lan_urls(Settings(host="192.168.1.20")) == ["http://192.168.1.20:8000"]
    assert local_url(Settings(host="0.0.0.0")) == "http://127.0.0.1:8000"
    assert local_url(Settings(host="::1")) == "http://[::1]:8000"
