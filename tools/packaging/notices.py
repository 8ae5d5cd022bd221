"""Prints the licences of everything that ships in Mikla: libraries, fonts and word lists."""

import json
import subprocess
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
OURS = ["LICENSE", "core/data/*/NOTICE.md", "core/data/*/[A-Z]*.txt", "src-ui/static/**/*.txt"]
LICENCE_NAMES = ("license", "licence", "copying", "notice", "unlicense")


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, encoding="utf-8")


def shipped_crates() -> set[str]:
    """Each as `name vVERSION`, for any platform."""
    options = ["--edges=normal,no-proc-macro", "--target=all", "--prefix=none"]
    tree = cargo("tree", "-p", "mikla", "-p", "mikla-server", "-p", "mikla-ui", *options)
    return {" ".join(line.split()[:2]) for line in tree.splitlines()}


def notices() -> dict[str, list[str]]:
    """Each distinct text, with the names of all that it covers."""
    covered: dict[str, list[str]] = defaultdict(list)
    for path in (path for pattern in OURS for path in sorted(ROOT.glob(pattern))):
        covered[path.read_text(encoding="utf-8")].append(path.relative_to(ROOT).as_posix())
    shipped = shipped_crates()
    for crate in json.loads(cargo("metadata", "--format-version=1"))["packages"]:
        name = f"{crate['name']} v{crate['version']}"
        if crate["source"] is None or name not in shipped:
            continue
        files = sorted(Path(crate["manifest_path"]).parent.iterdir())
        texts = [
            file.read_text(encoding="utf-8", errors="replace")
            for file in files
            if file.is_file() and file.name.lower().startswith(LICENCE_NAMES)
        ]
        for text in texts or [f"Licensed under {crate['license']}; see {crate['repository']}"]:
            covered[text].append(name)
    return covered


if __name__ == "__main__":
    for text, names in notices().items():
        print("=" * 80, ", ".join(names), "", text.strip(), "", sep="\n")
