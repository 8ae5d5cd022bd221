"""What can be checked of the packages with no SDK. `./x test` generates gen/android first."""

import json
import os
import plistlib
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import release

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
CONFIG = json.loads((ROOT / "tauri.conf.json").read_text(encoding="utf-8"))
ANDROID = ROOT / "gen/android/app"
NAME = "{http://schemas.android.com/apk/res/android}name"


def plist(path: Path) -> dict[str, Any]:
    return dict(plistlib.loads(path.read_bytes()))


def names(manifest: str, tag: str) -> set[str]:
    tree = ElementTree.parse(ANDROID / "src" / manifest / "AndroidManifest.xml")
    return {element.attrib[NAME] for element in tree.iter(tag)}


class Everywhere(unittest.TestCase):
    def test_the_identifier_still_names_the_save_folder(self) -> None:
        self.assertEqual(CONFIG["identifier"], "games.mikla.app")

    def test_every_file_names_one_version(self) -> None:
        for file, pattern in [
            (ROOT / "Cargo.toml", r'(?m)^version = "(.*)"'),
            (HERE / "linux/metainfo.xml", r'<release version="(.*?)"'),
            (HERE / "linux/changelog", r"mikla \((.*)\)"),
        ]:
            found = re.findall(pattern, file.read_text(encoding="utf-8"))
            self.assertEqual(found[0], CONFIG["version"], file)


class Android(unittest.TestCase):
    def test_each_build_has_the_permissions(self) -> None:
        wanted = {"INTERNET", "ACCESS_LOCAL_NETWORK", "CHANGE_WIFI_MULTICAST_STATE", "VIBRATE"}
        for build in ["debug", "release"]:
            asked = names("main", "uses-permission") | names(build, "uses-permission")
            self.assertEqual(asked, {f"android.permission.{name}" for name in wanted})

    def test_the_manifest_starts_our_activity(self) -> None:
        self.assertEqual(names("main", "activity"), {".MainActivity"})
        gradle = (ANDROID / "build.gradle.kts").read_text()
        self.assertIn('namespace = "games.mikla.app"', gradle)
        self.assertIn("minSdk = 26", gradle)
        activity = ANDROID / "src/main/java/games/mikla/app/MainActivity.kt"
        self.assertEqual(activity.read_text(), (HERE / "android/MainActivity.kt").read_text())

    def test_the_activity_and_the_rust_use_the_same_names(self) -> None:
        activity = (HERE / "android/MainActivity.kt").read_text()
        for source, pattern in [
            ("src-tauri/src/phone/android.rs", r"window\.(\w+)\?\.(\w+)\("),
            ("src-ui/src/back.rs", r'const SPARE: &str = "(\w+)"'),
        ]:
            found = re.search(pattern, (ROOT / source).read_text())
            assert found, source
            for name in found.groups():
                self.assertRegex(activity, rf"\b{name}\b")


class Apple(unittest.TestCase):
    def test_both_systems_say_why_they_use_the_local_network(self) -> None:
        for system in ["iOS", "macOS"]:
            info = plist(ROOT / CONFIG["bundle"][system]["infoPlist"])
            self.assertIn("server", info["NSLocalNetworkUsageDescription"])

    def test_ios_has_one_scene(self) -> None:
        scenes = plist(ROOT / CONFIG["bundle"]["iOS"]["infoPlist"])["UIApplicationSceneManifest"]
        self.assertIs(scenes["UIApplicationSupportsMultipleScenes"], False)

    def test_the_privacy_manifest_denies_tracking_and_gives_its_reasons(self) -> None:
        privacy = plist(HERE / "apple/PrivacyInfo.xcprivacy")
        self.assertIs(privacy["NSPrivacyTracking"], False)
        for data in privacy["NSPrivacyCollectedDataTypes"]:
            self.assertIs(data["NSPrivacyCollectedDataTypeTracking"], False)
        uses = privacy["NSPrivacyAccessedAPITypes"]
        reasons = [reason for use in uses for reason in use["NSPrivacyAccessedAPITypeReasons"]]
        self.assertEqual(reasons, ["C617.1", "3B52.1", "35F9.1"])


class Linux(unittest.TestCase):
    def test_appstream_finds_no_error(self) -> None:
        command = ["appstreamcli", "validate", "--no-net", str(HERE / "linux/metainfo.xml")]
        report = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        self.assertIn("alidation", report)
        self.assertNotRegex(report, r"(?m)^\s*E: ")


class DailyBackup(unittest.TestCase):
    def years_after(self, server: str, kept: str) -> list[str]:
        """The years of the backups that a run leaves, with `server` in the program's place."""
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "backups").mkdir()
            for year in ["2001", "2002", "2003"]:
                (folder / f"backups/daily-{year}.db").touch()
            (folder / "mikla-server").write_text(f"#!/bin/sh\n{server}\n")
            (folder / "mikla-server").chmod(0o755)
            variables = {"PATH": f"{folder}:{os.defpath}", "MIKLA_BACKUPS_KEPT": kept}
            script = HERE / "server/backup"
            subprocess.run(script, cwd=folder, env=variables, capture_output=True, check=False)
            return sorted(file.name[6:10] for file in (folder / "backups").iterdir())

    def test_the_oldest_go_only_once_a_new_one_is_written(self) -> None:
        kept = self.years_after('touch "$2"', "2")
        self.assertEqual((kept[0], len(kept)), ("2003", 2))
        for server, count in [("exit 1", "2"), ('touch "$2"', "0"), ('touch "$2"', "many")]:
            self.assertEqual(self.years_after(server, count), ["2001", "2002", "2003"])


class Release(unittest.TestCase):
    def test_signed_files_are_offered_and_every_file_has_its_checksum(self) -> None:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            for file in ["a b.deb", "a b.deb.sig", "a.rpm", "a.app.tar.gz", "a.app.tar.gz.sig"]:
                (folder / file).write_text(file)
            release.finish(folder, "0.2.0", "https://files.example")

            platforms = json.loads((folder / "latest.json").read_text())["platforms"]
            self.assertEqual(len(platforms), 3)
            self.assertEqual(
                platforms["linux-x86_64-deb"],
                {"url": "https://files.example/a%20b.deb", "signature": "a b.deb.sig"},
            )
            checked = subprocess.check_output(["sha256sum", "--check", "SHA256SUMS"], cwd=folder)
            self.assertEqual(checked.count(b": OK"), 6)
