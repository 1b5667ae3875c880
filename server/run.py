"""Listen, warm up, say where, and serve until stopped."""

import gc
import os
import secrets
import socket
from collections.abc import Callable
from urllib.parse import quote

import uvicorn

from termcoder.base.errors import TermcoderError
from termcoder.base.progress import announce
from termcoder.server.app import create_app
from termcoder.server.decisions import Decisions
from termcoder.server.guard import is_loopback
from termcoder.server.workspace import Workspace

_SHUTDOWN_SECONDS = 5


def token_for(host: str) -> str | None:
    """The user's own token if they set one. Off loopback there is always one."""
    return os.environ.get("TERMCODER_TOKEN") or (None if is_loopback(host) else secrets.token_urlsafe(24))


def page_address(host: str, port: int, token: str | None) -> str:
    name = socket.gethostname() if host in ("", "0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    return f"http://{name}:{port}/" + (f"#token={quote(token, safe='')}" if token else "")


def run(workspace: Workspace, host: str, port: int, say: Callable[[str], None]) -> None:
    token = token_for(host)
    with _bound(host, port) as listener:  # first, so that a busy port is reported before the slow part
        say("Loading the dictionaries...")
        with announce("Warming up"):
            workspace.warm_up()
        app = create_app(workspace, token)
        gc.freeze()  # or each large batch would make the collector walk everything that has been loaded
        for lang in workspace.languages:
            paths = map(str, dict.fromkeys(Decisions(workspace).files(lang).values()))
            say(f"Decisions ({lang}) are saved to: {', '.join(paths) or 'nowhere; add --dict FILE'}")
        if not is_loopback(host):
            say("Other machines can connect, with the token. Traffic is not encrypted unless a proxy adds HTTPS.")
        listener.listen()
        # The user's own token stays out of the output, which may be a log.
        shown_token = None if os.environ.get("TERMCODER_TOKEN") else token
        say(f"Open {page_address(host, listener.getsockname()[1], shown_token)} in a browser. Ctrl+C stops the server.")
        config = uvicorn.Config(
            app,
            access_log=False,  # it would show query strings, as would the log of WebSocket handshakes
            ws="none",
            http="h11",  # it limits the size of headers, which httptools does not
            log_level="warning",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        )
        uvicorn.Server(config).run([listener])


def _bound(host: str, port: int) -> socket.socket:
    # asyncio turns Nagle's delay off only for sockets that name their protocol.
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, proto=socket.IPPROTO_TCP)
    if os.name == "posix":  # to restart at once; on Windows this option would let two servers share the port
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        raise TermcoderError(f"cannot listen on {host}:{port}: {error.strerror}; try another --port") from None
    return listener
