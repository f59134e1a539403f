"""The `latpath` command, which is the binary's own code."""

import os
import signal
import sys

from . import _native


def main() -> int:
    """Undoes what the interpreter did on starting, and does what a Rust program would have."""
    # Python sets no handler if its parent had the signal ignored.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        # Python ignores this and SIGPIPE; Rust ignores only SIGPIPE.
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        # Otherwise the first file opened would take the place of a closed stream.
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if stream is None:
                os.set_inheritable(os.open(os.devnull, os.O_RDWR), True)
    return _native.run_command(["latpath", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
