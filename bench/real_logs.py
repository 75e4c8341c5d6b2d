"""Makes a large log out of real ones, for bench/speed.py."""

import random
import re
from collections.abc import Iterator
from pathlib import Path

# The group that matches is varied: fractions, and all but the first digit of a number of three or more.
# Prefixes, dates and clocks stay, or the log would have millions of writers and no order in time.
NUMBER = re.compile(
    rb"(?<![\w:.\-\[])\d+\.(\d+)(?![\w:.])|(?<=[ =])\d(\d{2,})(?=[ ,/\n])|\d\d:\d\d:\d\d[.,](\d+)"
)
TO_DIGITS = bytes(ord("0") + byte % 10 for byte in range(256))


def joined(folder: Path) -> bytes:
    """The logs under a folder, without the dumps and JSON files, which are not made of lines."""
    files = (path for path in sorted(folder.rglob("*")) if path.is_file() and path.suffix != ".json")
    texts = (path.read_bytes() for path in files)
    return b"".join(text.removesuffix(b"\n") + b"\n" for text in texts if text and b"\0" not in text)


def with_other_numbers(text: bytes, copies: int) -> Iterator[bytes]:
    """Each copy has digits of its own. The text is masked as one integer, so no Python runs per line."""
    varied = bytearray(len(text))
    for number in NUMBER.finditer(text):
        start, end = number.span(number.lastindex or 0)
        varied[start:end] = b"\xff" * (end - start)
    mask = int.from_bytes(varied, "little")
    fixed = int.from_bytes(text, "little") & ~mask
    dice = random.Random(1)
    for _ in range(copies):
        digits = int.from_bytes(dice.randbytes(len(text)).translate(TO_DIGITS), "little")
        yield (fixed | digits & mask).to_bytes(len(text), "little")
