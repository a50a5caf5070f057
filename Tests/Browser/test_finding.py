import base64
import re
import shutil

from playwright.sync_api import expect
from support import REPOSITORY, row, specifier, switch

ON_PAD = {"SupportedUserInterfaceIdioms": ["Pad"]}


def test_the_picker_hides_explains_and_is_remembered(visit, app):
    tab = visit(app / "en/pages/root.html")
    tab.select_option("[name=device]", "ipad")
    expect(row(tab, "shallows_haptics")).to_have_count(0)
    expect(tab.locator(".device-notice")).to_contain_text("hides 1 row here (iPhone only)")
    tab.get_by_role("button", name="Show anyway").click()
    expect(row(tab, "shallows_haptics")).to_have_count(1)
    tab.locator(".side").get_by_role("link", name="Charts").click()
    expect(row(tab, "sidebar_table")).to_have_count(1)
    expect(tab.locator("[name=device]")).to_have_value("ipad")


def test_what_a_device_cannot_answer_stays_and_is_marked(visit, tweak):
    tab = visit(tweak / "en/pages/root.html", "?device=ipad")
    expect(row(tab, "avoidNotch")).to_have_attribute("data-unsure", "")
    expect(tab.locator(".device-notice")).to_contain_text("For 1 row, it is unknown")


def test_devices_choose_tabs_pages_and_sections(visit, build):
    rows = [switch("first"), specifier("Group", "G", FooterText="Gone too", **ON_PAD), switch("joins")]
    pages = {"Root.plist": [*rows, specifier("ChildPane", "Wide", File="Wide", **ON_PAD)], "Wide.plist": []}
    tab = visit(build({**pages, "Root~ipad.plist": [switch("pad")]}) / "en/pages/root.html")
    tab.select_option("[name=device]", "iphone")
    expect(tab.locator(".section:visible").first.locator(".item:visible")).to_have_count(2)
    expect(tab.locator(".footer")).to_be_hidden()
    expect(tab.locator(".tree a:visible")).to_have_count(1)
    tab.select_option("[name=device]", "ipad")
    expect(row(tab, "pad")).to_have_count(1)
    tab.evaluate("location.hash = 'key-joins'")
    expect(row(tab, "joins")).to_have_count(1)


def test_search_works_by_keyboard_inside_words_and_notes(visit, app):
    tab = visit(app / "de/pages/root.html")
    tab.keyboard.press("/")
    tab.keyboard.type("NAUTICAL")
    expect(tab.locator("[data-results] a")).to_have_text([re.compile("Metrische Einheiten")])
    tab.get_by_role("searchbox").fill("ateLLit")
    expect(tab.locator("[data-results] a")).to_have_text([re.compile("Kartenstil")])
    tab.keyboard.press("ArrowDown")
    tab.keyboard.press("Enter")
    expect(tab.locator(":target")).to_have_attribute("data-key", "chart_style")


def test_the_language_switch_keeps_page_and_row(visit, app):
    tab = visit(app / "en/pages/charts.html", "#key-home_port")
    tab.locator(".menu summary").click()
    tab.get_by_role("link", name="العربية").click()
    expect(tab).to_have_url(re.compile("ar/pages/charts.html#key-home_port$"))
    expect(tab.locator(":target .mock")).to_have_css("direction", "rtl")


def test_the_key_index_sorts_and_filters(visit, app):
    tab = visit(app / "en/keys.html")
    keys = tab.locator("tr[data-key]:visible .key")
    tab.get_by_role("button", name="Key").click()
    expect(keys.first).to_have_text("alarm_sound")
    tab.get_by_label("Filter the keys").fill("ipad only")
    expect(keys).to_have_text(["sidebar_table"])


def test_a_single_file_needs_nothing_else(visit, build):
    files = {
        "Root.plist": [specifier("ChildPane", "More", File="More")],
        "More.plist": [switch("deep")],
        "de.lproj/Root.strings": "deep = Tief;",
    }
    site = build(files, "--single-file", "--lang", "en,de")
    assert [path.name for path in site.glob("[!.]*")] == ["index.html"]
    tab = visit(site / "index.html")
    tab.locator(".menu summary").click()
    tab.get_by_role("link", name="Deutsch").click()
    # The page loads again for another language, and would drop what is typed before that.
    expect(tab.locator("html")).to_have_attribute("lang", "de")
    tab.get_by_role("searchbox").fill("tief")
    tab.locator("[data-results] a").click()
    expect(row(tab, "deep")).to_contain_text("Tief")
    row(tab, "deep").get_by_role("switch").click()
    expect(tab.locator("[data-stored]:visible")).to_have_text("false")
    tab.emulate_media(media="print")
    expect(row(tab, "deep")).to_have_count(2)
    expect(tab.get_by_role("searchbox")).to_have_count(0)


def test_search_takes_words_in_any_order_and_from_the_section(visit, build):
    rows = [specifier("Group", "Night"), switch("Dim lamp"), specifier("Group", "Day"), switch("Dim screen")]
    tab = visit(build({"Root.plist": rows}) / "index.html")
    tab.get_by_role("searchbox").fill("dim night")
    expect(tab.locator("[data-results] a")).to_have_text([re.compile("Dim lamp")])


def test_a_bundle_without_conditions_has_no_device_picker(visit, build):
    tab = visit(build({"Root.plist": [switch("k")]}) / "en/pages/root.html")
    expect(tab.locator("[name=device]")).to_be_hidden()


def test_a_single_file_holds_a_repeated_icon_once(visit, build, tmp_path):
    icon = REPOSITORY / "site/current/Tideline/Settings.bundle/Charts@3x.png"
    (tmp_path / "Settings.bundle").mkdir()
    shutil.copy(icon, tmp_path / "Settings.bundle/icon@3x.png")
    rows = [switch(f"k{number}", IASKCellImage="icon") for number in range(10)]
    single_file = build({"Root.plist": rows}, "--single-file") / "index.html"

    encoded = base64.b64encode(icon.read_bytes()).decode()
    assert single_file.read_text("utf-8").count(encoded) == 1
    image = visit(single_file).locator('[data-cell][data-key="k9"] img').first
    assert encoded in image.evaluate("image => getComputedStyle(image).content")


def test_a_single_file_opens_from_a_broken_anchor(visit, build):
    tab = visit(build({"Root.plist": [switch("k")]}, "--single-file") / "index.html", "#en%2")
    expect(tab.locator("article.home")).to_be_visible()
