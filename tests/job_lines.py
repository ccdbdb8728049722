"""Lines that jobs print, for tests to build logs of."""

import json

from support import diagnose

OPENING = "10:00:01 INFO scoring the set\n10:00:01 INFO the model has 12 layers\n10:00:01 INFO 4 readers\n"
BROKEN_FILE = "EOFError: Compressed file ended before the end-of-stream marker was reached"
ABORT = "-" * 70 + "\nMPI_ABORT was invoked on rank 2 in communicator MPI_COMM_WORLD\nwith errorcode 3.\n"
OUT_OF_MEMORY = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB"
KILLED = "job.sh: line 4: 812 Killed python fit.py\n"
TIME_LIMIT = "slurmstepd: error: *** JOB 81 ON gpu07 CANCELLED AT 2025-03-11T04:22:41 DUE TO TIME LIMIT ***\n"


def traceback(exception, function="load", file="/work/score.py"):
    return f'Traceback (most recent call last):\n  File "{file}", line 31, in {function}\n    go_on()\n{exception}\n'


def shards(*numbers):
    return "".join(f"10:00:02 INFO shard-{number}.gz holds {number * 7} rows\n" for number in numbers)


def steps(count):
    return "".join(f"step {step} | loss 2.5\n" for step in range(count))


def event(name, level="info", **fields):
    return json.dumps({"level": level, "event": name, **fields}) + "\n"


def first(log):
    return diagnose(log)["causes"][0]
