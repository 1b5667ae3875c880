import subprocess
import sys

START = "from termcoder.cli.__main__ import start; start()"


def python(code, *arguments):
    return subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, encoding="utf-8")


def test_help_imports_nothing_heavy():
    done = python(f"import atexit, sys; atexit.register(lambda: print(*sys.modules)); {START}", "--help")
    assert done.returncode == 0 and "Usage" in done.stdout
    assert not {"numpy", "yaml", "pydantic", "rich", "termcoder.lang"} & set(done.stdout.split())


def test_ctrl_c_during_imports_is_quiet():
    interrupt = "sys.addaudithook(lambda event, args: event == 'import' and args[0] == 'typer' and raise_signal(2))"
    done = python(f"import sys; from signal import raise_signal; {interrupt}; {START}", "--help")
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "")
