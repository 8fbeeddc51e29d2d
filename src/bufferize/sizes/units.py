"""Numbers of bytes as people write and read them."""

import re

_SIZE = r"(\d+\.?\d*|\.\d+) *(?:([kmgt])(i?b?)|b?)"
_PREFIXES = "KMGT"


def parse_bytes(size: int | str) -> int:
    """`K`, `Ki` and `KiB` are 1024 bytes and `KB` is 1000, as for `dd` and `split`."""
    if type(size) is int and size >= 0:
        return size
    found = re.fullmatch(_SIZE, str(size).strip(), re.IGNORECASE | re.ASCII)
    if not found:
        raise ValueError(f"expected a size such as 4096, 512K, 1.5MiB or 2GB, but got {size!r}")
    number, prefix, ending = found.groups()
    unit = (1000 if ending.lower() == "b" else 1024) ** (_PREFIXES.index(prefix.upper()) + 1) if prefix else 1
    whole, _, decimals = number.partition(".")
    scale: int = 10 ** len(decimals)
    return int(whole + decimals) * int(unit) // scale


def in_units(count: int | None) -> str:
    if count is None:
        return "a dynamic size"
    for unit, scale in (("GiB", 2**30), ("MiB", 2**20), ("KiB", 2**10)):
        if count >= scale:
            return f"{count / scale:.4g} {unit}"
    return f"{count} B"
