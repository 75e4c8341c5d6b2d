"""culprit-mcp: a read-only server for agents, on standard input and output."""

import argparse
import importlib.util
from pathlib import Path


def folder(name: str) -> Path:
    if not Path(name).is_dir():
        raise argparse.ArgumentTypeError(f"{name} is not a folder")
    return Path(name).resolve()


def main() -> None:
    parser = argparse.ArgumentParser(prog="culprit-mcp", description=__doc__)
    parser.add_argument("folders", nargs="+", type=folder, metavar="DIR", help="read only below these")
    parser.add_argument(
        "--rules", action="append", type=folder, metavar="DIR", help="also load the rules in this folder"
    )
    arguments = parser.parse_args()
    if importlib.util.find_spec("mcp") is None:
        parser.exit(2, "culprit-mcp: the MCP SDK is missing; install culprit-gpu with its [mcp] extra\n")
    from .server import make_server

    make_server(arguments.folders, arguments.rules or []).run("stdio")
