"""Limits on input, well above real use."""

LONGEST_TERM = 1_000
LONGEST_TEXT = 1_000_000


def problem_with(text: object, longest: int) -> str | None:
    """Why a row cannot be coded, if it cannot."""
    if not isinstance(text, str):
        return f"expected text, not {type(text).__name__}"
    if len(text) > longest:
        hint = "; use `tag` for sentences and notes" if longest == LONGEST_TERM else ""
        return f"the text has {len(text):,} characters, and the limit is {longest:,}{hint}"
    try:
        text.encode()
    except UnicodeEncodeError:
        return "the text is not valid Unicode"
    return None
