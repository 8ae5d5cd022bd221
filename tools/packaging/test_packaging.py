"""What can be checked of the packages with no SDK. `./x test` generates gen/android first."""

import json
import os
import plistlib
import re
import subprocess
import sys
import tarfile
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
    def test_gradle_s_call_reaches_the_tauri_cli(self) -> None:
        [task] = ANDROID.parent.glob("buildSrc/**/BuildTask.kt")
        [program] = re.findall(r'val executable = """(.*)"""', task.read_text())
        [arguments] = re.findall(r"val args = listOf\((.*)\)", task.read_text())
        [folder] = re.findall(r'rootDirRel = "(.*)"', (ANDROID / "build.gradle.kts").read_text())
        command = [program, *json.loads(f"[{arguments}]"), "--help"]
        usage = subprocess.check_output(command, cwd=ANDROID / folder, text=True)
        self.assertIn("android-studio-script", usage)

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
    def test_xcode_s_call_reaches_the_tauri_cli(self) -> None:
        """Only a Mac generates the project, so this writes its one line."""
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        files = [folder / "project.yml", folder / "mikla.xcodeproj/project.pbxproj"]
        files[1].parent.mkdir()
        for file in files:
            file.write_text("script: node ../else where/tauri ios xcode-script -v\n")
        script = 'source setup.sh && source phones.sh && point_xcode_at_tauri "$0"'
        subprocess.run(["bash", "-c", script, folder], cwd=ROOT / "tools/scripts", check=True)
        for file in files:
            command = file.read_text().split(" ios ")[0].split()[1:]
            version = subprocess.check_output([*command, "--version"], cwd=folder, text=True)
            self.assertIn("tauri-cli 2.", version)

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


class Windows(unittest.TestCase):
    def test_a_program_that_needs_the_vc_runtime_fails_the_build(self) -> None:
        program = Path(self.enterContext(tempfile.TemporaryDirectory())) / "mikla-server.exe"
        script = 'source setup.sh && source release.sh && check_for_vc_runtime "$0"'
        command = ["bash", "-c", script, str(program)]
        for library, status in [(b"KERNEL32.dll", 0), (b"VCRUNTIME140.dll", 1)]:
            program.write_bytes(b"MZ\0" + library + b"\0")
            run = subprocess.run(
                command, cwd=ROOT / "tools/scripts", capture_output=True, check=False
            )
            self.assertEqual(run.returncode, status)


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


def job(workflow: str, name: str) -> str:
    text = (ROOT / ".github/workflows" / workflow).read_text()
    return text.split(f"\n  {name}:\n")[1].split("\n\n")[0]


class Workflows(unittest.TestCase):
    def test_the_linux_tests_may_make_namespaces(self) -> None:
        self.assertIn("options: --privileged", job("tests.yml", "test"))

    def test_nothing_is_published_after_a_failed_build(self) -> None:
        publish = job("release.yml", "publish")
        self.assertIn("needs: [desktop, android]", publish)
        self.assertNotRegex(publish, r"always\(\)|cancelled\(\)|failure\(\)")
        self.assertLess(publish.index("release.py"), publish.index("gh release create"))

    def test_tar_on_macos_adds_no_entries_of_its_own(self) -> None:
        gathering = job("release.yml", "desktop").split("macOS)")[1]
        self.assertLess(gathering.index("export COPYFILE_DISABLE=1"), gathering.index("tar -c"))


class FitToPublish(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for pattern in release.PROMISED:
            self.add(pattern.replace("*", "_0.2.0"))

    def add(self, name: str, entry: str = "Mikla.app/Contents/Info.plist") -> None:
        with tarfile.open(self.folder / name, "w:gz") as archive:
            archive.addfile(tarfile.TarInfo(entry))

    def refusal(self, has_key: bool = False) -> str:
        command = [sys.executable, str(HERE / "release.py"), str(self.folder), "0.2.0", "https://a"]
        variables = {"HAS_ANDROID_KEY": json.dumps(has_key)}
        run = subprocess.run(command, env=variables, capture_output=True, text=True, check=False)
        self.assertEqual(run.returncode != 0, run.stderr != "")
        return run.stderr

    def test_each_file_that_the_readme_names_must_be_there(self) -> None:
        offer = (ROOT / "README.md").read_text(encoding="utf-8").split("Releases page:")[1]
        endings = re.findall(r"`([-.][\w.]+)`", offer.split("\n\n")[0])
        self.assertIn(".apk", endings)
        self.add(release.APK)
        for ending in endings:
            self.assertEqual(self.refusal(has_key=True), "")
            [file] = self.folder.glob(f"Mikla*{ending}")
            file.unlink()
            self.assertIn(f"{ending} is missing", self.refusal(has_key=True))
            self.add(file.name)

    def test_with_no_keystore_there_is_no_apk(self) -> None:
        self.assertEqual(self.refusal(), "")
        self.add(release.APK)
        self.assertIn("Mikla.apk has a key", self.refusal())

    def test_an_archive_that_would_break_an_update_is_refused(self) -> None:
        self.add("Mikla.app.tar.gz", "._Mikla.app")
        self.assertIn("._ entries", self.refusal())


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
