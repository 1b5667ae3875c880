import io
import sys
import time

import pytest

from termcoder.base import progress
from termcoder.base.progress import announce, current_waits, paused, track


class Terminal(io.StringIO):
    def isatty(self):
        return True

    def wait_for(self, *texts):
        """Whether they are all drawn from now on."""
        start = len(self.getvalue())
        for _ in range(3000):
            if all(text in self.getvalue()[start:] for text in texts):
                return True
            time.sleep(0.01)
        return False


@pytest.fixture
def attach(monkeypatch):
    def attach(patience):
        monkeypatch.setattr(sys, "stderr", terminal := Terminal())
        monkeypatch.setattr(progress, "PATIENCE_SECONDS", patience)
        monkeypatch.setenv("TERM", "xterm")
        return terminal

    return attach


def test_a_step_is_shown_beneath_its_work_with_how_far_it_has_got(attach):
    terminal = attach(0)
    with announce("Outer"):
        with announce("Inner"):
            for step in track(range(4), "Steps"):
                assert step != 3 or terminal.wait_for("Inner", "Steps", "75%")
        assert terminal.wait_for("Outer")


def test_quick_work_draws_nothing(attach):
    terminal = attach(600)
    with announce("Outer"):
        assert [*track([1, 2], "Steps")] == [1, 2]
    assert terminal.getvalue() == ""


def test_the_bars_give_way_to_other_output_and_come_back(attach):
    terminal = attach(0)
    with announce("Outer"):
        assert terminal.wait_for("Outer")
        with paused():
            with paused():
                cleared = terminal.getvalue()
            assert sys.stderr is terminal and terminal.getvalue() == cleared and cleared.endswith("\x1b[2K")
        assert terminal.wait_for("Outer")


def test_work_that_fails_leaves_no_wait_behind():
    with pytest.raises(ZeroDivisionError), announce("Outer"):
        steps = track([1, 0], "Steps")
        for step in steps:
            assert [wait.description for wait in current_waits()] == ["Outer", "Steps"] and 1 / step
    assert current_waits() == []


def test_nothing_is_shown_in_a_pipe(capsys, monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE_SECONDS", 0)
    with announce("Outer"), announce("Inner"):
        assert [*track([1, 2], "Steps")] == [1, 2]
    assert capsys.readouterr() == ("", "")
