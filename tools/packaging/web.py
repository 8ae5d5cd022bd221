"""Copies the web build to a folder, for a host that only serves files."""

import html
import os
import shutil
import sys
from pathlib import Path
from urllib.parse import urlsplit


def address(variable: str) -> str:
    value = os.environ.get(variable, "").rstrip("/")
    parts = urlsplit(value)
    if value and not (parts.scheme in ("http", "https") and parts.netloc):
        sys.exit(f"error: {variable} must start with http:// or https://, and name a host")
    return html.escape(value)


def export(built: Path, folder: Path) -> None:
    site, server = address("MIKLA_WEB_URL"), address("MIKLA_SERVER_URL")
    if not (built / "index.html").exists():
        sys.exit("error: there is no web build; unset MIKLA_SKIP_UI")
    shutil.rmtree(folder / "app", ignore_errors=True)
    shutil.copytree(built, folder, dirs_exist_ok=True)
    for page in folder.rglob("index.html"):
        text = page.read_text(encoding="utf-8")
        filled = text.replace("{{site}}", site).replace("{{server}}", server)
        page.write_text(filled, encoding="utf-8")


if __name__ == "__main__":
    export(Path(sys.argv[1]), Path(sys.argv[2]))
