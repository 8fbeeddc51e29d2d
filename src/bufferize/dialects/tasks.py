"""Work that goes on after the op that starts it: the async, GPU and OpenMP dialects."""

from ..modelling import Awaits, Effects, Enrols, Motion, Op, RetypedOp, Starts, model


class Synchronising(RetypedOp):
    """Such an op takes no tensor itself, and nothing moves across it."""

    describes_scalars = True
    takes_tensors = False


@model("async.execute")
class Execute(Synchronising):
    """Its operands are the tokens and values that it waits for."""

    def describe(self, op: Op) -> Effects:
        return Effects(Starts(op.results), *map(Awaits, op.operands), Motion.BARRIER)


@model("async.await", "async.await_all")
class Await(Synchronising):
    def describe(self, op: Op) -> Effects:
        return Effects(Awaits(op.operands[0]), Motion.BARRIER)


@model("gpu.wait", "nvgpu.device_async_wait")
class DeviceWait(Synchronising):
    """With a result it does not block, but joins its tokens into one. With `numGroups` some work may go on."""

    def describe(self, op: Op) -> Effects:
        tokens = () if "numGroups" in op.attributes else op.operands
        return Effects(*[Starts(op.results)] * len(op.results), *map(Awaits, tokens), Motion.BARRIER)


@model("async.add_to_group")
class AddToGroup(Synchronising):
    def describe(self, op: Op) -> Effects:
        return Effects(Enrols(*op.operands), Motion.BARRIER)


@model("omp.task")
class Task(Synchronising):
    def describe(self, op: Op) -> Effects:
        return Effects(Starts(["omp"]), Motion.BARRIER)


@model("omp.parallel", "omp.taskgroup")
class Team(Synchronising):
    def describe(self, op: Op) -> Effects:
        return Effects(Awaits("omp", inside=True), Motion.BARRIER)


@model("omp.single", "omp.sections", "omp.wsloop")
class Worksharing(Synchronising):
    """It ends in a barrier, unless it says `nowait`."""

    def describe(self, op: Op) -> Effects:
        return Effects(Motion.BARRIER) if "nowait" in op.attributes else Effects(Awaits("omp"), Motion.BARRIER)


@model("omp.taskwait", "omp.barrier")
class TaskWait(Synchronising):
    def describe(self, op: Op) -> Effects:
        # With dependences or `nowait`, a `taskwait` does not wait for every task.
        waits = not op.operands and "nowait" not in op.attributes
        return Effects(Awaits("omp"), Motion.BARRIER) if waits else Effects(Motion.BARRIER)
