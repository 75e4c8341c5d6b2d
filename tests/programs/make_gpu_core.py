"""Usage: make_gpu_core.py CUBIN OUT lane|sm [CODE [BLOCKS]]. Assembles a GPU core around a cubin."""

import struct
import sys

cubin, out, where = bytearray(open(sys.argv[1], "rb").read()), sys.argv[2], sys.argv[3]  # noqa: SIM115
code = int(sys.argv[4]) if sys.argv[4:] else 14
blocks = int(sys.argv[5]) if sys.argv[5:] else 320

# Relocate as the driver does: give each function an address.
(table,) = struct.unpack_from("<Q", cubin, 40)
(count,) = struct.unpack_from("<H", cubin, 60)
headers = [struct.unpack_from("<IIQQQQIIQQ", cubin, table + 64 * n) for n in range(count)]
symbols = next(h for h in headers if h[1] == 2)
entry = 0
for at in range(symbols[4], symbols[4] + symbols[5], 24):
    name, info = struct.unpack_from("<IB", cubin, at)
    if info & 15 == 2:
        address = 0x7F00_0000_0000 + at * 0x10000
        struct.pack_into("<Q", cubin, at + 8, address)
        if b"guilty" in cubin[headers[symbols[6]][4] + name :].split(b"\0")[0]:
            entry = address


def row(size, *fields):
    data = bytearray(size)
    for offset, form, *values in fields:
        struct.pack_into("<" + form, data, offset, *values)
    return bytes(data)


def table_of(kind, parent, index, *rows):
    return (0x80000000 + kind, b"".join(rows), parent, index, len(rows[0]))


def grid(number, function):
    return row(120, (0, "Q", number), (24, "QQ", function, 0xAB), (72, "6I", blocks, 1, 1, 512, 1, 1))


# Rows are longer than the fields that are read, as a newer driver's would be.
sections = [
    (0, b"", 0, 0, 0),
    (3, b"\0", 0, 0, 0),
    (3, b"\0NVIDIA H100\0", 0, 0, 0),
    table_of(9, 0, 0, row(96), row(96, (0, "Q", 1), (24, "3I", 1, 0x4E, 0))),
    table_of(10, 3, 1, row(40)),
    table_of(16, 4, 0, row(8, (0, "Q", 0xAA)), row(8, (0, "Q", 0xAB))),
    (0x80000007, bytes(cubin), 5, 1, 0),
    table_of(12, 3, 1, grid(4, 1), grid(5, entry)),
    table_of(11, 3, 1, row(48, (8, "IIQ", code, 1, entry + 16))),
    table_of(13, 8, 0, row(40, (0, "Q3I", 5, 17, 0, 0))),
    table_of(14, 9, 0, row(48, (0, "Q", entry + 16), (24, "I", 1))),
    table_of(15, 10, 0, row(64), row(64, (20, "4I", 33, 0, 0, code if where == "lane" else 0))),
]
body, described = b"", b""
for kind, data, parent, index, size in sections:
    described += struct.pack("<IIQQQQIIQQ", 0, kind, 0, 0, 64 + len(body), len(data), parent, index, 1, size)
    body += data
header = b"\x7fELF\2\1\1\x33" + bytes(8)
header += struct.pack("<HHIQQQIHHHHHH", 4, 190, 1, 0, 0, 64 + len(body), 0, 64, 0, 0, 64, len(sections), 1)
with open(out, "wb") as file:
    file.write(header + body + described)
