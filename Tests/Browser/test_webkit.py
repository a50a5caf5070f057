"""Whole workflows in WebKit, which is Safari's engine."""

import contextlib
import csv
import functools
import http.server
import plistlib
import sys
import threading

import pytest
from support import specifier, switch
from webkit_driver import ENTER, RIGHT, open_webkit

pytestmark = pytest.mark.skipif(
    sys.platform == "darwin", reason="A Mac has no WebKitGTK, and Safari's driver needs a permission given by hand"
)

AWKWARD = "it's <b> & $more"
LONG_ARABIC = "تشغيل المصباح تلقائيا عند غروب الشمس وإطفاؤه عند شروقها كل يوم"
FILES = {
    "Root.plist": [
        switch("lamp"),
        specifier("TextField", "name"),
        specifier("Slider", "level", MinimumValue=0, MaximumValue=100, DefaultValue=50),
        switch("wide", SupportedUserInterfaceIdioms=["Pad"]),
        specifier("ChildPane", "More", File="More"),
    ],
    "More.plist": [specifier("MultiValue", "mode", Values=[1, 2], Titles=["Calm", "Wild"], DefaultValue=1)],
    "de.lproj/Root.strings": 'lamp = "Lampe bei Sonnenuntergang von selbst einschalten"; name = Name; wide = Breit;',
    "ar.lproj/Root.strings": f'lamp = "{LONG_ARABIC}"; name = "الاسم"; wide = "عريض";',
}
TRAY_STATUS = "[data-tray] [role=status]"


@pytest.fixture
def launch(tmp_path_factory):
    """Opens an address in a browser of its own."""
    with contextlib.ExitStack() as browsers:

        def open_window(address, width=1440, is_dark=False):
            window = browsers.enter_context(open_webkit(tmp_path_factory.mktemp("webkit"), width, is_dark))
            window.open(address)
            return window

        yield open_window


@pytest.fixture
def served_site(build):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=build(FILES))
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def records_of(file):
    with open(file, encoding="utf-8-sig", newline="") as lines:
        return list(csv.DictReader(lines))


def enter_quickly(window, selector, values):
    """As a held key or a dragged slider does, and faster than the driver can. Returns the script's errors."""
    typing = """(() => {
      const [field, values] = arguments;
      const errors = [];
      addEventListener("error", ({ message }) => errors.push(message));
      for (const value of values) {
        field.value = value;
        field.dispatchEvent(new Event("input", { bubbles: true }));
      }
      return errors;
    })()"""
    return window.evaluate(typing, window.find(selector), values)


def end_composition_with(window, selector, key):
    """Sends the key as Safari does when it ends a word in an input method: too late for isComposing."""
    event = f"new KeyboardEvent('keydown', {{ key: '{key}', keyCode: 229, bubbles: true }})"
    window.read(selector, f"element.dispatchEvent({event})")


def test_a_tester_sets_a_combination_and_hands_it_on(launch, build):
    window = launch((build(FILES) / "en/pages/root.html").as_uri())
    window.click("[data-key=lamp] [role=switch]")
    window.type("[data-key=name] .mock input", AWKWARD)
    window.type("[data-key=level] [type=range]", RIGHT)
    window.click(".side a[href*='more.html']")
    window.click("[data-key=mode] .mock summary")
    window.click("[data-key=mode] [value='integer:2']")
    window.wait_for_text(TRAY_STATUS, "4 settings changed")
    plist = window.copied("[data-tray] [data-copy=plist]")
    assert plistlib.loads(plist.encode()) == {"lamp": False, "name": AWKWARD, "level": 51.0, "mode": 2}

    link = window.copied("[data-tray] [data-copy=link]")
    window.click("[data-tray] [data-reset]")
    window.wait_for_property("[data-tray]", "hidden", True)
    window.open(link)
    window.wait_for_text(TRAY_STATUS, "4 settings changed")
    window.wait_for_text("[data-key=mode] .mock .value", "Wild")


def test_without_storage_a_dragged_slider_raises_no_error(launch, build):
    """The combination is then kept in the address, which WebKit lets a page change only so often."""
    window = launch((build(FILES) / "en/pages/root.html").as_uri())
    window.evaluate("void (Storage.prototype.setItem = () => { throw new Error('refused') })")
    there_and_back = [*range(100), *range(100, 20, -1)]
    assert enter_quickly(window, "[type=range]", there_and_back) == []
    window.wait_for_text("[data-tray] li a", "level: 21.0")


