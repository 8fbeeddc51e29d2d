"""Changes the operand and result lists of ops, which MLIR only allows by making them anew."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from ..program.graph import Op
from .builder import Builder

_PROPERTIES = r"\) (<\{.*\}>)(?: \(\{\.\.\.\}.*?\))? : \("


def rebuild(b: Builder, old: Any, operands: Sequence[Any], results: Sequence[Any], **changed: Any) -> Any:
    """The same op with other operands and result types, at the insertion point. It takes over the regions."""
    attributes, regions, is_registered = b.types.attributes(old), old.regions, b.types.is_registered(old)
    if "arg_attrs" in attributes or "res_attrs" in attributes or not is_registered:
        _fit_marks(b, old, attributes, "arg_attrs", len(operands) - len(old.operands))
        _fit_marks(b, old, attributes, "res_attrs", len(results) - len(old.results))
    attributes |= changed
    if is_registered or not (properties := _properties(b, old)):
        new = b.create(old.name, operands, results, attributes, len(regions), list(old.successors) or None)
    else:
        new = _with_properties(b, old, properties, operands, results)
        for name, attribute in attributes.items():
            new.attributes[name] = attribute
    for number in range(len(regions)):
        blocks, region = regions[number].blocks, new.regions[number]
        for _ in range(len(blocks)):
            blocks[0].append_to(region)
    return new


def _fit_marks(b: Builder, old: Any, attributes: dict[str, Any], name: str, gained: int) -> None:
    """The attribute `name` has an entry for each operand or result. What an op gains goes last."""
    if gained > 0 and name in old.attributes:
        attributes[name] = b.ir.ArrayAttr.get([*old.attributes[name], *[b.ir.DictAttr.get({})] * gained])
    elif gained < 0:
        attributes.pop(name, None)


def detached_text(operation: Any, without: Iterable[str] = (), elide: bool = False) -> str:
    """The generic form, less regions and these attributes, and with `elide` less the elements of constants.

    Attached, it would number its whole function.
    """
    detached = operation.clone(False).operation
    for name in without:
        del detached.attributes[name]
    text = detached.get_asm(
        large_elements_limit=0 if elide else None,
        print_generic_op_form=True,
        use_local_scope=True,
        assume_verified=True,
        skip_regions=True,
    )
    detached.erase()
    return str(text)


def _properties(b: Builder, old: Any) -> str:
    """An unregistered op's properties cannot be listed, only printed."""
    found = re.search(_PROPERTIES, detached_text(old, without=b.types.attributes(old)), re.DOTALL)
    return found[1] if found else ""


def _with_properties(b: Builder, old: Any, properties: str, operands: Sequence[Any], results: Sequence[Any]) -> Any:
    """Only the parser gives an unregistered op properties, so parse one of the right arity and clone it."""
    regions = f"({', '.join(['{}'] * len(old.regions))})" if len(old.regions) else ""
    signature = f"({', '.join(['i1'] * len(operands))}) -> ({', '.join(['i1'] * len(results))})"
    text = f'"{old.name}"({", ".join(["%x"] * len(operands))}) {properties} {regions} : {signature} {old.location}'
    template = b.ir.Module.parse(f'%x = "bufferize.placeholder"() : () -> i1\n{text}')
    new = b.clone(list(template.body.operations)[1].operation)
    for number, operand in enumerate(operands):
        new.operands[number] = operand
    for result, type in zip(new.results, results, strict=True):
        result.set_type(type)
    return new


class Extensions:
    """Collects extra operands and results, so that each op is made anew only once, at the end."""

    def __init__(self, b: Builder) -> None:
        self.b = b
        self.operands: dict[Op, list[Any]] = {}
        self.results: dict[Op, list[Any]] = {}

    def add_operand(self, op: Op, value: Any) -> None:
        self.operands.setdefault(op, []).append(value)

    def add_result(self, op: Op, type: Any) -> Any:
        """A stand-in that can be used at once."""
        with self.b.detour():
            self.b.before(op.mlir)
            placeholder = self.b.create("builtin.unrealized_conversion_cast", [], [type])
        self.results.setdefault(op, []).append(placeholder)
        return placeholder.result

    def apply(self) -> None:
        b, replaced = self.b, []
        for op in {**self.operands, **self.results}:
            old, operands, placeholders = op.mlir, self.operands.get(op, []), self.results.get(op, [])
            changed = {}
            if "operandSegmentSizes" in old.attributes:
                *sizes, last = b.types.integers(old.attributes["operandSegmentSizes"])
                changed = b.segments(*sizes, last + len(operands))
            values = [*old.results, *(placeholder.result for placeholder in placeholders)]
            b.before(old)
            op.mlir = rebuild(b, old, [*old.operands, *operands], [value.type for value in values], **changed)
            replaced.append((values, op.mlir, [old, *placeholders]))
        for values, new, _ in replaced:
            for value, result in zip(values, new.results, strict=True):
                value.replace_all_uses_with(result)
        for _, _, husks in replaced:
            for husk in husks:
                husk.erase()
        self.operands, self.results = {}, {}
