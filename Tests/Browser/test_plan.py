"""The test plan as a page."""

import csv
import io
import subprocess

from playwright.sync_api import expect
from support import PREFDOC, copied, downloaded_records, specifier, switch

ROWS = [switch("lamp"), specifier("TextField", "=name"), switch("wide", SupportedUserInterfaceIdioms=["Pad"])]
FILES = {"Root.plist": ROWS}


def box(tab, case):
    return tab.locator(f'[data-case="{case}"] input')


def test_check_marks_last_for_one_app_and_go_into_the_markdown(visit, build):
    tab = visit(build(FILES, "--app-id", "com.example.lamp") / "plan.html")
    box(tab, "lamp/value/false").check()
    tab.reload()
    expect(box(tab, "lamp/value/false")).to_be_checked()
    markdown = copied(tab, tab.get_by_role("button", name="Copy as Markdown"))
    assert markdown.count("- [x] ") == 1
    assert markdown.count("- [ ] ") == tab.locator("[data-case]").count() - 1

    build(FILES, "--app-id", "com.example.other")
    tab.reload()
    expect(box(tab, "lamp/value/false")).not_to_be_checked()


def test_check_marks_follow_an_app_to_the_name_and_version_that_it_gains(visit, build):
    tab = visit(build(FILES) / "plan.html")
    box(tab, "lamp/value/false").check()
    build(FILES, "--app-id", "com.example.lamp", "--app-version", "2.0")
    tab.reload()
    expect(box(tab, "lamp/value/false")).to_be_checked()

    box(tab, "lamp/value/false").uncheck()
    tab.reload()
    expect(box(tab, "lamp/value/false")).not_to_be_checked()


def test_the_download_is_what_the_command_prints_with_results(visit, build, tmp_path):
    tab = visit(build(FILES) / "plan.html")
    box(tab, "lamp/value/false").check()
    command = [PREFDOC, "plan", "Settings.bundle", "--format", "csv"]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout.decode("utf-8-sig")
    expected = [
        {**record, "result": "checked" if record["id"] == "lamp/value/false" else ""}
        for record in csv.DictReader(io.StringIO(printed))
    ]
    assert downloaded_records(tab, tab.get_by_role("button", name="Download CSV")) == expected


def test_a_device_gets_only_its_cases(visit, build):
    tab = visit(build(FILES) / "plan.html")
    tab.select_option("[name=device]", "iphone")
    expect(box(tab, "wide/value/false")).to_be_hidden()
    expect(box(tab, "lamp/value/false")).to_be_visible()


def test_paper_has_the_cases_and_no_buttons(visit, app):
    tab = visit(app / "plan.html", width=720)
    tab.emulate_media(media="print")
    expect(tab.get_by_text("Tester:")).to_be_visible()
    expect(tab.locator("[data-case]:visible").first).to_contain_text("Open Settings")
    expect(tab.get_by_role("button")).to_have_count(0)