def test_going_back_shows_what_holds_now(launch, served_site):
    window = launch(f"{served_site}/en/pages/root.html")
    window.evaluate("window.isSamePage = true")
    window.type("[data-key=name] .mock input", "Ada")
    window.click(".menu summary")
    window.click(".menu a[lang=de]")
    window.wait_for_value("document.documentElement.dataset.language", "de")
    window.click("[name=device] [value=iphone]")

    window.command("back")
    # WebKit has kept the page alive, so no script starts over.
    window.wait_for_value("window.isSamePage", True)
    window.wait_for_property("[data-key=wide]", "hidden", True)
    window.wait_for_property(".menu", "open", False)
    window.wait_for_property("[data-key=name] .mock input", "value", "Ada")

    window.click(".side a[href*='more.html']")
    window.wait_for_text("h1", "More")
    window.click("[data-tray] [data-reset]")
    window.command("back")
    window.wait_for_property("[data-key=name] .operated", "hidden", True)


def test_a_reviewer_measures_remarks_and_hands_them_on(launch, served_site):
    window = launch(f"{served_site}/compare/pages/root.html?lang=de,ar")
    cut_texts = "Array.from(document.querySelectorAll('[data-overflow]'), (cell) => cell.lang)"
    window.wait_for_value(cut_texts, ["de", "ar"])
    # WebKit cuts a text at the end that its element's direction says, whatever its letters.
    english_in_arabic = "[data-lang=ar][data-state=missing] .label"
    assert window.read(english_in_arabic, "getComputedStyle(element).direction") == "ltr"

    # WebKit takes only 100 changes of the address in ten seconds.
    assert enter_quickly(window, "[name=text]", [*map(str, range(120)), "lamp"]) == []

    window.click("[data-lang=de][data-overflow] .mark")
    window.read(".remark textarea", "element.select()")
    window.type(".remark textarea", "Lampe")
    end_composition_with(window, ".remark textarea", "Escape")
    assert window.evaluate("document.querySelector('.remark') !== null")
    window.click(".remark [name=done]")
    window.wait_for_value(cut_texts, ["ar"])
    window.click("[data-lang=ar][data-overflow] [data-approve]")
    remarks = window.downloaded("[data-download]", "remarks.csv")
    verdicts = [(record["language"], record["suggestion"], record["approved"]) for record in records_of(remarks)]
    assert verdicts == [("de", "Lampe", ""), ("ar", "", "yes")]

    elsewhere = launch(f"{served_site}/compare/pages/root.html?lang=de")
    elsewhere.wait_for_value(cut_texts, ["de"])
    elsewhere.type("[type=file]", str(remarks))
    elsewhere.wait_for_text("[data-remark-count]", "2")
    elsewhere.wait_for_text("[data-remarked] .label", "Lampe")

    window.wait_for_value("location.search", "?lang=de,ar&text=lamp")


def test_a_release_manager_works_through_the_plan_in_a_narrow_dark_window(launch, app):
    window = launch((app / "en/changes.html").as_uri(), width=480, is_dark=True)
    assert window.read("body", "getComputedStyle(element).backgroundColor") == "rgb(20, 20, 22)"
    for control in "[name=device]", "[type=search]":
        assert window.read(control, "getComputedStyle(element).appearance") == "none"

    window.click(".top .to-plan")
    window.wait_for_property(".plan [role=status]", "textContent.startsWith('0 of')", True)
    assert window.evaluate("document.documentElement.scrollWidth <= innerWidth")
    case = window.read("[data-changed]", "element.dataset.case")
    window.click("[data-changed] input")
    window.command("refresh")
    window.wait_for_property("[data-changed] input", "checked", True)
    assert window.copied("[name=markdown]").count("- [x]") == 1
    records = records_of(window.downloaded("[name=csv]", "plan-*.csv"))
    assert [record["id"] for record in records if record["result"] == "passed"] == [case]


def test_a_reader_finds_a_setting_in_the_single_file(launch, build):
    window = launch((build(FILES, "--single-file", "--lang", "en,ar") / "index.html").as_uri())
    window.click(".menu summary")
    window.click(".menu a[lang=ar]")
    window.wait_for_property("article.current", "id.startsWith('ar/')", True)
    window.type("[type=search]", "wide")
    window.wait_for_text("[data-results] bdi", "عريض")
    overview = window.evaluate("location.hash")
    end_composition_with(window, "[type=search]", "Enter")
    assert window.evaluate("location.hash") == overview

    window.type("[type=search]", ENTER)
    window.wait_for_property(".row:target .facts", "open", True)
    switch_side = window.read(".row:target [role=switch]", "element.getBoundingClientRect().left")
    label_side = window.read(".row:target .label", "element.getBoundingClientRect().left")
    assert switch_side < label_side

    window.click(".top .to-keys")
    window.wait_for_property("article.current", "classList.contains('key-index')", True)
    window.type("article.current [data-filter]", "mode")
    window.wait_for_text("article.current [role=status]", "مفتاح واحد من 5")
