"""The safety guards, each with its unsafe answer. A rule that only saves time or memory does not belong here."""

from contextlib import nullcontext
from types import SimpleNamespace
from unittest.mock import patch

from bufferize.memory.members import Candidate, Obstacle
from bufferize.plan import Reason
from bufferize.program.graph import Role
from bufferize.sizes.boxes import Slice
from bufferize.sizes.parts import Rearrange
from tests.mutation.switches import answers, does, says, skips

GATE, CONFLICTS = "placing.gate.Gate", "placing.conflicts.Conflicts"
FORWARDER, LOOPS, PARALLEL = "placing.forward.Forwarder", "placing.loops.Loops", "placing.parallel.Parallel"
BORROWING, RETURNS = "placing.borrowing.Borrowing", "placing.returns.Returns"
SCOPE, OWNERS, BUFFERS = "memory.scope.Scope", "memory.ownership.Owners", "memory.buffers.Buffers"
POOLER, SIZER, GLOBALS = "memory.pooling.Pooler", "memory.sizing.Sizer", "placing.globals.Globals"


def _only_if_given_twice(real, self, use, place, given):
    return real(self, use, place, given) if place.storage in given else None


def _write_read_only(real, *arguments):
    cause = real(*arguments)
    return None if cause and cause.reason is Reason.READ_ONLY else cause


def _give_back_anything(real, forwarder, insertion):
    return forwarder._reusing(insertion.use.value) is not None


def _lock_nothing(real, placer, *arguments, **keywords):
    with patch.object(placer.gate, "lock", lambda *_: None):
        return real(placer, *arguments, **keywords)


def _keep_every_order(real, results, use, result):
    with patch.object(use.part, "keeps_order", True) if isinstance(use.part, Rearrange) else nullcontext():
        return real(results, use, result)


def _forget_earlier_loads(real, updates, load, is_returned):
    updates._needed_until.clear()
    return real(updates, load, is_returned)


def _never_fail(real, updates, update):
    real(updates, update)
    updates.has_failed = False


def _all_states_are_vacant(real, states, rotating, gate):
    real(states, rotating, gate)
    for storage, name in states.names.items():
        if name not in (vacant := states.vacant.setdefault((name.type, states._sizes(name), storage.space), [])):
            vacant.append(name)


def _only_the_terminator_waits(real, graph, number):
    return real(graph, number) if number == len(graph.after) - 1 else []


def _forget_the_last_guard(real, graph, number, op):
    graph._last_guard = -1
    real(graph, number, op)


def _own_all_published_parts(real, parallel, argument, op):
    published = dict.fromkeys(use.part for use in argument.uses if use.role is Role.DESTINATION)
    return [part for part in published if isinstance(part, Slice)]


def _consume_whatever_the_flag(real, owners, root):
    owners._scopes[-1].take([root])
    owners.consumed.add(root)


def _ignoring(obstacle):
    return lambda real, *arguments: None if (found := real(*arguments)) is obstacle else found


def _admitting(obstacle):
    """As `_ignoring`, for a question whose answer is a candidate."""

    def admit(real, *arguments):
        found = real(*arguments)
        return found._replace(obstacle=None) if found.obstacle is obstacle else found

    return admit


def _end_one_op_early(real, members):
    return [interval._replace(end=max(interval.start, interval.end - 1)) for interval in real(members)]


