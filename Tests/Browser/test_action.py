"""Runs the shell steps of action.yml, of the manual's workflows and of the release workflow."""

import os
import platform
import shutil
import tarfile
import tempfile
from pathlib import Path

import pytest
import yaml
from installing import FAULTY_APP, RUN_PREFDOC, SOUND_APP, commit, example, git, write_program
from runner import Job
from support import REPOSITORY, switch, write_files

BUILDING = "Building prefdoc from its source"
SOURCES = ["Package.swift", "Plugins/a.swift", "Resources/a.txt", "Sources/a.swift", "Templates/a.html", "Themes/a.css"]


class GitHub:
    """Has prefdoc's repository and releases, a user's workspace, and the cache that outlives a job."""

    def __init__(self, folder):
        self.folder = folder
        self.workspace = folder / "work space"
        self.workspace.mkdir()
        self.action = folder / "the action"
        shutil.copytree(REPOSITORY / "Scripts", self.action / "Scripts")
        shutil.copy(REPOSITORY / "action.yml", self.action)
        write_files(self.action, dict.fromkeys(SOURCES, ""))

        write_program(folder / "packed/bin/prefdoc", RUN_PREFDOC)
        with tarfile.open(self.action / "built.tar.gz", "w:gz") as archive:
            archive.add(folder / "packed", "prefdoc-3.4.5")
        self.set_dist_recipe("mkdir -p dist && cp built.tar.gz dist/prefdoc-3.4.5.tar.gz")

    def set_dist_recipe(self, command):
        (self.action / "Makefile").write_text(f".PHONY: dist\ndist:\n\t{command}\n")

    def release(self, tag, system):
        downloads = self.folder / "OWNER/prefdoc/releases/download" / tag
        downloads.mkdir(parents=True)
        archive = downloads / f"prefdoc-3.4.5-{system}-{platform.machine()}.tar.gz"
        return shutil.copy(self.action / "built.tar.gz", archive)

    def job(self, ref="main", **variables):
        usual = {
            "PATH": os.environ["PATH"],
            "RUNNER_OS": "Linux",
            "GITHUB_SERVER_URL": self.folder.as_uri(),
            "GITHUB_BASE_REF": "trunk",
        }
        temporary = Path(tempfile.mkdtemp(prefix="runner temp", dir=self.folder))
        return Job(self.workspace, temporary, self.folder / "cache", self.action, ref, usual | variables)

    def open_pull_request(self, base, changes):
        commit(self.workspace, base)
        git(self.workspace, "update-ref", "refs/remotes/origin/trunk", "HEAD")
        commit(self.workspace, changes)


@pytest.fixture
def github(tmp_path):
    return GitHub(tmp_path)


def recipe(heading):
    (job,) = yaml.safe_load(example("ci.md", heading, "yaml"))["jobs"].values()
    return job["steps"]


@pytest.mark.parametrize(("tag", "runner", "system"), [("3.4.5", "Linux", "linux"), ("v3.4.5", "macOS", "macos")])
def test_a_release_is_downloaded(github, tag, runner, system):
    github.release(tag, system)
    job = github.job(ref=tag, RUNNER_OS=runner)
    assert job.use_prefdoc({}) == 0, job.log
    assert BUILDING not in job.log
    assert job.run([{"run": "prefdoc reference rules"}]) == 0


@pytest.mark.parametrize("ref", ["main", "c0ffee" * 6 + "c0de", "3.4.6"])
def test_a_ref_without_an_archive_is_built(github, ref):
    github.release("3.4.5", "linux")
    job = github.job(ref=ref)
    assert job.use_prefdoc({"args": "reference rules"}) == 0, job.log
    assert BUILDING in job.log


def test_a_build_is_kept_until_the_source_changes_even_if_the_command_fails(github):
    def builds():
        job = github.job()
        assert job.use_prefdoc({"args": "lint"}) == 2
        assert "found no settings bundle" in job.log
        return BUILDING in job.log

    assert [builds(), builds()] == [True, False]
    for source in SOURCES:
        write_files(github.action, {source: "changed"})
        assert [builds(), builds()] == [True, False], source


