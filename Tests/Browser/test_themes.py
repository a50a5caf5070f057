import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from support import row

PAGES = [
    ("app", "index.html"),
    ("app", "ar/pages/root.html#key-units"),
    ("app", "en/pages/logbook.html"),
    ("app", "en/keys.html"),
    ("app", "en/changes.html"),
    ("app", "problems.html"),
    ("app", "compare/index.html"),
    ("app", "compare/pages/charts.html?lang=de,ar"),
    ("tweak", "en/pages/root.html"),
    ("tweak", "en/pages/station.html"),
    ("tweak", "en/capabilities.html"),
]


@pytest.mark.parametrize("theme", ["default", "classic"])
@pytest.mark.parametrize(("scheme", "width"), [("light", 1440), ("dark", 1440), ("light", 360)])
def test_pages_are_accessible_and_fit_their_width(visit, showcase, theme, scheme, width):
    tab = visit(showcase[theme]["app"] / "../index.html", width=width, color_scheme=scheme)
    faults = []
    for bundle, address in PAGES:
        tab.goto(f"{showcase[theme][bundle].as_uri()}/{address}", wait_until="networkidle")
        for violation in Axe().run(tab).response["violations"]:
            if violation["impact"] in ("serious", "critical"):
                faults.append((address, violation["id"], violation["nodes"][0]["html"][:120]))
        if tab.evaluate("document.documentElement.scrollWidth > innerWidth"):
            faults.append((address, "scrolls sideways"))
    assert faults == []


@pytest.mark.parametrize(("theme", "color"), [("default", "rgb(52, 199, 89)"), ("classic", "rgb(217, 100, 0)")])
def test_alternate_colors_are_orange_only_in_the_classic_theme(visit, showcase, theme, color):
    tab = visit(showcase[theme]["tweak"] / "en/pages/root.html")
    expect(row(tab, "enabled").get_by_role("switch")).to_have_css("background-color", color)
