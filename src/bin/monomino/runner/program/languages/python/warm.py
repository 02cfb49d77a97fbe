# A server of warm runs: runner/warm.rs has the protocol. The script is compiled once, and each
# request gets a fork of this process with a fresh __main__. So no run can reach the next.
import atexit
import gc
import os
import sys

PEAK_UNIT = 1 if sys.platform == "darwin" else 1024


def serve():
    """Returns only in a child, which is then ready to run the script."""
    requests = os.dup(2)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    status = peak = 0
    while os.write(1, b"\0end %d %d\n" % (status, peak)) and os.read(requests, 1):
        child = os.fork()
        if child == 0:
            return os.close(requests)
        _, how, usage = os.wait4(child, 0)
        status = -os.WTERMSIG(how) if os.WIFSIGNALED(how) else os.WEXITSTATUS(how)
        peak = usage.ru_maxrss * PEAK_UNIT
    os._exit(0)


def flush(stream):
    if stream is not None and not getattr(stream, "closed", False):
        stream.flush()


del sys.argv[0]
path = os.path.abspath(sys.argv[0])
sys.path[0] = os.path.dirname(path)
with open(path, "rb") as file:
    code = compile(file.read(), path, "exec")
# A child's collections then leave our objects alone, and so copy none of our pages.
getattr(gc, "freeze", gc.collect)()
serve()

server, main = sys.modules["__main__"], type(sys)("__main__")
vars(main).update(__file__=path, __builtins__=__builtins__)
sys.modules["__main__"] = main
try:
    exec(code, vars(main))
except SystemExit as stop:
    # Only None and the integer 0 mean success: exit(0.0) and exit("0") do not.
    if not (stop.code is None or isinstance(stop.code, int) and stop.code == 0):
        raise
except Exception:
    os._exit(1)
# What an exit does for the script. Taking the interpreter apart as well would triple the time.
if "threading" in sys.modules:
    sys.modules["threading"]._shutdown()
atexit._run_exitfuncs()
flush(sys.stdout)
sys.stdout = sys.__stdout__
vars(main).clear()
gc.collect()
flush(sys.stdout)
os._exit(0)
