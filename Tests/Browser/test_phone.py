"""The team's site on a small screen."""

import re

import pytest
from playwright.sync_api import expect
from support import specifier, switch

SPEEDS = specifier("MultiValue", "Speed", Values=[1, 2], Titles=["1.5x", "Fast"])
FILES = {
    "Root.plist": [SPEEDS, switch("A")],
    "en.lproj/Root.strings": "",
    "de.lproj/Root.strings": 'Speed = Tempo; "1.5x" = "1,5x";',
}


@pytest.mark.parametrize("name", ["index.html", "ar/pages/root.html", "compare/bundle/index.html"])
def test_the_reference_pages_are_one_tap_from_the_top(visit, app, name):
    tab = visit(app / name, width=320)
    for target in "plan", "keys", "capabilities", "problems":
        expect(tab.locator(f'header a[href$="{target}.html"]:visible').first).to_be_in_viewport(ratio=1)
    expect(tab.locator("header").get_by_role("link").filter(has_text=re.compile("bundles|حزم"))).to_be_in_viewport()


@pytest.mark.parametrize("width", [320, 700, 900, 1120, 1440])
def test_the_coverage_table_clips_nothing(visit, app, width):
    tab = visit(app / "compare/index.html", width=width)
    assert tab.locator(".wide").evaluate("(box) => box.scrollWidth - box.clientWidth") == 0
    expect(tab.locator(".coverage .by-page a").first).to_be_visible()


def test_the_review_leaves_most_of_the_screen_to_the_texts(visit, build):
    tab = visit(build(FILES) / "compare/bundle/index.html", "?lang=de&state=missing", width=375)
    assert tab.locator("[data-lang=de]:visible").first.bounding_box()["y"] < 480
    assert tab.locator(".review-bar").bounding_box()["height"] < 60
    tab.get_by_role("button", name="Filters").click()
    expect(tab.get_by_label("Only problems")).to_be_visible()


def test_the_review_opens_without_numbers_and_letters_and_asks_no_approval_of_them(visit, build):
    tab = visit(build(FILES) / "compare/bundle/index.html", "?lang=de")
    expect(tab.locator("[data-lang=de]:visible")).to_have_count(2)
    tab.get_by_label("Include texts that need no review").check()
    expect(tab.locator("[data-lang=de]:visible")).to_have_count(4)
    expect(tab.locator("[data-approve]:visible")).to_have_count(2)
    expect(tab.locator("[data-progress]")).to_have_text("0 of 2 reviewed")