AREAS = {
    "placing": {
        "read-only": does(f"{GATE}._obstacle", _write_read_only),
        "later-need": says(f"{CONFLICTS}._later_need", None),
        "lock": says(f"{CONFLICTS}.lock_on", None),
        "overlap-of-choices": answers(
            f"{CONFLICTS}.overlap", lambda real, self, a, b: a.storage is b.storage and real(self, a, b)
        ),
        "own-operand": says(f"{CONFLICTS}._is_served", True),
        "read-within": answers(
            f"{CONFLICTS}._reads_elsewhere", lambda real, self, use, *_: use.role is Role.READ and bool(use.within)
        ),
        "passed-on": says(f"{CONFLICTS}._passed_on", None),
        "steady-part": says("placing.conflicts._is_steady", True),
        "next-trip": says("placing.conflicts.enclosing_loop", None),
        "insert-chain": says("placing.conflicts.InsertChain.replaces", True),
        "movable": answers(f"{GATE}.is_movable", lambda real, self, value, op: value.op is not None),
        "copy-elements": says(f"{GATE}._needs_elements", False),
        "exposed": skips(f"{GATE}.expose"),
        "promise": skips(f"{GATE}.keep_promise"),
        "spent-input": says("placing.results.Results._is_spent", True),
        "stand-in": says("placing.results.Results._can_stand_in", True),
        "contiguous": skips("placing.results.Results._make_contiguous"),
        "reshapable": says("placing.results.can_reshape", True),
        "reshape-keeps-strides": skips("placing.results.rely_on"),
        "fits-callee": says("placing.calls.Calls._fits", True),
        "call-keeps-strides": skips("placing.calls.Calls._note_strides"),
        "returned-copy": says(f"{RETURNS}._why_copied", None),
        "can-be-given": answers(f"{RETURNS}._why_not_given", _only_if_given_twice),
        "leaves-as-memref": says(f"{RETURNS}._leaves_as_memref", False),
        "borrowed-overwritten": says("analysis.hazards.Hazards.overwriter", None),
        "borrowed-released": says("analysis.hazards.Hazards.releaser", None),
        "borrowed-escapes": says(f"{BORROWING}._escape", None),
        "store-overlaps": says(f"{BORROWING}._may_lie_in", False),
        "fits-memref": skips(f"{BORROWING}._fit_type"),
        "exposed-in-loop": says("placing.borrowing.enclosing_loop", None),
    },
    "forwarding": {
        "may-leave": says(f"{GATE}.why_it_stays", None),
        "untouched": says(f"{CONFLICTS}.is_untouched", True),
        "logged-reads": skips(f"{GATE}.read"),
        "seen-by-program": says(f"{GATE}._is_seen_by_program", False),
        "unneeded": says(f"{GATE}.is_unneeded", True),
        "give-back": answers(f"{FORWARDER}._can_give_back", _give_back_anything),
        "offsets-known": says("placing.forward.is_steady", True),
        "make-early": says(f"{FORWARDER}._can_make_at", True),
        "tolerates-layout": says("placing.forward.tolerates", True),
        "allows-gaps": says("placing.strides._allows_gaps", True),
        "takes-any-strides": says("placing.forward.takes_any_strides", True),
    },
    "views": {
        "view-keeps-order": does("placing.results.Results._rearranged", _keep_every_order),
    },
    "globals": {
        "global-other-writer": says(f"{GLOBALS}._has_other_writer", False),
        "global-guarded": does(f"{GLOBALS}.lend", _lock_nothing),
        "global-returned": does(f"{GLOBALS}.lend", lambda real, self, load, is_returned: real(self, load, False)),
        "global-earlier-load": does(f"{GLOBALS}.lend", _forget_earlier_loads),
        "global-stored-elsewhere": does(f"{GLOBALS}._finish", _never_fail),
        "global-held-after-store": does(f"{GLOBALS}._finish", _lock_nothing),
    },
    "loops": {
        "borrowed-state-read-only": skips(f"{LOOPS}._make_read_only"),
        "entries-held": does(f"{LOOPS}._carry", _lock_nothing),
        "stable": says(f"{LOOPS}._is_stable", True),
        "vacant": says(f"{LOOPS}._is_vacant", True),
        "can-be-state": says(f"{LOOPS}._can_be_state", True),
        "states-apart": does(f"{LOOPS}._why_not_state", lambda real, *arguments: real(*arguments[:-1], [])),
        "state-layout": skips(f"{LOOPS}._agree_on_layout", False),
        "first-buffers-held": does(f"{LOOPS}._lock_first_buffers", _lock_nothing),
        "state-name": answers("placing.carried.Carried.name_at", lambda real, self, use: self.slot.targets[0]),
        "spare-vacant": does("placing.double_buffering.OldStates.__init__", _all_states_are_vacant),
        "spare-fits": answers(
            "placing.double_buffering._new_buffer",
            lambda real, carried, use, place: real(carried, use, place) or place.storage.buffer,
        ),
    },
    "ordering": {
        "after-guard": does("transforms.order.Dependences._add", _forget_the_last_guard),
        "before-barrier": does("transforms.order.Dependences._wait_as_barrier", _only_the_terminator_waits),
        "independent-reader": says("transforms.order.Walk._is_independent", True),
        "lent-memory": answers(
            "transforms.order.ProgramMemory",
            lambda real, function: memory if not (memory := real(function)).is_lent else SimpleNamespace(is_lent=False),
        ),
    },
    "parallel": {
        "shared-write": says(f"{GATE}._is_shared_with_other_instances", False),
        "own-parts": answers(f"{PARALLEL}._find_own_parts", _own_all_published_parts),
        "reads-own-parts": says(f"{PARALLEL}._reads_only", True),
        "shared-held": does(f"{PARALLEL}.enter", _lock_nothing),
        "publish-overlaps": says(f"{PARALLEL}._overlaps", False),
        "publish-order": says(f"{PARALLEL}._disturbs_no_other", True),
    },
    "ownership": {
        "offer": answers(f"{SCOPE}.offer", lambda real, self, root, flag, *_: flag),
        "retire": does(f"{SCOPE}.retire", lambda real, self, dead, point: self.take(dead)),
        "compared-result": says(f"{SCOPE}.differs_from_all", True),
        "heirs": says("memory.scope._may_point_into", False),
        "used-in-loop": answers("memory.liveness.Liveness.used_inside", lambda *_: set()),
        "consume": does(f"{OWNERS}._consume", _consume_whatever_the_flag),
        "passing-flag": says(f"{OWNERS}._passing_flag", None),
        "used-in-terminator": skips(f"{OWNERS}._require_no_use_inside"),
        "earlier-result-owns": skips(f"{OWNERS}._prefer_earlier_results"),
        "gives-away": says(f"{BUFFERS}._gives_away", False),
        "task-ends": skips(f"{BUFFERS}._extend_to_task_ends"),
        "unawaited-task": skips("memory.planner.refuse_lost_buffers"),
        "unmanaged-sources": does("memory.buffers.leave_unmanaged", lambda *_: None),
        "many-lenders": skips("memory.buffers._Lenders.pin"),
        "hidden-address": says("memory.buffers._hides_address", False),
        "guess-confirmed": says("memory.guesses.Guesses.confirm", True),
        "live-out": says("memory.liveness.Liveness.is_live_out", False),
    },
    "pooling": {
        "pool-per-instance": answers(f"{SIZER}._sliced", lambda real, self, member, size: Candidate(member, None)),
        "scratch-per-instance": answers(f"{POOLER}._for_function_pool", _admitting(Obstacle.PARALLEL)),
        "takes-workspace": says(f"{POOLER}._can_take_workspace", True),
        "left-to-program": says("memory.pooling._is_left_to_program", False),
        "member-dynamic": answers(f"{POOLER}._for_function_pool", _admitting(Obstacle.DYNAMIC)),
        "member-sized-by-data": answers(f"{SIZER}.fitted", _admitting(Obstacle.DATA)),
        "member-returned": answers("memory.members._obstacle", _ignoring(Obstacle.RETURNED)),
        "member-carried": answers("memory.members._obstacle", _ignoring(Obstacle.CARRIED)),
        "member-last-use": answers(
            "memory.members._last_use", lambda real, root: real(root) if root.returned else root.position
        ),
        "member-next-trip": answers("memory.members.horizon", lambda real, op, position: op.end),
        "member-followers": answers(
            "memory.members.extreme_over_followers",
            lambda real, roots, measure, greatest: {root: measure(root) for root in roots},
        ),
        "pool-followers": does("memory.pooling.with_followers", lambda real, roots: roots),
        "packed-apart": answers("memory.packing._pack_window", lambda real, units, seconds: [0] * len(units)),
        "packed-to-the-end": answers("memory.pooling._intervals", _end_one_op_early),
    },
}
GUARDS = {name: guard for guards in AREAS.values() for name, guard in guards.items()}

# No run shows these wrong and the verifier does not check them, so their tests look at the output itself.
UNVERIFIED = {
    "asserted-offset": says("analysis.memory.ProgramMemory.is_unguarded", True),
    "frozen": says(f"{GATE}._is_frozen", False),
    "member-layout": answers("memory.members._obstacle", _ignoring(Obstacle.DYNAMIC)),
}
