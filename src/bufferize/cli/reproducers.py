"""A reproducer is a module followed by the pipeline to run on it, in the form that `mlir-opt` reads and writes."""

import os
import re

from ..errors import InputError, Location
from ..ir import host, printing
from .spelling import Pass, parse_pipeline, spell_pipeline
from .streams import opened_for_output

_PIPELINE = re.compile(rb'mlir_reproducer\s*:\s*\{[^"]*?pipeline\s*:\s*"((?:[^"\\]|\\.)*)"')


def write_reproducer(name: str, source: host.Input, passes: list[Pass]) -> None:
    pipeline = os.fsencode(re.sub(r"\n *", "", spell_pipeline(passes)))
    quoted = re.sub(rb'["\\]|[^ -~]', lambda found: b"\\%02X" % found[0][0], pipeline)
    with opened_for_output(name) as file:
        printing.write(source.module.operation, file, printing.Style(locations=True))
        file.write(b'\n{-#\n  external_resources: {\n    mlir_reproducer: {pipeline: "%b"}\n  }\n#-}\n' % quoted)


def stored_passes(data: bytes, name: str) -> list[Pass]:
    if not (found := _PIPELINE.search(data)):
        raise InputError("--run-reproducer needs text that has an mlir_reproducer with a pipeline", Location(name))
    text = re.sub(rb"\\([0-9A-Fa-f]{2})|\\(.)", lambda m: m[2] or bytes.fromhex(m[1].decode()), found[1])
    return list(parse_pipeline(os.fsdecode(text)))
