"""The site for users, as one of them would use it."""

import subprocess

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from support import PREFDOC, REPOSITORY, switch

USERS = "--audience", "users"


@pytest.fixture(scope="module")
def help_site(tmp_path_factory):
    out = tmp_path_factory.mktemp("help")
    subprocess.run([PREFDOC, "build", "--config", REPOSITORY / "site/prefdoc.json", "-o", out, *USERS], check=True)
    return out / "tideline"


@pytest.mark.parametrize("width", [375, 1440])
@pytest.mark.parametrize("path", ["index.html", "en/pages/root.html", "ar/pages/charts.html", "de/changes.html"])
def test_pages_fit_and_are_accessible(visit, help_site, path, width):
    tab = visit(help_site / path, width=width)
    assert tab.evaluate("document.documentElement.scrollWidth") <= width
    assert [violation["id"] for violation in Axe().run(tab).response["violations"]] == []


def test_controls_work_and_the_default_stays(visit, help_site):
    row = visit(help_site / "en/pages/root.html").locator("#setting-forecast")
    row.locator("summary").click()
    row.get_by_label("One week").check()
    expect(row.locator("summary .value")).to_have_text("One week")
    expect(row.locator(".about")).to_contain_text("Default: Three days")


def test_rows_follow_the_switch_that_they_wait_for(visit, help_site):
    tab = visit(help_site / "en/pages/settings.html")
    expect(tab.locator("#setting-radius-in-meters")).to_be_visible()
    tab.locator("#setting-anchor-watch").get_by_role("switch").uncheck()
    expect(tab.locator("#setting-radius-in-meters")).to_be_hidden()


def test_the_picker_offers_only_devices_that_differ(visit, help_site):
    tab = visit(help_site / "en/pages/root.html")
    expect(tab.locator("select[name=device] option")).to_have_text(["All devices", "iPhone", "iPad"])
    tab.locator("select[name=device]").select_option(label="iPad")
    expect(tab.locator("#setting-vibrate-near-shallows")).to_be_hidden()
    expect(tab.locator("#setting-forecast .cells")).to_have_css("border-bottom-left-radius", "26px")


@pytest.mark.parametrize("form", [[], ["--single-file"]])
def test_search_finds_a_public_note(visit, build, tmp_path, form):
    (tmp_path / "notes/public").mkdir(parents=True)
    (tmp_path / "notes/public/keys.md").write_text("## k\n\nWarms the plates.")
    site = build({"Root.plist": [switch("k", Title="Drawer")]}, *USERS, "--notes", "notes", "-o", "_site", *form)
    tab = visit(site / "index.html")
    expect(tab.locator("select[name=device]")).to_be_hidden()
    tab.get_by_role("searchbox").fill("plates")
    tab.locator("[data-results] a", has_text="Drawer").click()
    expect(tab.get_by_text("Warms the plates.", exact=True)).to_be_visible()
