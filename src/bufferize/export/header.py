"""Puts the functions of a header together with what they share."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence

from bufferize.export import c_types
from bufferize.export.wrapper import Wrapper

_OPENING = """\
/* Written by bufferize. Link it with the object that --emit-object wrote, or with the
 * program that was written along with it, lowered for a 64-bit target.
 *
 * Buffers are dense and row-major unless a layout is given. Sizes and strides count
 * elements. A buffer that is written must not overlap any other. A size past its bound
 * fails an assertion, which aborts.
 */"""


def header_text(prefix: str, wrappers: Sequence[Wrapper]) -> str:
    ranks = sorted({rank for wrapper in wrappers for rank in wrapper.ranks})
    functions = "\n".join(wrapper.text for wrapper in wrappers)
    # With the digest, a second header of the same name is not skipped in silence.
    guard = f"{prefix.upper()}_H_{hashlib.sha256(functions.encode()).hexdigest()[:8].upper()}"
    return f"""{_OPENING}
#ifndef {guard}
#define {guard}

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

{c_types.SHARED}
{"".join(map(c_types.descriptor_definition, ranks))}
#ifdef __cplusplus
extern "C" {{
#endif

{functions}
#ifdef __cplusplus
}}
#endif
#endif
"""
