"""A page holds once what its rows' details share. With the script, each row reads as if it held all of them."""

import subprocess

import pytest
from playwright.sync_api import expect
from support import PREFDOC, REPOSITORY, row, specifier, switch, write_files

# Each row's terms with their descriptions and links, in any order.
DETAILS = """() => Array.from(document.querySelectorAll("[data-cell]"), (row) => [
  row.id,
  Array.from(row.querySelectorAll(".panel dt"), (term) => {
    const description = term.nextElementSibling;
    const links = Array.from(description.querySelectorAll("a"), (link) => link.getAttribute("href"));
    return [term.textContent, description.textContent.trim(), ...links].join(" | ");
  }).sort(),
])"""

AWKWARD_ROWS = [
    {"Type": "Odd · Type"},
    {"Type": "PSGroupSpecifier", "Title": "First"},
    switch("plain"),
    switch("it's a key · with $pace", DefaultValue=False),
    switch("plain", Title="The same key again"),
    switch("words", TrueValue="yes", FalseValue="no", DefaultValue="no"),
    switch("mistyped", DefaultValue="YES"),
    {"Type": "PSGroupSpecifier", "Title": "Second"},
    specifier("TextField", "quoted", DefaultValue='say "<&>"'),
    specifier("TextField", "spaced", DefaultValue="two 'words'"),
    specifier("TextField", "secret", DefaultValue="hunter2", IsSecure=True),
    specifier("TextField", "undefaulted"),
    specifier("Slider", "level", DefaultValue=0.25, MinimumValue=0, MaximumValue=1),
    specifier("TitleValue", "shown", DefaultValue=2, Values=[1, 2], Titles=["One", "Two"]),
    specifier("MultiValue", "list", DefaultValue=1.5, Values=[0.5, 1.5], Titles=["<b>Low</b>", "High"]),
    specifier("MultiValue", "sort", DefaultValue="b", Values=["b", "a"], Titles=["B", "A"], DisplaySortedByTitle=True),
    specifier("MultiValue", "short", DefaultValue=0, Values=[0, 1], Titles=["No", "Yes"], ShortTitles=["N", "Y"]),
    specifier("MultiValue", "uneven", DefaultValue=0, Values=[0, 1, 2], Titles=["No", "Yes"]),
    specifier("RadioGroup", "radio", DefaultValue=1, Values=[0, 1], Titles=["No", "Yes"]),
    switch("pad", SupportedUserInterfaceIdioms=["Pad"]),
    {"Type": "PSChildPaneSpecifier", "Title": "Absent", "File": "Absent"},
]


def build_both(folder, *arguments):
    """The site as it is by default, and the one in which a changed template makes every row whole."""
    write_files(folder, {"own/html/skip-link.mustache": '<a class="skip" href="#content">Skip</a>'})
    for name, options in ("brief", []), ("whole", ["--templates", folder / "own"]):
        command = [PREFDOC, "build", *arguments, "--format", "html", "-o", folder / name, *options]
        subprocess.run(command, cwd=folder, check=True)
    return folder / "brief", folder / "whole"


@pytest.mark.parametrize("options", [[], ["--single-file"]], ids=["site", "single file"])
def test_awkward_rows_read_as_if_they_were_whole(visit, tmp_path, options):
    write_files(tmp_path / "Settings.bundle", {"Root.plist": AWKWARD_ROWS})
    page = "index.html" if options else "en/pages/root.html"
    brief, whole = (site / page for site in build_both(tmp_path, "Settings.bundle", *options))
    assert brief.read_text("utf-8").count("<dl data-brief") >= 10
    assert "<dl data-brief" not in whole.read_text("utf-8")
    assert visit(brief).evaluate(DETAILS) == visit(whole).evaluate(DETAILS)


def test_the_showcase_reads_as_if_its_rows_were_whole(visit, tmp_path):
    brief, whole = build_both(tmp_path, "--config", REPOSITORY / "site/prefdoc.json")
    pages = [page.relative_to(brief) for tag in ("en", "ar") for page in brief.glob(f"*/{tag}/pages/*.html")]
    assert len(pages) > 10
    tab = visit(brief / "index.html")
    for page in pages:
        details = []
        for site in brief, whole:
            tab.goto((site / page).as_uri())
            details.append(tab.evaluate(DETAILS))
        assert details[0] == details[1], page


def test_without_scripts_a_brief_row_reads_and_the_page_says_what_is_missing(visit, build):
    site = build({"Root.plist": [switch("first"), switch("second", DefaultValue=False)]})
    tab = visit(site / "en/pages/root.html", java_script_enabled=False)
    for key in "first", "second":
        row(tab, key).locator(".facts summary").click()
    expect(row(tab, "first").get_by_text("-first '<true/>'")).to_be_visible()
    expect(row(tab, "second").locator(".default")).to_have_text("Off false")
    expect(row(tab, "second").locator("[data-tap-path]")).to_be_visible()
    assert "some rows’ details are incomplete" in tab.locator("main").inner_text()
    first, second = (row(tab, key).locator("[data-tap-path]").bounding_box() for key in ("first", "second"))
    assert first["x"] == second["x"]


def test_a_single_file_completes_rows_in_their_own_language(visit, tmp_path):
    lists = [specifier("MultiValue", key, DefaultValue=0, Values=[0, 1], Titles=["No", "Yes"]) for key in "ab"]
    files = {"Root.plist": lists, "en.lproj/Root.strings": '"No" = "No";', "de.lproj/Root.strings": '"No" = "Nein";'}
    write_files(tmp_path / "Settings.bundle", files)
    brief, whole = build_both(tmp_path, "Settings.bundle", "--single-file", "--lang", "en,de")
    details = visit(brief / "index.html").evaluate(DETAILS)
    assert len(details) == 4
    assert details == visit(whole / "index.html").evaluate(DETAILS)


def test_a_language_has_its_name_in_the_readers_as_a_tooltip(visit, app):
    tab = visit(app / "de/pages/root.html")
    tab.locator(".menu summary").click()
    japanese = tab.locator(".menu a[lang=ja]")
    japanese.hover()
    expect(japanese).to_have_attribute("title", "Japanisch")
