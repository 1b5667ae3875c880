"""The pack for any language that has none of its own."""

from termcoder.lang.pack import Pack


class Generic(Pack):
    """Folds case, width and accents, and knows only the contrasts that most languages borrow from Greek and Latin."""
