import signal

import pytest

# A shell's background job ignores Ctrl-C, and so would every program that the tests start and interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """Each test runs in an empty folder, and sees none of the user's rules or records."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / ".config"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / ".state"))
    monkeypatch.setenv("GPUWHY_SITE_DIR", str(tmp_path / ".site"))
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("GPUWHY_DEBUG", raising=False)
