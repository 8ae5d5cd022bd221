"""Finishes a folder of a release's files: adds their checksums, and the list that apps update from.

Usage: release.py FOLDER VERSION URL, where URL is the address that the folder will have. It fails
if the folder is not fit to publish. HAS_ANDROID_KEY=true says that the project has a keystore.
"""

import hashlib
import json
import os
import sys
import tarfile
from pathlib import Path, PurePosixPath
from urllib.parse import quote

# The updater's names for the systems that each kind of file is for.
SYSTEMS = {
    ".deb": ["linux-x86_64-deb"],
    ".rpm": ["linux-x86_64-rpm"],
    "-setup.exe": ["windows-x86_64"],
    ".app.tar.gz": ["darwin-aarch64", "darwin-x86_64"],
}

# What the README and the manual promise of every release. The APK depends on a keystore.
PROMISED = [
    "Mikla*-setup.exe",
    "Mikla*.dmg",
    "Mikla.app.tar.gz",
    "Mikla*.deb",
    "Mikla*.rpm",
    "mikla-server*.deb",
    "mikla-server*_image.tar",
    "mikla-server-linux-x86_64.tar.gz",
    "mikla-server-macos.tar.gz",
    "mikla-server-windows-x86_64.exe",
    "NOTICES.txt",
]
APK = "Mikla.apk"


def faults(folder: Path, has_android_key: bool) -> list[str]:
    found = [
        f"{pattern} is missing"
        for pattern in PROMISED + ([APK] if has_android_key else [])
        if not any(file.stat().st_size for file in folder.glob(pattern))
    ]
    if not has_android_key:
        found += [f"{apk.name} has a key that no update will have" for apk in folder.glob("*.apk")]
    for file in folder.glob("*.tar.gz"):
        with tarfile.open(file) as archive:
            if any(PurePosixPath(name).name.startswith("._") for name in archive.getnames()):
                found.append(f"{file.name} has ._ entries, on which the updater fails")
    return found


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
    if unfit := faults(Path(sys.argv[1]), os.environ.get("HAS_ANDROID_KEY") == "true"):
        sys.exit("\n".join(unfit))
    finish(Path(sys.argv[1]), sys.argv[2], sys.argv[3])
