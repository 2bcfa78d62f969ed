"""Calls a learner's `solution` once for each line of arguments. judge/harness.ts has the protocol."""

import builtins
import json
import linecache
import numbers
import os
import sys
import traceback
import types

copy, filename, megabytes = sys.argv[1:]
requests = os.fdopen(os.dup(0), encoding="utf-8")
marker = requests.readline().strip()
replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
real_print = print
DEFAULT_DEPTH = sys.getrecursionlimit()


def send(**message):
    replies.write("\n" + marker + json.dumps(message) + "\n")
    replies.flush()


def quiet_print(*values, file=None, **options):
    if file not in (None, sys.stdout, sys.stderr):
        real_print(*values, file=file, **options)


def confine():
    for descriptor in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    builtins.print = quiet_print
    try:
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (int(megabytes) << 20,) * 2)
    except (ImportError, ValueError, OSError):
        pass  # Not every system has this limit.


def plain(value):
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, (list, tuple)):
        return [item if type(item) in (int, str) else plain(item) for item in value]
    is_number = isinstance(value, numbers.Real) and not isinstance(value, bool)
    if is_number and abs(value) < 2**53:
        return float(value)
    if isinstance(value, str):
        return value
    raise TypeError("Not a value that any puzzle returns")


def call(code, args):
    """Runs the whole file again, so that no variable keeps a value from an earlier call."""
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = filename
    failure = "unloadable"
    try:
        exec(code, vars(module))
        failure = "threw"
        if not callable(getattr(module, "solution", None)):
            return dict(kind="noSolution")
        result = module.solution(*args)
    except BaseException as error:
        lines = traceback.format_exception(type(error), error, error.__traceback__.tb_next, -12)
        return dict(kind=failure, text="".join(lines))
    finally:
        sys.setrecursionlimit(DEFAULT_DEPTH)
    try:
        return dict(kind="returned", value=plain(result))
    except (TypeError, RecursionError):
        return dict(kind="strange", text=repr(result))


def main():
    confine()
    with open(copy, encoding="utf-8") as file:
        source = file.read()
    linecache.cache[filename] = (len(source), None, source.splitlines(True), filename)
    try:
        code = compile(source, filename, "exec")
    except SyntaxError as error:
        text = "".join(traceback.format_exception_only(type(error), error))
        return send(kind="uncompilable", text=text)
    for line in requests:
        args = json.loads(line)
        send(kind="started")
        send(**call(code, args))


main()
