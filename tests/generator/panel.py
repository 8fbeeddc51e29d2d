"""Several judges at work at once."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from queue import SimpleQueue

from tests.generator.trial import Judge


class Panel(ExitStack):
    """Threads are enough, since each spends its time waiting for its judge's child process."""

    def __init__(self, size):
        super().__init__()
        self._threads, self._idle = ThreadPoolExecutor(size), SimpleQueue()
        for _ in range(size):
            self._idle.put(self.enter_context(Judge()))
        self.callback(self._threads.shutdown, cancel_futures=True)

    def map(self, work, items):
        """`work(judge, item)` for each item, in their order."""

        def with_judge(item):
            judge = self._idle.get()
            try:
                return work(judge, item)
            finally:
                self._idle.put(judge)

        return self._threads.map(with_judge, items)
