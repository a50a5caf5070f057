import re
import tarfile

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from support import REPOSITORY, row, switch

PAGES = [
    ("app", "index.html"),
    ("app", "ar/pages/root.html#key-units"),
    ("app", "en/pages/logbook.html"),
    ("app", "en/keys.html"),
    ("app", "en/changes.html"),
    ("app", "problems.html"),
    ("app", "plan.html"),
    ("app", "../index.html"),
    ("app", "compare/index.html"),
    ("app", "compare/pages/charts.html?lang=de,ar"),
    ("tweak", "en/pages/root.html"),
    ("tweak", "en/pages/station.html"),
    ("tweak", "en/capabilities.html"),
]


@pytest.mark.parametrize("theme", ["default", "ios18", "classic"])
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


@pytest.mark.parametrize("theme", ["default", "ios18", "classic"])
def test_styles_use_nothing_that_safari_15_would_drop(showcase, theme):
    styles = (showcase[theme]["app"] / "assets/site.css").read_text("utf-8")
    too_new = r"light-dark\(|color-mix\(|oklch\(|:dir\(|@container|subgrid|@media[^{]*[<>]|^\s*&"
    assert re.findall(too_new, styles, re.M) == []


@pytest.mark.parametrize(
    "changed",
    [
        "templates/html/plan.mustache",
        "templates/html/plan-subject.mustache",
        "templates/html/review-body.mustache",
        "theme/plan.js",
        "theme/review.js",
        "theme/review-cells.js",
        "theme/review-lines.js",
    ],
)
def test_one_changed_file_of_an_earlier_release_works_with_todays_others(visit, build, tmp_path, changed):
    with tarfile.open(REPOSITORY / "Tests/Fixtures/look-of-1.1.tar.gz") as archive:
        archive.extractall(tmp_path, filter="data")
    path = tmp_path / "look" / changed
    path.write_text(path.read_text("utf-8") + "\n\n", "utf-8")
    files = {"Root.plist": [switch("lamp")], "de.lproj/Root.strings": "lamp = Lampe;"}
    site = build(files, "--templates", "look/templates", "--theme", "look/theme")

    plan = visit(site / "plan.html", width=1280)
    boxes = plan.locator('[data-case="lamp/value/false"]').get_by_role("checkbox")
    boxes.last.check()
    plan.reload()
    expect(boxes.last).to_be_checked()
    expect(visit(site / "compare/pages/root.html").locator("[data-progress]")).to_have_text("0 of 1 reviewed")


@pytest.mark.parametrize("ejected", [["templates"], ["theme"], ["templates", "theme"]], ids="+".join)
@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_a_look_that_was_ejected_from_a_release_and_changed_still_works(visit, build, tmp_path, release, ejected):
    with tarfile.open(REPOSITORY / f"Tests/Fixtures/look-of-{release}.tar.gz") as archive:
        archive.extractall(tmp_path, filter="data")
    remarks = {".mustache": "{{! Mine. }}\n", ".css": "/* Mine. */\n", ".js": "/* Mine. */\n"}
    for path in (tmp_path / "look").rglob("*.*"):
        path.write_text(remarks[path.suffix] + path.read_text("utf-8"), "utf-8")
    options = [word for folder in ejected for word in (f"--{folder}", f"look/{folder}")]
    rows = [switch("lamp"), switch("wide", SupportedUserInterfaceIdioms=["Pad"])]
    site = build({"Root.plist": rows, "de.lproj/Root.strings": "lamp = Lampe;"}, *options)

    tab = visit(site / "en/pages/root.html")
    row(tab, "lamp").get_by_role("switch").click()
    expect(row(tab, "lamp").locator("[data-stored]").first).to_have_text("false")
    tab.select_option("[name=device]", "iphone")
    expect(row(tab, "wide")).to_have_count(0)
    tab.get_by_role("searchbox").fill("lam")
    expect(tab.locator("[data-results] a")).to_have_count(1)
    expect(visit(site / "compare/pages/root.html").locator("[data-lang=de]").first).to_contain_text("Lampe")
