"""The error that users see. It lives in the lowest layer so that every layer can raise it."""


class TermcoderError(ValueError):
    """Something that the user can put right. The message is one line, and names the file and line if there is one."""
