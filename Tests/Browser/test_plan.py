"""The test plan as a page."""

import csv
import io
import json
import subprocess

from playwright.sync_api import expect
from support import PREFDOC, copied, downloaded_records, specifier, switch, write_files

ROWS = [switch("lamp"), specifier("TextField", "=name"), switch("wide", SupportedUserInterfaceIdioms=["Pad"])]
FILES = {"Root.plist": ROWS}


def box(tab, case):
    return tab.locator(f'[data-case="{case}"] [data-set-result=passed]')


def test_results_last_for_one_app_and_go_into_the_markdown(visit, build):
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


def test_results_follow_an_app_to_the_name_and_version_that_it_gains(visit, build):
    tab = visit(build(FILES) / "plan.html")
    box(tab, "lamp/value/false").check()
    build(FILES, "--app-id", "com.example.lamp", "--app-version", "2.0")
    tab.reload()
    expect(box(tab, "lamp/value/false")).to_be_checked()

    box(tab, "lamp/value/false").uncheck()
    tab.reload()
    expect(box(tab, "lamp/value/false")).not_to_be_checked()


def test_the_download_is_what_the_command_prints_with_results(visit, build, tmp_path):
    write_files(tmp_path, {"notes/keys.md": "## lamp\n\nLights the *oven*.\n\nOnly at night.\n"})
    write_files(tmp_path / "old", {"Root.plist": [switch("gone")]})
    options = ["--notes", "notes", "--since", "old", "--app-name", "Oven", "--app-version", "2.10"]
    tab = visit(build(FILES, *options) / "plan.html")
    box(tab, "lamp/value/false").check()
    command = [PREFDOC, "plan", "Settings.bundle", "--format", "csv", *options]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout.decode("utf-8-sig")
    expected = [
        {**record, "result": "passed" if record["id"] == "lamp/value/false" else ""}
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
    expect(tab.locator("[data-case]:visible").first.get_by_role("checkbox")).to_have_count(3)
    assert tab.inner_text("article").count("Delete the app") == 1
    expect(tab.get_by_role("button")).to_have_count(0)


def test_the_smoke_test_has_the_cases_of_the_command_and_an_address(visit, build, tmp_path):
    tab = visit(build(FILES) / "plan.html")
    tab.get_by_role("radio", name="Smoke test").check()
    tab.goto(tab.url)
    command = [PREFDOC, "plan", "Settings.bundle", "--format", "json", "--depth", "smoke"]
    printed = json.loads(subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout)
    shown = tab.locator("[data-case]:visible").evaluate_all("all => all.map((element) => element.dataset.case)")
    assert shown == [case["id"] for case in printed["cases"]]
    assert tab.url.endswith("?depth=smoke")


def test_the_upgrade_prepares_only_the_cases_that_are_shown(visit, build, tmp_path):
    removed = [switch("fan"), switch("split", SupportedUserInterfaceIdioms=["Pad"])]
    write_files(tmp_path / "old", {"Root.plist": removed})
    tab = visit(build(FILES, "--since", "old", "--app-version", "2.0") / "plan.html")
    expect(tab.locator(".scopes label").first).to_contain_text("Changed in 2.0")
    expect(tab.locator("[data-prepares]:visible")).to_have_count(2)
    tab.select_option("[name=device]", "iphone")
    expect(tab.locator("[data-prepares]:visible")).to_contain_text(["Change “fan”"])
    expect(tab.locator("[data-prepares]:visible")).to_have_count(1)


def test_a_notes_image_loads_in_both_plans(visit, build, tmp_path):
    write_files(tmp_path, {"notes/keys.md": "## lamp\n\n![The lamp](lamp.gif)\n"})
    pixel = "47494638396101000100800000000000ffffff2c00000000010001000002024401003b"
    (tmp_path / "notes/lamp.gif").write_bytes(bytes.fromhex(pixel))
    site = build(FILES, "--notes", "notes")
    for name in "plan.html", "en/plan.html":
        expect(visit(site / name).get_by_alt_text("The lamp").first).to_have_js_property("naturalWidth", 1)
