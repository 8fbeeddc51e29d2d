"""Decides where each buffer is freed, and which buffers share one allocation. It sees only memrefs.

| Term      | Meaning                                                                       | Defined in     |
|-----------|-------------------------------------------------------------------------------|----------------|
| root      | A memref that is not a view of another                                        | `roots.py`     |
| family    | Roots that may point into one another's memory                                | `roots.py`     |
| unmanaged | Left to the program, which frees it or lets it escape                         | `buffers.py`   |
| flag      | Whether a root owns its memory: a constant, or an `i1` at run time            | `actions.py`   |
| heir      | A live root that may point into memory that another root owns                 | `scope.py`     |
| contract  | Who owns each result of a function, and which arguments it frees              | `contracts.py` |
| member    | A temporary, or a callee's scratch memory, with the positions of its lifetime | `members.py`   |
| pool      | One allocation that serves several members                                    | `pooling.py`   |

`planner.py` takes each function through `buffers.py`, `pooling.py` and `ownership.py`, which fill in a `MemoryPlan`
and change no IR. `emitter.py` then applies the plans.
"""
