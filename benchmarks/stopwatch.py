"""Runs `stopwatch.py TIMEOUT COMMAND...`, and prints a last line of JSON with the command's time and peak memory.

Linux counts a parent's peak memory into that of a child, so commands start from this small process.
"""

import json
import os
import signal
import sys
import time


def main(timeout: float, command: list[str]) -> None:
    start = time.perf_counter()
    child = os.posix_spawnp(command[0], command, os.environ)
    # A blocking wait with an alarm is exact, where a wait with a timeout would poll.
    signal.signal(signal.SIGALRM, lambda *_: os.kill(child, signal.SIGKILL))
    signal.setitimer(signal.ITIMER_REAL, timeout)
    _, status, usage = os.wait4(child, 0)
    signal.setitimer(signal.ITIMER_REAL, 0)
    seconds = time.perf_counter() - start
    resident = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(json.dumps({"status": os.waitstatus_to_exitcode(status), "seconds": seconds, "resident": resident}))


if __name__ == "__main__":
    main(float(sys.argv[1]), sys.argv[2:])
