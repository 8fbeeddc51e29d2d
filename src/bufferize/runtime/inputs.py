"""The user's own inputs for a check."""

from __future__ import annotations

import os
import re
import zipfile
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from bufferize.errors import InputError, Location
from bufferize.runtime.arguments import convert_arguments
from bufferize.runtime.samples import Sample
from bufferize.runtime.signature import BFLOAT16, Array, Signature

File = str | os.PathLike[str]
Inputs = File | Iterable[File | Sequence[object]]
_POSITION = re.compile(r"(?:arr_|arg)?(\d+)")


@dataclass(frozen=True)
class GivenInput:
    """The arguments of one call."""

    name: str
    values: Sequence[object]

    @property
    def description(self) -> str:
        return f"({self.name})"


def read_inputs(inputs: Inputs) -> list[GivenInput]:
    given = []
    for number, item in enumerate([inputs] if isinstance(inputs, str | os.PathLike) else inputs):
        if isinstance(item, str | os.PathLike):
            given.append(GivenInput(os.fspath(item), _read_archive(os.fspath(item))))
        elif isinstance(item, list | tuple):
            given.append(GivenInput(f"inputs[{number}]", item))
        else:
            raise TypeError(f"inputs[{number}] must be a path or a list of arguments, not {type(item).__name__}")
    return given


def assign_inputs(given: Sequence[GivenInput], signatures: list[Signature]) -> dict[str, list[Sample]]:
    """Hands each input to every function that it fits. One that fits none is refused."""
    samples: dict[str, list[Sample]] = {signature.name: [] for signature in signatures}
    for item in given:
        misfits = []
        for signature in signatures:
            try:
                samples[signature.name].append(Sample(convert_arguments(signature, item.values), item.description))
            except (TypeError, ValueError) as error:
                misfits.append(str(error))
        if misfits and len(misfits) == len(signatures):
            raise InputError(f"the arguments fit no public function: {'; '.join(misfits)}", Location(item.name))
    return samples


def _read_archive(path: str) -> list[Array]:
    try:
        with open(path, "rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
            arrays = {name: np.asarray(archive[name]) for name in archive.files}
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror or error}", Location(path)) from None
    except (ValueError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"expected arrays saved by numpy.savez: {error}", Location(path)) from None
    positions = {name: int(found[1]) for name in arrays if (found := _POSITION.fullmatch(name))}
    names = sorted(arrays, key=positions.__getitem__) if len(positions) == len(arrays) else list(arrays)
    # NumPy saves bfloat16 as two bytes of no type.
    return [arrays[name].view(BFLOAT16) if arrays[name].dtype == np.dtype("V2") else arrays[name] for name in names]
