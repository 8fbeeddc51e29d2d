"""The whole job as an xDSL pass. The module goes to MLIR and comes back as generic text."""

import io
import re
from dataclasses import dataclass
from typing import Any

from xdsl.context import Context
from xdsl.dialects.builtin import DenseResourceAttr, ModuleOp, UnregisteredOp
from xdsl.parser import Parser
from xdsl.passes import ModulePass
from xdsl.printer import Printer
from xdsl.rewriter import Rewriter
from xdsl.utils.exceptions import PassFailedException

from ..api import run
from ..errors import BufferizeError
from ..models.plugins import load_plugin
from ..options import Options

_STRING = r'"(?:[^"\\\n]++|\\.)*+"'
_RESOURCE = re.compile(r"dense_resource<([\w$.-]+)>")
_DENSE_FLOATS = re.compile(_STRING + r'|dense<([^"<>]*)>(?= : \w+<[^<>]*?(b?f\d+)[,>])')


@dataclass(frozen=True)
class OneShotBufferize(ModulePass):
    """Turns tensors into buffers, and frees them. The fields are those of `bufferize.Options`."""

    name = "one-shot-bufferize"

    donate: bool = False
    memory: str = "heap"
    out_params: bool = False
    disable: tuple[str, ...] = ()
    allow_unknown_ops: bool = False
    require_destination_passing: bool = False
    verify: bool = True
    max_dim: int | None = None
    max_stack: int | str = 0
    max_memory: int | str | None = None
    plugin: tuple[str, ...] = ()
    donate_args: tuple[int, ...] = ()

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        # Resource blobs stay in xDSL's store: only their names make the trip.
        stream = io.StringIO()
        Printer(stream, print_generic_format=True, print_debuginfo=True).print_op(op)
        fields: dict[str, Any] = {name: value for name, value in vars(self).items() if name != "plugin"}
        try:
            for path in self.plugin:
                load_plugin(path)
            result = run(stream.getvalue(), Options(**fields))
        except (BufferizeError, ValueError) as error:
            raise PassFailedException(str(error)) from error
        text = result.module.operation.get_asm(
            print_generic_op_form=True, enable_debug_info=True, use_local_scope=True, assume_verified=True
        )
        rewritten = _parse(ctx, text)
        _hide_resource_globals(rewritten)
        op.body.erase_block(op.body.block, safe_erase=False)
        rewritten.body.move_blocks(op.body)


def _hide_resource_globals(module: ModuleOp) -> None:
    """xDSL's verifier refuses a `memref.global` that holds a resource, so that one op stays unregistered."""
    for op in list(module.walk()):
        if op.name == "memref.global" and isinstance(op.properties.get("initial_value"), DenseResourceAttr):
            hidden = UnregisteredOp.with_name(op.name).create(properties=op.properties, attributes=op.attributes)
            Rewriter.replace_op(op, hidden)


def _parse(ctx: Context, text: str) -> ModuleOp:
    lenient = ctx.clone()
    lenient.allow_unregistered = True  # xDSL lacks some of the ops that we emit

    def as_bytes(found: re.Match[str]) -> str:
        """xDSL reads a hexadecimal float in a dense attribute as an integer, but a string of bytes rightly."""
        if "0x" not in (found[1] or ""):
            return found[0]
        element: Any = Parser(lenient, found[2]).parse_type()
        numbers = re.findall(r"[\w.+-]+", found[1])
        pieces = (bytes.fromhex(n[2:])[::-1] if n.startswith("0x") else element.pack((float(n),)) for n in numbers)
        return f'dense<"0x{b"".join(pieces).hex().upper()}">'

    parser = Parser(lenient, _DENSE_FLOATS.sub(as_bytes, text))
    parser.dialect_resources.update(("builtin", name) for name in _RESOURCE.findall(text))  # or they would be renamed
    return parser.parse_module()
