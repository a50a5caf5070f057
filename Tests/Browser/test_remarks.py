"""Approving, suggesting, and the file that carries both."""

import json
import re
import subprocess

from playwright.sync_api import expect
from support import PREFDOC, downloaded_records, switch

FILES = {"Root.plist": [switch("a"), switch("b"), switch("c")], "de.lproj/Root.strings": "a = Ah; b = Beh; c = Zeh;"}
REVIEW = "compare/pages/root.html"


def german(tab, index=0):
    return tab.locator("[data-lang=de]:visible").nth(index)


def suggest(tab, index, text):
    german(tab, index).get_by_role("button", name="Suggest").click()
    tab.get_by_label("Suggested text").fill(text)


def download(tab, path):
    with tab.expect_download() as pending:
        tab.locator("[data-download]").click()
    pending.value.save_as(path)
    return path


def test_a_suggestion_shows_at_once_and_survives_a_rebuild(visit, build):
    tab = visit(build(FILES) / REVIEW)
    german(tab).get_by_role("button", name="Suggest").click()
    expect(tab.get_by_label("Suggested text")).to_have_value("Ah")
    expect(tab.locator("[data-remark-count]")).to_have_text("0")
    tab.get_by_label("Suggested text").fill('=Neu, "<b>"')

    build({**FILES, "Root.plist": [switch("first"), switch("a")]})
    tab.reload()
    expect(german(tab, 1).locator(".label")).to_have_text('=Neu, "<b>"')
    records = downloaded_records(tab, tab.locator("[data-download]"))
    assert [(record["source"], record["suggestion"]) for record in records] == [("a", '\'=Neu, "<b>"')]

    german(tab, 1).get_by_role("button", name="Suggest").click()
    tab.get_by_role("button", name="Remove", exact=True).click()
    expect(german(tab, 1).locator(".label")).to_have_text("Ah")


def test_a_review_can_be_finished(visit, build):
    tab = visit(build(FILES) / REVIEW, "?unreviewed=1")
    suggest(tab, 1, "Bäh")
    for index in 2, 0:
        tab.get_by_role("button", name="Next unreviewed").click()
        tab.keyboard.press("Enter")
        expect(german(tab, index)).to_have_attribute("data-approved", "")
    expect(tab.locator("[data-progress]")).to_have_text("3 of 3 reviewed")
    expect(tab.get_by_role("button", name="Next unreviewed")).to_be_hidden()


def test_remarks_travel_in_a_file_and_clear_once_they_are_applied(visit, build, tmp_path):
    site = build(FILES)
    tab = visit(site / REVIEW)
    suggest(tab, 0, "-Zwei\nZeilen")
    german(tab, 1).get_by_role("button", name="Approve").click()
    german(tab, 2).get_by_role("button", name="Approve").click()
    remarks = download(tab, tmp_path / "remarks.csv")

    elsewhere = visit(site / REVIEW)
    elsewhere.set_input_files("input[type=file]", remarks)
    expect(elsewhere.locator("[data-progress]")).to_have_text("3 of 3 reviewed")
    assert german(elsewhere).locator(".label").text_content() == "-Zwei\nZeilen"

    subprocess.run([PREFDOC, "import", remarks, "Settings.bundle"], cwd=tmp_path, check=True)
    table = (tmp_path / "Settings.bundle/de.lproj/Root.strings").read_text()
    assert table == 'a = "-Zwei\\nZeilen"; b = Beh; c = Zeh;'
    build({"de.lproj/Root.strings": table.replace("Zeh", "Anders")})
    tab.reload()
    expect(tab.locator("[data-approved]")).to_have_text([re.compile("Beh")])
    expect(tab.locator("[data-remark-count]")).to_have_text("1")


def test_a_file_from_a_spreadsheet_loads_and_a_wrong_one_is_named(visit, build, tmp_path):
    tab = visit(build(FILES, "--app-name", "Oven") / REVIEW)
    saved = "Suggestion;source;table;language;app\r\nÄh;a;Root;de;Oven\r\nFalsch;b;Root;de;Kiln\r\n"
    (tmp_path / "saved.csv").write_bytes(saved.encode("cp1252"))
    tab.set_input_files("input[type=file]", tmp_path / "saved.csv")
    expect(tab.locator("[data-review-status]")).to_contain_text("saved.csv is not Unicode. Save it as “CSV UTF-8”")
    expect(tab.locator("[data-remark-count]")).to_have_text("0")
    (tmp_path / "saved.csv").write_bytes(saved.encode("utf-16"))
    tab.set_input_files("input[type=file]", tmp_path / "saved.csv")
    expect(tab.locator("[data-review-status]")).to_contain_text("Loaded 1 remark. Left out 1 that is for another app")
    expect(german(tab).locator(".label")).to_have_text("Äh")
    (tmp_path / "blank.csv").write_text("language,table,source,suggestion,approved\nde,Root,a,,\nde,Root,b,,no\n")
    tab.set_input_files("input[type=file]", tmp_path / "blank.csv")
    expect(tab.locator("[data-review-status]")).to_contain_text("Loaded 2 remarks")
    expect(tab.locator("[data-progress]")).to_have_text("1 of 3 reviewed")
    (tmp_path / "other.csv").write_text("name,age\n")
    tab.set_input_files("input[type=file]", tmp_path / "other.csv")
    expect(tab.locator("[data-review-status]")).to_contain_text("other.csv is not a whole CSV file")


def test_each_app_has_its_own_remarks_and_takes_them_from_the_first_format(visit, build):
    stored = [
        {"app": app, "language": "de", "table": "Root", "source": key, "suggestion": app, "comment": "Kürzer"}
        for app, key in (("Oven", "a"), ("Kiln", "b"))
    ]
    tab = visit(build(FILES, "--app-name", "Oven") / REVIEW)
    store = json.dumps({"formatVersion": 1, "remarks": stored})
    tab.evaluate("text => localStorage.setItem('prefdoc:remarks', text)", store)
    tab.reload()
    expect(tab.locator("[data-remarked]")).to_have_text([re.compile("Oven.*Kürzer", re.S)])
    suggest(tab, 2, "Only for the oven")

    build(FILES, "--app-name", "Kiln")
    tab.reload()
    expect(tab.locator("[data-remarked] .label")).to_have_text(["Kiln"])


def test_remarks_follow_an_app_to_the_name_and_the_identifier_that_it_gains(visit, build):
    tab = visit(build(FILES) / REVIEW)
    suggest(tab, 0, "Namenlos")

    build(FILES, "--app-name", "Kiln")
    tab.reload()
    suggest(tab, 1, "Benannt")
    build(FILES, "--app-name", "Kiln", "--app-id", "com.example.kiln")
    tab.reload()
    records = downloaded_records(tab, tab.locator("[data-download]"))
    assert [(record["app"], record["suggestion"]) for record in records] == [("Kiln", "Namenlos"), ("Kiln", "Benannt")]

    build(FILES, "--app-name", "Oven")
    tab.reload()
    expect(german(tab)).to_contain_text("Ah")
    expect(tab.locator("[data-remarked]")).to_have_count(0)


def test_a_single_file_holds_the_review(visit, build):
    tab = visit(build(FILES, "--single-file", "--lang", "de", "--ui-language", "en") / "index.html")
    tab.get_by_role("link", name="Review", exact=True).click()
    suggest(tab, 0, "Neu")
    assert [record["suggestion"] for record in downloaded_records(tab, tab.locator("[data-download]"))] == ["Neu"]
