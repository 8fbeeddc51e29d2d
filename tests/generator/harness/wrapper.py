"""A function that calls the entry point, and gives the caller access to the module's globals."""

from torch_mlir import ir

from tests.generator.harness.instances import ORDER, ORDER_GLOBAL, ORDER_TYPE
from tests.generator.harness.splice import ops_of
from tests.generator.program import commas

WRAPPER = "observed"


def add_wrapper(module, argument_count, watched_globals):
    """After the program's own arguments it takes one of `instances.ORDERS`, then a buffer for each global's value."""
    symbols = {op.attributes["sym_name"].value: op for op in ops_of(module.body)}
    entry = symbols["entry"]
    signature = entry.attributes["function_type"].value
    watched = {name: symbols[name].attributes["type"].value for name in watched_globals}

    arguments = [f"%a{i}: {marked}" for i, marked in enumerate(_marked(entry, "arg_attrs", signature.inputs))]
    # Out-parameters and the workspace must stay last.
    arguments[argument_count:argument_count] = [f"%order: {ORDER_TYPE}", *(f"%{n}: {t}" for n, t in watched.items())]
    results = commas(f"%r{i}" for i in range(len(signature.results)))
    copies_out = "\n".join(
        f"%{name}_now = memref.get_global @{name} : {t}\nmemref.copy %{name}_now, %{name} : {t} to {t}"
        for name, t in watched.items()
    )
    declarations = "\n".join(f"memref.global @{name} : {t}" for name, t in watched.items())
    passed = commas(f"%a{i}" for i in range(len(signature.inputs)))
    addition = ir.Module.parse(f"""
        {declarations}
        func.func private @entry{signature}
        {ORDER_GLOBAL}
        func.func @{WRAPPER}({commas(arguments)}) -> ({commas(_marked(entry, "res_attrs", signature.results))}) {{
          %order_now = memref.get_global @{ORDER} : {ORDER_TYPE}
          memref.copy %order, %order_now : {ORDER_TYPE} to {ORDER_TYPE}
          {results and f"{results} ="} func.call @entry({passed}) : {signature}
          {copies_out}
          return {results and f"{results} : {commas(signature.results)}"}
        }}""")
    for op in ops_of(addition.body)[-2:]:
        module.body.append(op)


def _marked(function, attribute, types):
    marks = function.attributes[attribute] if attribute in function.attributes else [""] * len(types)
    return [f"{value_type} {mark}" for value_type, mark in zip(types, marks, strict=True)]
