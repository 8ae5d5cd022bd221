"""Finishes a folder of a release's files: adds their checksums, and the list that apps update from.

Usage: release.py FOLDER VERSION URL, where URL is the address that the folder will have.
"""

import hashlib
import json
import sys
from pathlib import Path
from urllib.parse import quote

# The updater's names for the systems that each kind of file is for.
SYSTEMS = {
    ".deb": ["linux-x86_64-deb"],
    ".rpm": ["linux-x86_64-rpm"],
    "-setup.exe": ["windows-x86_64"],
    ".app.tar.gz": ["darwin-aarch64", "darwin-x86_64"],
}


def updates(folder: Path, url: str) -> dict[str, dict[str, str]]:
    """Only a file with a signature beside it is offered."""
    return {
        system: {
            "url": f"{url}/{quote(signature.stem)}",
            "signature": signature.read_text().strip(),
        }
        for ending, systems in SYSTEMS.items()
        for signature in folder.glob(f"*{ending}.sig")
        for system in systems
    }


def finish(folder: Path, version: str, url: str) -> None:
    if platforms := updates(folder, url):
        listing = {"version": version, "platforms": platforms}
        (folder / "latest.json").write_text(json.dumps(listing, indent=2) + "\n")
    files = sorted(file for file in folder.iterdir() if file.name != "SHA256SUMS")
    sums = [f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files]
    (folder / "SHA256SUMS").write_text("".join(sums))


if __name__ == "__main__":
    finish(Path(sys.argv[1]), sys.argv[2], sys.argv[3])
