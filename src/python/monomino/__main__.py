"""Runs the program that pip installed, whose folder is often not on the PATH on Windows."""

import os
import signal
import subprocess
import sys
from importlib.metadata import files

installed = files("monomino") or []
program = next(str(file.locate()) for file in installed if file.name in ("monomino", "monomino.exe"))
arguments = [program, *sys.argv[1:]]
if os.name == "nt":
    # Windows cannot replace a process. Ctrl-C reaches the program too, which then cleans up.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(arguments))
os.execv(program, arguments)
