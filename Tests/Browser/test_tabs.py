"""Two tabs of one site, and a browser that refuses to store."""

import pytest
from playwright.sync_api import expect
from support import downloaded_records, switch

FILES = {"Root.plist": [switch("a"), switch("b")], "de.lproj/Root.strings": "a = Ah; b = Beh;"}
REVIEW = "compare/pages/root.html"


def twin_of(tab):
    twin = tab.context.new_page()
    twin.goto(tab.url)
    return twin


def german(tab, index=0):
    return tab.locator("[data-lang=de]:visible").nth(index)


def open_editor(tab, index=0):
    german(tab, index).get_by_role("button", name="Suggest").click()


def box(tab, case):
    return tab.locator(f'[data-case="{case}"] [data-set-result=passed]')


def stored_remarks(tab):
    reader = twin_of(tab)
    records = downloaded_records(reader, reader.locator("[data-download]"))
    return {record["source"]: (record["suggestion"], record["comment"], record["approved"]) for record in records}


def fill_storage(tab):
    tab.evaluate("""() => {
      for (let size = 1 << 22, count = 0; size >= 1; size >>= 1) {
        try { for (;;) localStorage.setItem(`filler${count++}`, "x".repeat(size)); } catch {}
      }
    }""")


def free_storage(tab):
    tab.evaluate("Object.keys(localStorage).filter(key => /^filler/.test(key)).map(key => delete localStorage[key])")


def test_approving_asks_before_it_withdraws_another_tabs_suggestion(visit, build):
    first = visit(build(FILES) / REVIEW)
    second = twin_of(first)
    open_editor(first)
    first.get_by_label("Suggested text").fill("Neu")
    expect(german(second).locator(".label")).to_have_text("Neu")
    german(second).get_by_role("button", name="Approve").click()
    assert stored_remarks(first) == {"a": ("Neu", "", "")}


def test_two_open_editors_keep_each_others_words(visit, build):
    first = visit(build(FILES) / REVIEW)
    second = twin_of(first)
    for tab in first, second:
        open_editor(tab)
    first.get_by_label("Suggested text").fill("Neu")
    expect(second.get_by_label("Suggested text")).to_have_value("Neu")
    second.get_by_label("Comment").fill("Kürzer")
    assert stored_remarks(second) == {"a": ("Neu", "Kürzer", "")}


def test_a_tab_of_an_older_build_clears_no_newer_approval(visit, build, tmp_path):
    older = visit(build(FILES) / REVIEW)
    expect(german(older)).to_be_visible()
    build({"de.lproj/Root.strings": "a = Anders; b = Beh;"})
    newer = twin_of(older)
    german(newer).get_by_role("button", name="Approve").click()
    expect(older.locator("[data-remark-count]")).to_have_text("1")
    (tmp_path / "more.csv").write_text("language,table,source,suggestion\nde,Root,b,Bäh\n", "utf-8")
    older.set_input_files("input[type=file]", tmp_path / "more.csv")
    expect(german(older, 1).locator(".label")).to_have_text("Bäh")
    assert stored_remarks(older) == {"a": ("", "", "yes"), "b": ("Bäh", "", "")}


def test_last_weeks_site_clears_nothing_of_this_weeks(visit, build, tmp_path):
    build(FILES, "--app-name", "Kiln", "-o", "old")
    newer = visit(build({"de.lproj/Root.strings": "a = Anders; b = Besser;"}, "--app-name", "Kiln") / REVIEW)
    german(newer).get_by_role("button", name="Approve").click()
    open_editor(newer, 1)
    newer.get_by_label("Suggested text").fill("Beh")

    older = newer.context.new_page()
    older.goto((tmp_path / "old" / REVIEW).as_uri())
    expect(older.locator("[data-progress]")).to_have_text("1 of 2 reviewed")
    expect(older.locator("[data-approved]")).to_have_count(0)
    assert stored_remarks(newer) == {"a": ("", "", "yes"), "b": ("Beh", "", "")}


def test_a_remark_that_cannot_be_stored_is_announced_and_stored_once_it_can(visit, build):
    first = visit(build(FILES) / REVIEW)
    second = twin_of(first)
    fill_storage(first)
    open_editor(first)
    first.get_by_label("Suggested text").fill("Neu")
    expect(first.get_by_role("alert")).to_contain_text("cannot store your remarks")
    expect(first.get_by_role("alert")).to_be_in_viewport()

    free_storage(second)
    german(second, 1).get_by_role("button", name="Approve").click()
    expect(first.locator("[data-remark-count]")).to_have_text("2")
    first.get_by_label("Comment").fill("Kürzer")
    expect(first.get_by_role("alert")).to_be_hidden()
    assert stored_remarks(first) == {"a": ("Neu", "Kürzer", ""), "b": ("", "", "yes")}


def test_two_tabs_share_their_results(visit, build):
    first = visit(build(FILES) / "plan.html")
    second = twin_of(first)
    box(first, "a/value/false").check()
    expect(box(second, "a/value/false")).to_be_checked()
    box(second, "b/value/false").check()
    expect(twin_of(first).locator("[data-case] input:checked")).to_have_count(2)


@pytest.mark.parametrize("obstacle", ["full", "written by a later release"])
def test_a_result_that_cannot_be_stored_is_announced(visit, build, obstacle):
    tab = visit(build(FILES, "--app-name", "Kiln", "--app-version", "2") / "plan.html")
    stored = None if obstacle == "full" else '{"formatVersion": 99}'
    if stored:
        tab.evaluate("text => localStorage.setItem('prefdoc:plan:Kiln:2', text)", stored)
    else:
        fill_storage(tab)
    box(tab, "a/value/false").check()
    expect(tab.get_by_role("alert")).to_contain_text("cannot store your results")
    expect(box(tab, "a/value/false")).to_be_checked()
    assert tab.evaluate("localStorage.getItem('prefdoc:plan:Kiln:2')") == stored
