"""Pictures, drawn by a real browser, and what happens when a browser fails."""

import json
import os
import shutil
import signal
import socket
import struct
import subprocess
import time
from pathlib import Path

import pytest
from support import PREFDOC, specifier, switch, write_files

LONG = "Die Beleuchtung des Backofens während des Backens eingeschaltet lassen"
FILES = {
    "Root.plist": [
        {"Type": "PSGroupSpecifier", "Title": "Light", "FooterText": "Stays on."},
        switch("Lamp"),
        switch("Sidebar", SupportedUserInterfaceIdioms=["Pad"]),
        specifier("MultiValue", "Rack", Values=[1, 2], Titles=["Top", "Low"], DefaultValue=2),
        {"Type": "PSChildPaneSpecifier", "Title": "Wide", "File": "Wide", "SupportedUserInterfaceIdioms": ["Pad"]},
    ],
    "Wide.plist": [switch("Split")],
    "de.lproj/Root.strings": f'Lamp = "{LONG}";',
}


@pytest.fixture
def project(tmp_path, browser):
    """A bundle, and a folder for temporary files. Where the system has no browser, Playwright's stands in."""
    write_files(tmp_path / "Settings.bundle", FILES)
    for name in "temporary", "bin":
        (tmp_path / name).mkdir()
    if not shutil.which("chromium"):
        shells = Path.home().glob("Library/Caches/ms-playwright/chromium_headless_shell-*/*/*headless[-_]shell")
        (tmp_path / "bin/chrome-headless-shell").symlink_to(os.environ.get("CHROMIUM") or max(shells))
    return tmp_path


def start(project, *words):
    environment = {**os.environ, "TMPDIR": str(project / "temporary"), "PATH": f"{project}/bin:{os.environ['PATH']}"}
    return subprocess.Popen([PREFDOC, *words], cwd=project, env=environment, stderr=subprocess.PIPE, text=True)


def run(project, *words, status=0):
    process = start(project, *words)
    errors = process.communicate()[1]
    assert process.returncode == status, errors
    return errors


def draw(project, *options):
    run(project, "pictures", *options)
    pictures = json.loads((project / "_pictures/pictures.json").read_text("utf-8"))["pictures"]
    return {picture["file"]: picture for picture in pictures}


def stand_in(project, script):
    """A program in the browser's place. It has a child, and notes both process numbers."""
    path = project / "bin/faulty"
    path.write_text(f'#!/bin/sh\nsleep 600 3<&- 4>&- &\necho $$ $! > "{project}/numbers"\n{script}\n')
    path.chmod(0o755)
    return path


def assert_nothing_is_left(project):
    def is_running(number):
        state = subprocess.run(["ps", "-o", "stat=", "-p", number], capture_output=True, text=True).stdout.strip()
        return state and not state.startswith("Z")

    assert [number for number in (project / "numbers").read_text().split() if is_running(number)] == []
    assert list((project / "temporary").iterdir()) == []


def test_a_picture_has_what_the_device_shows(project):
    pictures = draw(project)
    german = pictures["de/root.png"]
    assert [text["source"] for text in german["texts"]] == ["Light", "Stays on.", "Lamp", "Rack", "Low"]
    assert [text["shown"] for text in german["texts"] if text["isCutOff"]] == [LONG]
    assert {name: picture["width"] for name, picture in pictures.items() if name.startswith("en")} == {
        "en/root.png": 804,
        "en/wide.png": 1200,
    }
    for name, picture in pictures.items():
        size = struct.unpack(">II", (project / "_pictures" / name).read_bytes()[16:24])
        assert size == (picture["width"], picture["height"])
    assert list((project / "temporary").iterdir()) == []


def test_a_box_holds_its_text(project, visit):
    [box] = [text for text in draw(project, "--lang", "en")["en/root.png"]["texts"] if text["shown"] == "Lamp"]
    png = (project / "_pictures/en/root.png").read_bytes()
    count_dark_pixels = """async ([bytes, x, y, width, height]) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return pen.getImageData(x, y, width, height).data.filter((value) => value < 60).length;
    }"""
    tab = visit("about:blank")
    inside = tab.evaluate(count_dark_pixels, [list(png), box["x"], box["y"], box["width"], box["height"]])
    around = tab.evaluate(count_dark_pixels, [list(png), 0, box["y"] - 20, 500, box["height"] + 40])
    assert inside == around > 0


def test_a_device_and_the_dark_appearance_change_the_pictures(project):
    pictures = draw(project, "--lang", "en", "--device", "ipad")
    assert "Sidebar" in [text["shown"] for text in pictures["en/root.png"]["texts"]]
    light = (project / "_pictures/en/root.png").read_bytes()
    draw(project, "--lang", "en", "--device", "ipad", "--dark")
    assert (project / "_pictures/en/root.png").read_bytes() != light
    assert "cannot be read: “Wide”" in run(project, "pictures", "--lang", "en", "--device", "iphone")
    assert not (project / "_pictures/en/wide.png").exists()


@pytest.mark.parametrize(
    ("flavor", "page", "picture"),
    [
        ("github", "de/pages/root.md", "../pictures/root.png"),
        ("mkdocs", "docs/de/pages/root.md", "../pictures/root.png"),
        ("wiki", "Kiln-de.md", "de_pictures_root.png"),
    ],
)
def test_markdown_shows_the_picture_in_every_flavor(project, flavor, page, picture):
    run(project, "build", "--pictures", "--flavor", flavor, "--audience", "users", "--app-name", "Kiln")
    path = project / "_help/markdown" / page
    assert picture in path.read_text("utf-8")
    assert (path.parent / picture).read_bytes().startswith(b"\x89PNG")


def test_a_page_past_the_limit_is_refused_and_can_be_left_out(project):
    write_files(project / "Settings.bundle", {"Wide.plist": [switch(f"k{number}") for number in range(600)]})
    assert "Wide.plist is too long for a picture" in run(project, "pictures", "--lang", "en", status=2)
    assert list(draw(project, "--lang", "en", "--ignore-pages", "Wide")) == ["en/root.png"]


def test_a_theme_cannot_reach_a_server(project):
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}"
        run(project, "eject", "look")
        template = project / "look/templates/html/picture.mustache"
        outside = f'<link rel="preconnect" href="{address}"><img src="{address}/a.png" alt=""></body>'
        template.write_text(template.read_text().replace("</body>", outside))
        draw(project, "--templates", "look/templates")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_browser_that_dies_changes_nothing(project):
    draw(project)
    before = {path: path.read_bytes() for path in (project / "_pictures").rglob("*") if path.is_file()}
    errors = run(project, "pictures", "--dark", "--browser", stand_in(project, "echo no display >&2"), status=2)
    assert "ended before the pictures were drawn" in errors
    assert "no display" in errors
    assert {path: path.read_bytes() for path in (project / "_pictures").rglob("*") if path.is_file()} == before
    assert_nothing_is_left(project)


def test_an_interruption_takes_a_hanging_browser_along(project):
    process = start(project, "pictures", "--browser", stand_in(project, "sleep 600"))
    while not (project / "numbers").exists():
        assert process.poll() is None
        time.sleep(0.05)
    process.send_signal(signal.SIGTERM)
    process.communicate()
    assert process.returncode == -signal.SIGTERM
    assert list((project / "_pictures").iterdir()) == []
    assert_nothing_is_left(project)


def test_a_configuration_cannot_name_the_program(project):
    (project / "prefdoc.json").write_text(json.dumps({"pictures": {"browser": str(stand_in(project, ""))}}))
    assert "browser" in run(project, "pictures", status=2)
    assert not (project / "numbers").exists()