def test_a_failed_install_is_not_cached(github):
    github.release("3.4.5", "linux").write_text("no archive")
    assert github.job(ref="3.4.5").use_prefdoc({}) != 0
    github.set_dist_recipe("false")
    assert github.job().use_prefdoc({}) != 0
    assert not (github.folder / "cache").exists()


def test_windows_is_refused(github):
    job = github.job(RUNNER_OS="Windows")
    assert job.use_prefdoc({}) == 2
    assert "not on Windows" in job.log


def test_arguments_are_words_and_never_code(github):
    write_files(github.workspace / "My Project", SOUND_APP)
    name = "$(touch ran) `touch ran`; it's $HOME *"
    job = github.job()
    args = f'keys \\\n  --format csv\n  -o "{name}"\n'
    assert job.use_prefdoc({"args": args, "working-directory": "My Project"}) == 0
    assert "lamp" in (github.workspace / "My Project" / name).read_text()
    assert list(github.folder.rglob("ran")) == []


def test_an_open_quotation_mark_runs_nothing(github):
    write_files(github.workspace, SOUND_APP)
    job = github.job()
    assert job.use_prefdoc({"args": "build 'App"}) == 2
    assert "could not be split" in job.log
    assert not (github.workspace / "_site").exists()


def test_the_pull_request_with_the_first_bundle_passes(github):
    github.open_pull_request({"README.md": ""}, SOUND_APP)
    job = github.job()
    assert job.run(recipe("GitHub Actions")) == 0, job.log
    assert "“lamp” is new." in job.summary


def test_a_finding_in_code_fails_and_the_changes_are_still_summed_up(github):
    github.open_pull_request(SOUND_APP, FAULTY_APP)
    job = github.job()
    assert job.run(recipe("GitHub Actions")) == 1
    assert "::warning file=App/Settings.bundle/Root.plist" in job.log
    assert "`lamp`" in job.summary


def test_a_removed_key_fails(github):
    github.open_pull_request({"App/Settings.bundle/Root.plist": [switch("lamp"), switch("horn")]}, SOUND_APP)
    job = github.job()
    assert job.run(recipe("GitHub Actions")) == 1
    assert "“horn” was removed." in job.summary


def test_a_base_that_is_damaged_or_was_not_fetched_fails(github):
    github.open_pull_request({"App/Settings.bundle/Root.plist": "<plist><dict>"}, SOUND_APP)
    assert github.job().run(recipe("GitHub Actions")) == 3
    assert github.job(GITHUB_BASE_REF="elsewhere").run(recipe("GitHub Actions")) == 2


def test_the_site_is_built_where_pages_looks_for_it(github):
    commit(github.workspace, SOUND_APP)
    git(github.workspace, "tag", "v1.0")
    # A shell would put this file's name in place of the pattern of tags.
    commit(github.workspace, {"vendors.txt": ""})
    job = github.job()
    assert job.run(recipe("GitHub Pages")) == 0, job.log
    assert "v1.0" in (github.workspace / "_site/en/changes.html").read_text("utf-8")


def publish(github, tag, has_release):
    """Returns the job's status, and what it asked of a stand-in for `gh`."""
    write_files(github.workspace, {"prefdoc-3.4.5-linux-x86_64.tar.gz": "", "prefdoc-3.4.5-macos-arm64.tar.gz": ""})
    write_program(github.folder / "bin/gh", f'[ "$2" != view ] || exit {int(not has_release)}\necho "gh $*"')
    job = github.job(GITHUB_REF_NAME=tag, PATH=f"{github.folder}/bin:{os.environ['PATH']}")
    workflow = yaml.safe_load((REPOSITORY / ".github/workflows/release.yml").read_text())
    return job.run(workflow["jobs"]["publish"]["steps"]), job.log


@pytest.mark.parametrize(("tag", "has_release", "verb"), [("3.4.5", False, "create"), ("v3.4.5", True, "upload")])
def test_a_tag_gets_its_archives(github, tag, has_release, verb):
    status, log = publish(github, tag, has_release)
    assert status == 0
    assert f"gh release {verb} {tag} ./prefdoc-3.4.5-linux-x86_64.tar.gz ./prefdoc-3.4.5-macos-arm64.tar.gz" in log


def test_a_tag_that_is_not_the_version_gets_none(github):
    status, log = publish(github, "3.4.50", has_release=False)
    assert status == 1
    assert "gh release" not in log
