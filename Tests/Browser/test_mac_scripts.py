"""Runs what the Makefile and the scripts do on a Mac, with stand-ins for a Mac's tools.

A stand-in for a Mach-O file is a shell script. It has a line for each library that it loads, and one for its signature.
"""

import os
import shutil
import subprocess
import tarfile

import pytest
from support import REPOSITORY

ORDINARY_TOOLS = "awk bash cp cut dirname find grep gzip make mkdir mktemp mv rm sed tar touch"
STAND_INS = {
    "uname": 'if [ "$1" = -s ]; then echo Darwin; else echo arm64; fi',
    "install": 'cp "${@: -2}"',
    "otool": r"""echo "$2:"; sed -n 's/^# loads \(.*\)/  \1 (compatibility version 1.0.0)/p' "$2" """,
    "install_name_tool": """
        file=${!#}
        if [ "$1" = -id ]; then edit="2s|.*|# loads $2|"; else edit="s|^# loads $2$|# loads $3|"; fi
        edited=$(sed -e "$edit" -e '/^# signed$/d' "$file")
        echo "$edited" > "$file"
        """,
    "codesign": 'echo "# signed" >> "${!#}"',
    "brew": 'if [ "$1" = list ]; then [ "$3" = cmark ]; else echo "brew $*"; fi',
    "swift": 'echo "swift $*"',
}
LIBC = "/usr/lib/libSystem.B.dylib"


def write_script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/usr/bin/env bash\n{text}\n")
    path.chmod(0o755)


def write_mach_o(path, *libraries):
    """A library's first is its own name."""
    loads = "".join(f"# loads {library}\n" for library in libraries)
    write_script(path, f"{loads}echo prefdoc 9.9.9\n# signed")


def loaded_by(text):
    return [line.removeprefix("# loads ") for line in text.splitlines() if line.startswith("# loads ")]


class Mac:
    """A copy of the project's scripts, on a machine that has Homebrew and no apt."""

    def __init__(self, folder):
        self.home = folder / "home"
        self.homebrew = folder / "homebrew/opt"
        self.project = folder / "project"
        self.binary = self.project / ".build/release/prefdoc"
        self.tools = folder / "tools"
        for name, script in STAND_INS.items():
            write_script(self.tools / name, script)
        for name in ORDINARY_TOOLS.split():
            (self.tools / name).symlink_to(shutil.which(name))
        shutil.copytree(REPOSITORY / "Scripts", self.project / "Scripts")
        for name in "Makefile", "README.md", "LICENSE":
            shutil.copy(REPOSITORY / name, self.project)
        for name in "Resources", "Templates", "Themes", "docs":
            (self.project / name).mkdir()

    def add_library(self, keg, *libraries):
        path = self.homebrew / keg / f"lib/lib{keg}.1.dylib"
        write_mach_o(path, path, *libraries)
        (self.homebrew / keg / "COPYING").write_text(f"The license of {keg}")
        return path

    def make(self, *words):
        environment = {"PATH": os.fspath(self.tools), "HOME": os.fspath(self.home)}
        return subprocess.run(["make", *words], cwd=self.project, env=environment, capture_output=True, text=True)


@pytest.fixture
def mac(tmp_path):
    return Mac(tmp_path)


def test_a_build_installs_only_what_is_missing_and_takes_no_warning_for_an_error(mac):
    outcome = mac.make("build")
    assert outcome.returncode == 0, outcome.stderr
    assert "brew install libarchive libyaml\n" in outcome.stdout
    assert "swift build -c release" in outcome.stdout
    assert [word for word in ("warnings-as-errors", "static", "lto") if word in outcome.stdout] == []


def test_a_prefix_may_start_with_a_tilde(mac):
    write_mach_o(mac.binary, LIBC)
    assert mac.make("install", "PREFIX=~/.local").returncode == 0
    assert (mac.home / ".local/bin/prefdoc").is_file()


def test_the_archive_brings_each_library_of_homebrew_with_its_license(mac):
    zstd = mac.add_library("zstd", LIBC)
    write_mach_o(mac.binary, mac.add_library("archive", zstd, LIBC), LIBC)
    outcome = mac.make("dist")
    assert outcome.returncode == 0, outcome.stderr

    top = "prefdoc-9.9.9-macos-arm64"
    with tarfile.open(mac.project / f"dist/{top}.tar.gz") as archive:
        members = [member for member in archive if member.isfile()]
        files = {member.name.removeprefix(top + "/"): archive.extractfile(member).read().decode() for member in members}
    mach_o_files = {name: text for name, text in files.items() if name.startswith(("bin/", "lib/"))}
    assert {name: loaded_by(text) for name, text in mach_o_files.items()} == {
        "bin/prefdoc": ["@loader_path/../lib/prefdoc/libarchive.1.dylib", LIBC],
        "lib/prefdoc/libarchive.1.dylib": ["@loader_path/libarchive.1.dylib", "@loader_path/libzstd.1.dylib", LIBC],
        "lib/prefdoc/libzstd.1.dylib": ["@loader_path/libzstd.1.dylib", LIBC],
    }
    assert all(text.endswith("# signed\n") for text in mach_o_files.values())
    assert files["share/doc/prefdoc/licenses/zstd/COPYING"] == "The license of zstd"


def test_no_archive_is_written_while_a_library_is_outside_it(mac):
    write_mach_o(mac.binary, mac.add_library("archive", "@rpath/liblz4.1.dylib"))
    outcome = mac.make("dist")
    assert outcome.returncode != 0
    assert "libarchive.1.dylib needs @rpath/liblz4.1.dylib" in outcome.stderr
    assert list(mac.project.glob("dist/*")) == []
