"""Runs each task as late as it may: starting it only notes what it captures, and an await runs its body."""

from torch_mlir import ir

from bufferize.runtime.errors import NotRunnableError
from bufferize.runtime.expansions import all_ops
from tests.generator.harness.splice import body_of, move_body, ops_of, replace, splice, users

_MOST_PENDING = 8  # Of one op, in one call of its function.


def run_when_awaited(module):
    for task in [op for op in all_ops(module) if op.name == "async.execute"]:
        _Queue(task).take_over()
    # Users come after what they use.
    for op in reversed([op for op in all_ops(module) if op.name.startswith("async.") and op.name != "async.yield"]):
        if any(users(result) for result in op.results):
            raise NotRunnableError(f"the harness cannot follow the result of {op.name}")
        op.erase()


class _Queue:
    """The instances of one `async.execute` that have started and not run, kept on its function's stack."""

    def __init__(self, task):
        self._task, self._function = task, task.parent
        while self._function.name != "func.func":
            self._function = self._function.parent
        self._columns = {value: self._column(value.type) for value in self._captures()}
        self._results = [self._column(value.type) for value in ops_of(body_of(task))[-1].operands]
        text = """%zero = arith.constant 0 : index
            %pending = memref.alloca() : memref<index>
            memref.store %zero, %pending[] : memref<index>"""
        self._zero, self._pending = (op.result for op in self._at_start(text)[:2])

    def take_over(self):
        self._note_start()
        token, *values = self._task.results
        for user in users(token):
            if user.name == "async.add_to_group":
                for wait in [op for op in users(user.operands[1]) if op.name == "async.await_all"]:
                    self._run_pending(wait)
            else:
                self._run_pending(user)
        for value, column in zip(values, self._results, strict=True):
            for wait in users(value):
                self._run_pending(wait)
                replace(wait, [_load(wait, column, self._zero)])

    def _captures(self):
        """Not the function's arguments, which are the same everywhere, and which affine ops need as they are."""
        inner = all_ops(self._task)
        known = {result for op in inner for result in op.results} | set(body_of(self._function).arguments)
        known |= {value for op in inner for region in op.regions for block in region for value in block.arguments}
        return dict.fromkeys(value for op in inner for value in op.operands if value not in known)

    def _at_start(self, text):
        return splice(ops_of(body_of(self._function))[0], text)

    def _column(self, element):
        # The runtime measures static stack buffers, and knows no size for an element that is a memref.
        text = f"%size = arith.constant {_MOST_PENDING} : index\n%column = memref.alloca(%size) : memref<?x{element}>"
        return self._at_start(text)[-1].result

    def _note_start(self):
        text = """%row = memref.load %pending[] : memref<index>
            %one = arith.constant 1 : index
            %more = arith.addi %row, %one : index
            memref.store %more, %pending[] : memref<index>"""
        row = splice(self._task, text, pending=self._pending)[0].result
        for value, column in self._columns.items():
            _store(self._task, value, column, row)

    def _run_pending(self, wait):
        text = """%count = memref.load %pending[] : memref<index>
            memref.store %zero, %pending[] : memref<index>
            %one = arith.constant 1 : index
            scf.for %row = %zero to %count step %one {}"""
        loop = body_of(splice(wait, text, pending=self._pending, zero=self._zero)[-1])
        (row,), (end,) = loop.arguments, ops_of(loop)
        noted = {value: _load(end, column, row) for value, column in self._columns.items()}
        copy = self._task.clone(ir.InsertionPoint(end)).operation
        for op in all_ops(copy):
            for number, operand in enumerate(list(op.operands)):
                op.operands[number] = noted.get(operand, operand)
        move_body(body_of(copy), end)
        for value, column in zip(ops_of(body_of(copy))[-1].operands, self._results, strict=True):
            _store(end, value, column, self._zero)
        copy.erase()


def _load(anchor, column, row):
    element = column.type.element_type
    return ir.Operation.create("memref.load", [element], [column, row], ip=ir.InsertionPoint(anchor)).result


def _store(anchor, value, column, row):
    ir.Operation.create("memref.store", [], [value, column, row], ip=ir.InsertionPoint(anchor))
