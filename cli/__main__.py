"""The program's way in. It imports nothing until it can catch a Ctrl-C."""


def start() -> None:
    try:
        _run()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


def _run() -> None:
    import atexit
    import gc

    from termcoder.cli.streams import abandon_output, prepare_streams

    gc.set_threshold(100_000)  # at Python's default, collecting takes a quarter of the time of a large file
    atexit.register(gc.freeze)  # or Python searches all that was loaded for garbage as it ends, twice
    prepare_streams()
    try:
        from termcoder.cli.main import main

        main()
    except OSError as error:  # a full disk behind standard output, or too many open files for an import
        abandon_output()
        raise SystemExit(f"termcoder: {error}") from None


if __name__ == "__main__":
    start()
