"""Reads the output again, and checks each of its functions."""

from ..program.functions import Function
from ..program.graph import Program
from ..program.naming import naming_ops
from ..witness import Means, Rewritten, Witness
from .contents import ContentsCheck
from .flows import Flows
from .lenders import Lenders
from .members import check_members, has_own_allocations
from .order import check_order
from .ownership import OwnershipCheck
from .rejection import RejectedError


def restore_meanings(output: Program) -> None:
    """Before the output is described, give its offsets and sizes the names that they had in the input."""
    for op in output.ops:
        if isinstance(op.record, Means):
            op.operands[0].computed = op.record.value


def verify(output: Program, witness: Witness) -> dict[Function, RejectedError]:
    """The functions that are not shown to be right, each with the first reason. `output` has been read with markers."""
    rejected, lenders = {}, Lenders()
    witness.records, witness.bodies = {}, {}  # the ops have them now, and the keys take much room
    for function in output.functions:
        try:
            if function.blocks:
                _verify_function(function, witness, lenders)
        except RejectedError as rejection:
            rejected[function] = rejection
    return rejected


def _verify_function(function: Function, witness: Witness, lenders: Lenders) -> None:
    function.number()
    flows = Flows(function)
    if not flows.ops and function.ordinal not in witness.functions:
        return  # as a module is, that holds only functions
    if rewritten := witness.functions.get(function.ordinal):
        _check_contents(function, flows, rewritten, witness, lenders)
    if witness.pooled and (not rewritten or has_own_allocations(flows)):
        check_members(flows, witness)
    if witness.contracts is not None:
        OwnershipCheck(function, flows, witness.contracts).run()


def _check_contents(function: Function, flows: Flows, rewritten: Rewritten, witness: Witness, lenders: Lenders) -> None:
    for op in flows.ops if witness.views else ():  # these markers have facts too, so they are only found now
        if op.results and op.record is None:
            op.record = witness.views.get(op.results[0].mlir)
    check = ContentsCheck(function, flows, rewritten, witness, lenders)
    names = naming_ops(rewritten.source) if check.meaning.lent else ()
    for block, given in rewritten.given_order.items():
        check_order(block, given, bool(check.meaning.lent), names)
    check.run()
