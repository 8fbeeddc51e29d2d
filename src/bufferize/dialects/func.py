"""Functions, calls and returns. `func.constant` needs no model: naming a function takes its address."""

from ..modelling import Call, CallLike, Effects, FunctionLike, Op, ReturnLike, model


@model("func.func")
class Func(FunctionLike):
    has_stack = True


@model("ml_program.func")
class MlProgramFunc(FunctionLike):
    pass


@model("func.return", "ml_program.return")
class FuncReturn(ReturnLike):
    pass


@model("func.call")
class FuncCall(CallLike):
    pass


@model("func.call_indirect")
class CallIndirect(CallLike):
    def describe(self, op: Op) -> Effects:
        return Effects(Call(None, first=1))
