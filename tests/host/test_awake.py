"""Keeping the computer awake, with wakepy's own stand-in for the system."""

import wakepy

from companion.host.awake import MAY_SLEEP, stay_awake


def awake_while(live):
    """Whether the computer was being kept awake during each pause."""
    steps, seen = [*live], []

    def has_stopped():
        seen.append(any(mode.active for mode in wakepy.global_modes()))
        return len(seen) > len(steps)

    stay_awake(lambda: steps[len(seen) - 1], has_stopped)
    return seen


def test_it_stays_awake_only_while_a_table_is_live(monkeypatch, capsys):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    seen = awake_while([False, True, True, False, True])
    assert seen == [False, False, True, True, False, True, False]
    assert not wakepy.global_modes() and not capsys.readouterr().err


def test_it_warns_once_where_it_cannot(monkeypatch, capsys):
    monkeypatch.delenv("WAKEPY_FAKE_SUCCESS", raising=False)
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    assert not any(awake_while([True, False, True]))
    assert capsys.readouterr().err == f"{MAY_SLEEP}\n"
