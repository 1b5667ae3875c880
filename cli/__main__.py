"""The program's way in. It imports nothing until it can catch a Ctrl-C."""


def start() -> None:
    try:
        from termcoder.cli.main import main

        main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    start()
