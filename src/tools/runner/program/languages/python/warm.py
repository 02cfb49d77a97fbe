# Runs a solution on many inputs. It is compiled once, and each input gets a fork of this process,
# an empty folder and a fresh __main__. So nothing that one run does can reach the next.
import atexit
import os
import signal
import sys

MAX_OUTPUT = 4096


def serve(inputs, seconds):
    """Returns only in a child, which is then ready to run the solution."""
    for number, text in enumerate(inputs):
        with open("%d.in" % number, "wb") as file:
            file.write(text.strip() + b"\n")
        os.mkdir(str(number))
        reader, writer = os.pipe()
        child = os.fork()
        if child == 0:
            for old, new in (os.open("%d.in" % number, os.O_RDONLY), 0), (writer, 1):
                os.dup2(old, new)
                os.close(old)
            os.close(reader)
            os.chdir(str(number))
            signal.setitimer(signal.ITIMER_REAL, seconds)
            return
        os.close(writer)
        with open(reader, "rb") as pipe:
            output = pipe.read(MAX_OUTPUT)
        status = os.waitpid(child, 0)[1]
        if status != 0 or len(output) == MAX_OUTPUT:
            output = b""
        os.write(1, b"%d %s\n" % (number, output.replace(b"\n", b" ")))
        if status == signal.SIGALRM:
            break
    os._exit(0)


path, milliseconds = sys.argv[1:]
with open(path, "rb") as file:
    code = compile(file.read(), path, "exec")
with open(0, "rb", closefd=False) as file:
    serve(file.read().split(b"\n\n"), int(milliseconds) / 1000)

server, main = sys.modules["__main__"], type(sys)("__main__")
main.__file__, sys.argv, sys.modules["__main__"] = path, [path], main
try:
    exec(code, vars(main))
except SystemExit as stop:
    if stop.code not in (None, 0):
        raise
# What an exit does for the solution. Taking the interpreter apart as well would triple the time.
if "threading" in sys.modules:
    sys.modules["threading"]._shutdown()
atexit._run_exitfuncs()
vars(main).clear()
sys.stdout.flush()
os._exit(0)
