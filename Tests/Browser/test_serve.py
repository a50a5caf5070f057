import contextlib
import http.client
import re
import subprocess

import pytest
from playwright.sync_api import expect
from support import PREFDOC, row, switch, write_files

ROWS = [switch(f"k{number}") for number in range(60)]


@contextlib.contextmanager
def serving(folder, *options):
    command = [PREFDOC, "serve", "Settings.bundle", "--port", "0", *options]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as server:
        try:
            announcement = next(line for line in server.stderr if line.startswith("Serving"))
            yield int(re.search(r"127\.0\.0\.1:(\d+)", announcement)[1])
        finally:
            server.kill()


@pytest.fixture
def port(tmp_path):
    write_files(tmp_path, {"Settings.bundle/Root.plist": ROWS, "notes/index.md": "First", "secret.txt": "x"})
    with serving(tmp_path, "--notes", "notes") as number:
        yield number


def test_a_save_reloads_in_place_and_an_error_keeps_the_site(visit, port, tmp_path):
    tab = visit(f"http://127.0.0.1:{port}/en/pages/root.html")
    tab.evaluate("scrollTo(0, 900)")
    write_files(tmp_path, {"Settings.bundle/Root.plist": "<plist>\n<dict"})
    expect(tab.get_by_role("alert")).to_contain_text("Root.plist:2:1", timeout=30000)
    expect(row(tab, "k59")).to_have_count(1)
    write_files(tmp_path, {"Settings.bundle/Root.plist": [*ROWS, switch("added")]})
    expect(row(tab, "added")).to_have_count(1, timeout=30000)
    expect(tab.get_by_role("alert")).to_have_count(0)
    tab.wait_for_function("scrollY === 900")


def test_a_damaged_table_is_an_error_too(visit, port, tmp_path):
    tab = visit(f"http://127.0.0.1:{port}/en/pages/root.html")
    write_files(tmp_path, {"Settings.bundle/en.lproj/Root.strings": '"k0" = "Unclosed;'})
    expect(tab.get_by_role("alert")).to_contain_text("Root.strings:1", timeout=30000)


def test_notes_and_the_configuration_are_watched(visit, port, tmp_path):
    tab = visit(f"http://127.0.0.1:{port}/")
    write_files(tmp_path, {"notes/index.md": "Second"})
    expect(tab.locator(".note")).to_have_text("Second", timeout=30000)
    write_files(tmp_path, {"prefdoc.json": '{"appName": "Renamed"}'})
    expect(tab.get_by_role("heading", level=1)).to_have_text("Renamed", timeout=30000)


def test_the_site_stays_whole_whatever_build_writes(visit, port, tmp_path):
    tab = visit(f"http://127.0.0.1:{port}/")
    write_files(tmp_path, {"prefdoc.json": '{"build": {"format": "markdown", "pseudo": true}}'})
    expect(tab.locator(".menu")).to_contain_text("Pseudo (long)", timeout=30000)


def test_a_page_that_was_damaged_from_the_start_blocks_no_rebuild(visit, tmp_path):
    write_files(tmp_path, {"Settings.bundle/Root.plist": ROWS, "Settings.bundle/More.plist": "<plist>\n<dict"})
    with serving(tmp_path) as port:
        tab = visit(f"http://127.0.0.1:{port}/en/pages/root.html")
        edits = {"Settings.bundle/More.plist": "<plist>\n\n<dict", "Settings.bundle/Root.plist": [switch("added")]}
        write_files(tmp_path, edits)
        expect(row(tab, "added")).to_have_count(1, timeout=30000)


@pytest.mark.parametrize(
    ("method", "path", "host", "status"),
    [
        ("GET", "/assets/site.css?x", "localhost", 200),
        ("GET", "/../secret.txt", "localhost", 404),
        ("GET", "/Settings.bundle/Root.plist", "localhost", 404),
        ("GET", "/", "other.example", 403),
        ("POST", "/", "localhost", 405),
    ],
)
def test_nothing_but_the_site_is_served(port, method, path, host, status):
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request(method, path, headers={"Host": host})
    assert connection.getresponse().status == status
