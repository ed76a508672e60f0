"""The QR decoder that npm fetches. The browser tests scan with it."""

import pytest

from companion.site import cache, decoder


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache.platformdirs, "user_cache_path", lambda *_, **__: tmp_path)


def test_without_npm_one_line_says_what_is_missing(monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    assert decoder.decoder_folder() is None
    assert f"{decoder.PACKAGE}: npm is not installed" in capsys.readouterr().err


def test_a_package_that_is_not_the_locked_one_is_left_out(monkeypatch, capsys):
    monkeypatch.setattr(decoder.shutil, "which", lambda name: name)
    monkeypatch.setattr(
        decoder.subprocess, "run", lambda _, cwd, **__: decoder.Path(cwd, "a.tgz").write_text("x")
    )
    assert decoder.decoder_folder() is None
    assert "wrong checksum" in capsys.readouterr().err
