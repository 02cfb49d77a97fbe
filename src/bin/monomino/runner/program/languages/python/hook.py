# Runs a solution, and prints what is in its variables: program/hook.rs has the format.
import _thread
import io
import os
import sys
import time

# A board has about ten rows, or as one flat list about 150 cells. Longer lists are cut.
MAX_ROWS, MAX_CELLS = 32, 256
# Deep enough for game.lanes[1].cells[5][0].id, and an end to any cycle.
MAX_DEPTH, MAX_VALUES = 7, 20000
# The inputs are short, so a run that has had this much CPU time is in an endless loop.
STUCK_SECONDS = 0.25
SEQUENCES = ("list", "tuple", "deque", "bytearray", "bytes", "array", "ndarray")
# `inspect.CO_OPTIMIZED`, which the code of a module or of a class's body lacks.
IS_FUNCTION = 1

del sys.argv[0]
SOLUTION = os.path.abspath(sys.argv[0])
sys.path[0] = os.path.dirname(SOLUTION)
hook, main = sys.modules["__main__"], type(sys)("__main__")
main.__file__, sys.modules["__main__"] = SOLUTION, main
first_calls: dict = {}
lines_since_change: set = set()
watched = on_the_way = None
if os.path.exists(os.environ["MONOMINO_WATCH"]):
    with open(os.environ["MONOMINO_WATCH"], encoding="utf-8") as file:
        watched = set(file.read().splitlines()) or None
    on_the_way = {path[:end] for path in watched or () for end in range(len(path) + 1)}


def parts(value):
    """What a value holds, each with the text that leads to it."""
    if isinstance(value, str):
        return [(f"[{at}]", char) for at, char in enumerate(value[:MAX_CELLS])] if value[1:] else ()
    if type(value).__name__ in SEQUENCES or isinstance(value, (list, tuple)):
        most = MAX_ROWS if len(value) and hasattr(value[0], "__len__") else MAX_CELLS
        return [(f"[{at}]", item) for at, item in zip(range(most), value)]
    if isinstance(value, (dict, set)):
        items = value.items() if isinstance(value, dict) else ((key, 1) for key in value)
        return [
            ("".join(f"[{at!r}]" for at in (key if isinstance(key, tuple) else [key])), item)
            for _, (key, item) in zip(range(MAX_CELLS), items)
        ]
    if getattr(value, "__module__", None) == "__main__":
        names = getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
        return [("." + name, getattr(value, name, None)) for name in names if name[:2] != "__"]
    return ()


def walk(path, value, depth, found):
    if isinstance(value, (int, float)):
        number, inside = value, ()
    elif isinstance(value, str):
        number, inside = sum(map(ord, value[:MAX_CELLS])), parts(value)
    else:
        inside = parts(value)
        number = value.item() if getattr(value, "shape", None) == () else len(inside) > 0
    if number and abs(number) < 2**63 and (watched is None or path in watched):
        found.append(f"\1={int(number)} {path}\n")
    if isinstance(value, list) and (watched is None or path + "@" in watched):
        found.append(f"\1={id(value)} {path}@\n")
    if depth < MAX_DEPTH and len(found) < MAX_VALUES:
        for step, item in inside:
            if watched is None or path + step in on_the_way:
                walk(path + step, item, depth + 1, found)


def memory():
    found = []
    for prefix, frame in [("", None)] + list(first_calls.items()):
        if watched is None or prefix in on_the_way:
            for name, value in list((frame.f_locals if frame else vars(main)).items()):
                if name[:2] != "__" and (watched is None or prefix + name in on_the_way):
                    walk(prefix + name, value, 0, found)
    return "".join(found)


def calls(frame, line):
    """The calls in progress. Comprehensions and lambdas count as part of their function."""
    found = ""
    while frame:
        name = frame.f_code.co_name
        if frame.f_code.co_filename == SOLUTION and (name == "<module>" or name[0] != "<"):
            function = name if frame.f_code.co_flags & IS_FUNCTION else ""
            found += f"\t{line or frame.f_lineno} {function}"
        frame, line = frame.f_back, None
    return found


def report(heading, values):
    text = f"\1{heading}\n{values}".encode("utf-8", "replace")
    while text:
        text = text[os.write(output, text) :]


def trace(frame, event, _):
    global last_place, last_values
    code = frame.f_code
    if code.co_filename != SOLUTION:
        return None
    if event == "call" and code.co_name[0] != "<":
        first_calls.setdefault(code.co_name + ":", frame)
    if watched is None:
        return None
    values = memory()
    if values != last_values:
        report("change" + calls(*last_place), values)
        lines_since_change.clear()
    if event == "line" and frame.f_lineno not in lines_since_change:
        lines_since_change.add(frame.f_lineno)
        report("line" + calls(frame, None), "")
    # What changes after a return is the work of the caller's line.
    now = frame.f_back if event == "return" else frame
    last_place, last_values = (now, now.f_lineno), values
    return trace


def crash(error):
    sys.settrace(None)
    at = error.__traceback__
    while at.tb_next:
        at = at.tb_next
    report("crash" + calls(at.tb_frame, at.tb_lineno), memory())
    exit_at_once(1)


def end_at_once(status):
    """Replaces os._exit, which would leave no chance to read the memory."""
    sys.settrace(None)
    if os.getpid() == own_process:
        report("end", memory())
    exit_at_once(status)


def follow_threads():
    """Many solutions run in a thread, for a larger stack. Returns what waits for those to end."""
    import threading

    threading.settrace(trace)
    threading.excepthook = lambda died: isinstance(died.exc_value, Exception) and crash(died.exc_value)
    return threading._shutdown


def stop_when_stuck(main_thread, start):
    while time.process_time() - start < STUCK_SECONDS:
        time.sleep(STUCK_SECONDS / 10)
    # No other thread runs while the memory is read. But a write lets it, and it must then give way.
    sys.setswitchinterval(1000)
    stacks = {thread: calls(frame, None) for thread, frame in sys._current_frames().items()}
    # If the solution has a thread of its own, the main one only waits for that.
    waiting = stacks.pop(main_thread)
    seen = "hang" + (max(stacks.values(), key=len) or waiting), memory()
    sys.setswitchinterval(0.001)
    report(*seen)
    exit_at_once(1)


last_place, last_values, output = (None, None), "", os.dup(1)
own_process, exit_at_once = os.getpid(), os._exit
os._exit = end_at_once  # type: ignore[assignment]
if isinstance(sys.stdout, io.TextIOWrapper):
    sys.stdout.reconfigure(line_buffering=True)
with open(SOLUTION, "rb") as script:
    source = script.read()
program = compile(source, SOLUTION, "exec")
# The import takes longer than most runs do.
wait_for_threads = follow_threads() if b"thread" in source.lower() else lambda: None
if watched is None:
    _thread.start_new_thread(stop_when_stuck, (_thread.get_ident(), time.process_time()))
try:
    sys.settrace(trace)
    exec(program, vars(main))
except Exception as error:
    crash(error)
finally:
    sys.settrace(None)
    wait_for_threads()
    report("end", memory())
    os._exit = exit_at_once
