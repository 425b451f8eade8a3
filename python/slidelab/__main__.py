"""The command line, as `slidelab` or `python -m slidelab`."""

import signal
import sys

from . import _native


def main() -> int:
    """Runs the command that the process's arguments give, and returns its exit status."""
    # Python's own handler would only note a Ctrl-C, for when the command has ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.command_line(["slidelab", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
