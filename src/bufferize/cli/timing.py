"""`--mlir-timing`: the wall time of parsing, of each pass and of the output."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

_RULE = f"==={'-' * 73}==="


class Timer:
    def __init__(self) -> None:
        self.started = time.perf_counter()
        self.seconds: dict[tuple[int, str], float] = {}

    @contextmanager
    def timing(self, name: str, number: int = 0) -> Iterator[None]:
        """`number` tells apart two passes of one name."""
        start = time.perf_counter()
        try:
            yield
        finally:
            self.seconds[number, name] = self.seconds.get((number, name), 0.0) + time.perf_counter() - start

    def report(self, by_name: bool, as_json: bool) -> str:
        total = time.perf_counter() - self.started
        rows = [(name, seconds) for (_, name), seconds in self.seconds.items()]
        if by_name:
            sums = {name: sum(seconds for other, seconds in rows if other == name) for name, _ in rows}
            rows = sorted(sums.items(), key=lambda row: -row[1])
        rows += [("Rest", total - sum(self.seconds.values())), ("Total", total)]
        if as_json:
            import json

            entries = [{"wall": {"duration": s, "percentage": 100 * s / total}, "name": name} for name, s in rows]
            return json.dumps(entries, indent=1) + "\n"
        lines = [_RULE, f"{'':25}... Execution time report ...", _RULE, f"  Total Execution Time: {total:.4f} seconds"]
        lines += ["", "  ----Wall Time----  ----Name----"]
        lines += [f"  {seconds:8.4f} ({100 * seconds / total:5.1f}%)  {name}" for name, seconds in rows]
        return "\n".join(lines) + "\n"
