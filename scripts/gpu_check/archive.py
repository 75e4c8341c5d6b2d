"""The one file that a run leaves: a folder for each step, and a manifest."""

from __future__ import annotations

import io
import itertools
import json
import tarfile
import zlib
from pathlib import Path, PurePosixPath
from typing import Any

from .step import CheckError

TOP = "gpu-check"
MANIFEST = "manifest.json"
MOST_BYTES = 15_000_000
MOST_UNPACKED_BYTES = 2**30


def tarball(files: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=6) as tar:
        for name, content in files.items():
            header = tarfile.TarInfo(f"{TOP}/{name}")
            header.size = len(content)
            tar.addfile(header, io.BytesIO(content))
    return packed.getvalue()


def pack(folder: Path, manifest: dict[str, Any], out: Path) -> Path:
    """Leaves out the largest files until the rest fits, and says so in the manifest."""
    sizes = {path: path.stat().st_size for path in folder.rglob("*") if path.is_file()}
    files, left_out, room = {}, [], MOST_UNPACKED_BYTES // 8  # More could not be packed in time.
    for path in sorted(sizes, key=sizes.__getitem__):
        room -= sizes[path]
        if room >= 0:
            files[str(path.relative_to(folder))] = path.read_bytes()
        else:
            left_out.append(str(path.relative_to(folder)))
    packed_sizes = {name: len(zlib.compress(content)) + 512 for name, content in files.items()}
    while sum(packed_sizes.values()) > MOST_BYTES:
        left_out.append(largest := max(packed_sizes, key=packed_sizes.__getitem__))
        del files[largest], packed_sizes[largest]
    described = json.dumps({**manifest, "left_out": left_out}, indent=1).encode()
    names = (out / f"{TOP}{f'-{number}' if number > 1 else ''}.tar.gz" for number in itertools.count(1))
    path = next(name for name in names if not name.exists())
    path.write_bytes(tarball({MANIFEST: described, **dict(sorted(files.items()))}))
    return path


def unpack(archive: Path, folder: Path) -> dict[str, Any]:
    """Gives the manifest. An archive comes from another machine, so only plain files are taken from it."""
    try:
        room = MOST_UNPACKED_BYTES
        with tarfile.open(archive, "r:gz") as tar:
            for member in tar:
                parts = PurePosixPath(member.name).parts
                if not member.isfile() or len(parts) < 2 or parts[0] != TOP or ".." in parts:
                    continue
                if (room := room - member.size) < 0:
                    raise ValueError("it unpacks to more than 1 GiB")
                path = folder.joinpath(*parts[1:])
                path.parent.mkdir(parents=True, exist_ok=True)
                content = tar.extractfile(member)
                path.write_bytes(content.read() if content else b"")
        if not (folder / MANIFEST).exists():
            raise ValueError(f"it holds no {TOP}/{MANIFEST}")
        manifest = json.loads((folder / MANIFEST).read_bytes())
        for key, kind in {
            "on_gpu": bool,
            "gpus": int,
            "machine": dict,
            "steps": dict,
            "left_out": list,
        }.items():
            if not isinstance(manifest, dict) or not isinstance(manifest.get(key), kind):
                raise ValueError(f"its manifest lacks '{key}'")
    except (tarfile.TarError, EOFError, zlib.error, ValueError) as error:
        raise CheckError(f"{archive}: not a whole archive of gpu-check: {error}") from error
    return dict(manifest)
