"""Follows the manual as a new user would: its commands, and its links."""

import os
import plistlib
import re
import shutil
import subprocess

import pytest
from support import MANUAL, PREFDOC, REPOSITORY

# serve does not end by itself, and has tests of its own.
COMMAND = re.compile(r'^(?:\s*(?:- run|entry): )?((?:eval "\$\()?prefdoc (?!serve).*)', re.M)
BLOCKS = [
    pytest.param(block, id=f"{page.stem}-{number}")
    for page in MANUAL
    for number, block in enumerate(re.findall(r"```(?:sh|yaml)\n(.*?)```", page.read_text("utf-8"), re.S))
    if COMMAND.search(block)
]


def make_project(folder, place):
    """The showcase's app at `place`, with its earlier release as a tag, and whatever else the manual names."""

    def git(*words):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
        subprocess.run(["git", *identity, *words], cwd=folder, check=True, capture_output=True)

    git("init")
    for release, name, archive in ("1.0", "refs/tags/v1.4", "old"), ("current", "refs/remotes/origin/main", "new"):
        shutil.rmtree(folder / place / "Settings.bundle", ignore_errors=True)
        shutil.copytree(REPOSITORY / "site" / release / "Tideline", folder / place, dirs_exist_ok=True)
        git("add", place)
        git("commit", "-m", release)
        git("update-ref", name, "HEAD")
        packed = shutil.make_archive(folder.parent / archive, "zip", REPOSITORY / "site" / release, "Tideline")
        shutil.move(packed, folder / f"{archive}.ipa")
    shutil.copy(folder / "new.ipa", folder / "MyApp.ipa")
    for name in "app", "tideline":
        (folder / f"com.example.{name}.plist").write_bytes(plistlib.dumps({"tide_alerts": False}))
    (folder / "README.md").write_text("<!-- prefdoc:begin -->\n<!-- prefdoc:end -->\n")
    delivery = "<trans-unit id='TIDES'><source>Tides</source><target>Marées</target></trans-unit>"
    (folder / "fr.xliff").write_text(f"<xliff><file target-language='fr'><body>{delivery}</body></file></xliff>")
    (folder / "de.xcloc").mkdir()
    (folder / "de.xcloc/de.xliff").write_text((folder / "fr.xliff").read_text().replace("'fr'", "'de'"))
    (folder / "remarks.csv").write_text("source,suggestion\nTIDES,潮\n")
    (folder / "all-languages.csv").write_text("Key,ja\nTIDES,潮\n")
    (folder / "Downloads/de.lproj").mkdir(parents=True)
    (folder / "Downloads/de.lproj/Root.strings").write_text("TIDES = Tiden;")
    shutil.make_archive(folder / "Downloads/translations", "zip", folder / "Downloads", "de.lproj")
    for name in "notes", ".config/fish/completions":
        (folder / name).mkdir(parents=True)


@pytest.mark.parametrize("block", BLOCKS)
def test_commands_succeed(block, tmp_path):
    project = tmp_path / "project"
    project.mkdir()
    make_project(project, "App" if "App/" in block else ".")
    variables = {"HOME": project, "SRCROOT": project, "GITHUB_STEP_SUMMARY": project / "summary"}
    variables["GITHUB_BASE_REF"] = "main"
    environment = {**os.environ, **variables, "PATH": f"{PREFDOC.parent}:{os.environ['PATH']}"}
    for command in COMMAND.findall(block):
        outcome = subprocess.run(["bash", "-c", command], cwd=project, env=environment, capture_output=True, text=True)
        assert outcome.returncode == 0, f"{command}\n{outcome.stderr}"


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_architecture_names_files_that_exist():
    text = (REPOSITORY / "docs/architecture.md").read_text("utf-8")
    paths = re.findall(r"`([\w/-]+/[\w-]+\.(?:swift|mustache))`", text)
    assert paths
    assert [path for path in paths if not any((REPOSITORY / top / path).exists() for top in (".", "Sources"))] == []
