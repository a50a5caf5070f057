import re

from playwright.sync_api import expect
from support import specifier, switch, write_files


def cells(tab, tag, more=""):
    return tab.locator(f"[data-lang={tag}]{more}:visible")


def test_the_picker_keeps_its_languages_in_the_address(visit, app):
    tab = visit(app / "compare/pages/root.html", "?lang=de")
    for tag in "ja", "ar", "fr":
        tab.select_option("[name=add]", tag)
        expect(cells(tab, tag).first).to_be_visible()
    expect(tab).to_have_url(re.compile(r"\?lang=ja,ar,fr$"))
    tab.get_by_role("button", name="Remove Arabic").click()
    expect(cells(tab, "ar")).to_have_count(0)
    tab.reload()
    expect(tab.locator(".columns b")).to_have_text(["English", "日本語", "français"])


def test_four_phones_fit_a_laptop_and_are_measured_at_their_true_size(visit, app):
    tabs = [visit(app / "compare/bundle/index.html", "?lang=de,fr,ar", width=width) for width in (1280, 1900)]
    for tab in tabs:
        expect(tab.locator(".sheets")).to_have_attribute("aria-busy", "false")
    assert tabs[0].evaluate("document.querySelector('[data-lang=ar]').getBoundingClientRect().right") <= 1280
    small, large = (tab.locator("[data-overflow] .flag").all_text_contents() for tab in tabs)
    assert small == large != []


def test_a_count_leads_to_just_its_texts(visit, app):
    tab = visit(app / "compare/index.html")
    tab.get_by_role("row", name="Arabic").locator(".by-page a").click()
    expect(cells(tab, "ar")).to_have_text([re.compile("STYLE_FOOTER.*The device shows the raw key", re.S)])


def test_filters_narrow_the_lines(visit, app):
    tab = visit(app / "compare/bundle/index.html", "?lang=de,fr")
    keys = tab.locator(".about a:visible")
    tab.get_by_label("Only problems").check()
    expect(keys).to_contain_text(["TIDE_ALERTS", "SHARE_FOOTER"])
    expect(keys.filter(has_text="VERSION_TITLE")).to_have_count(0)
    tab.get_by_label("Only problems").uncheck()
    tab.get_by_label("State", exact=True).select_option("same")
    tab.get_by_label("Filter by text").fill("vers")
    expect(keys).to_have_text(["VERSION_TITLE"])


def test_overflow_follows_width_and_text_size(visit, build):
    site = build({"Root.plist": [switch("k")], "de.lproj/Root.strings": 'k = "Mittellanger Name des Schalters";'})
    tab = visit(site / "compare/pages/root.html", "?lang=de&width=320")
    expect(cells(tab, "de", "[data-overflow]")).to_contain_text("Cut off")
    tab.get_by_label("Phone width").select_option("430")
    expect(tab.locator("[data-overflow]")).to_have_count(0)
    tab.get_by_label("Text size").select_option("23")
    expect(tab.locator("[data-overflow]")).to_have_count(1)


def test_a_fraction_of_a_point_is_enough_to_cut_a_text_off(visit, build):
    site = build({"Root.plist": [switch("k")], "de.lproj/Root.strings": 'k = "Kurzer Name";'})
    tab = visit(site / "compare/pages/root.html", "?lang=de")
    label = cells(tab, "de").locator(".label")
    expect(tab.locator("[data-overflow]")).to_have_count(0)
    label.evaluate("""label => {
      label.innerHTML = '<i style="display: inline-block; width: 100.3px; height: 1em"></i>';
      label.style.cssText = 'flex: none; width: 100.1px';
    }""")
    tab.get_by_label("Phone width").select_option("430")
    expect(tab.locator("[data-overflow]")).to_have_count(1)


def test_a_long_page_is_measured_to_its_end_behind_a_filter(visit, build):
    rows = [switch(f"k{number}") for number in range(130)]
    table = "".join(f"k{number} = Kurz{number};" for number in range(129)) + f"k129 = {'Sehrlang' * 9};"
    tab = visit(build({"Root.plist": rows, "de.lproj/Root.strings": table}) / "compare/pages/root.html", "?problems=1")
    expect(tab.locator(".about a:visible")).to_have_text(["k129"])
    expect(tab.locator("[data-review-status]")).to_have_text("1 distinct text shown.")
    tab.get_by_label("Only problems").uncheck()
    expect(cells(tab, "de")).to_have_count(130)


def test_every_text_has_a_line_and_a_dropped_one_its_cause(visit, build):
    choices = specifier("MultiValue", "k", Values=[1], Titles=["Long"], ShortTitles=["Short"], IASKSubtitle="Under")
    site = build({"Root.plist": [choices], "de.lproj/Root.strings": "k = K;\n;Long = Lang;"})
    tab = visit(site / "compare/pages/root.html")
    expect(tab.locator(".about a")).to_have_text(["k", "Under", "Long", "Short"])
    expect(cells(tab, "de", "[data-state=dropped]")).to_contain_text("not show that. de.lproj/Root.strings:2")


def test_the_whole_bundle_has_each_text_once_and_a_filtered_choice_its_row(visit, build):
    size = specifier("MultiValue", "Size", Values=[1], Titles=["Small"])
    table = "Size = Groesse; Small = Klein; k = Ka;"
    site = build({"Root.plist": [switch("k"), switch("k"), size], "de.lproj/Root.strings": table})
    tab = visit(site / "compare/bundle/index.html")
    expect(tab.locator(".about a")).to_have_text(["k", "Size", "Small"])
    expect(cells(tab, "de").last).not_to_contain_text("Groesse")
    tab.get_by_label("Filter by text").fill("klein")
    expect(cells(tab, "de")).to_have_text([re.compile("Groesse.*Klein", re.S)])


def test_what_is_new_or_outdated_can_be_reviewed_alone(visit, build, tmp_path):
    tables = {"en.lproj/Root.strings": "a = Off; b = Be;", "de.lproj/Root.strings": "a = Aus; b = Bee;"}
    write_files(tmp_path / "old", {"Root.plist": [switch("a"), switch("b")], **tables})
    files = {"Root.plist": [switch(key) for key in "abc"], **tables, "en.lproj/Root.strings": "a = On; b = Be;"}
    tab = visit(build(files, "--since", "old") / "compare/pages/root.html")
    tab.get_by_label("New or outdated since old").check()
    expect(tab.locator(".about a:visible")).to_have_text(["a", "c"])
    expect(cells(tab, "de", "[data-since=outdated]")).to_contain_text("It was translated from “Off”.")


def test_a_phone_has_the_original_above_one_language(visit, app):
    tab = visit(app / "compare/pages/root.html", "?lang=de,ar", width=390)
    original, german = (cells(tab, tag).first.bounding_box() for tag in ("en", "de"))
    assert german["y"] > original["y"]
    assert german["x"] + german["width"] <= 390
    expect(cells(tab, "ar")).to_have_count(0)
