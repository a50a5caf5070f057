"""Holds the manual's `console` blocks to what their commands really print.

Each page's commands run in order, in a fresh repository of the showcase. An output that ends in "…" shows only its
first lines. With PREFDOC_RECORD_SNAPSHOTS=1 the page is rewritten, and its test fails if that changed it.
"""

import os
import re
import subprocess

import pytest
from support import MANUAL, PREFDOC, make_showcase_repository

BLOCK = re.compile(r"(?<=```console\n).*?(?=^```)", re.S | re.M)
STEP = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.M)
CUT = "…\n"
PAGES = [page for page in MANUAL if BLOCK.search(page.read_text("utf-8"))]


class Terminal:
    def __init__(self, folder):
        self.folder = folder
        self.status = 0

    def run(self, command):
        """What the command prints. A failure must be one that the manual goes on to show."""
        assert self.status == 0 or command == "echo $?", f"the command before `{command}` exited with {self.status}"
        outcome = subprocess.run(
            ["bash", "-c", f"(exit {self.status}); {command}"],
            cwd=self.folder,
            env={**os.environ, "PATH": f"{PREFDOC.parent}:{os.environ['PATH']}", "GIT_CONFIG_GLOBAL": os.devnull},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8-sig",
        )
        self.status = outcome.returncode
        return outcome.stdout

    def replay(self, block):
        transcript = ""
        for command, shown in STEP.findall(block[0]):
            lines = self.run(command).splitlines(keepends=True)
            if shown.endswith(CUT):
                lines = [*lines[: shown.count("\n") - 1], CUT]
            transcript += f"$ {command}\n" + "".join(lines)
        return transcript


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_page_shows_real_output(page, tmp_path):
    terminal = Terminal(make_showcase_repository(tmp_path / "tideline"))
    written = page.read_text("utf-8")
    replayed = BLOCK.sub(terminal.replay, written)
    if os.environ.get("PREFDOC_RECORD_SNAPSHOTS"):
        page.write_text(replayed, "utf-8")
    assert terminal.status == 0
    assert written == replayed
