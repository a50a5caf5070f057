"""The results of a test run: noting them, and merging those of several testers."""

import pytest
from playwright.sync_api import expect
from support import copied, downloaded_records, switch

FILES = {"Root.plist": [switch("lamp"), switch("fan")], "de.lproj/Root.strings": ""}
RELEASE = ["--app-name", "Oven", "--app-id", "com.example.oven", "--app-version", "2.10"]
LAMP, FAN = "lamp/value/false", "fan/value/false"
STORAGE_KEY = "prefdoc:plan:com.example.oven:2.10"


@pytest.fixture
def tab(visit, build):
    return visit(build(FILES, *RELEASE) / "plan.html")


def case(tab, name):
    return tab.locator(f'[data-case="{name}"]')


def note(tab, name, result, comment=None):
    case(tab, name).locator(f"[data-set-result={result}]").click()
    if comment:
        case(tab, name).locator("textarea").fill(comment)


def load(tab, *contents):
    """Returns the page's report."""
    files = [
        {"name": f"{number}.csv", "mimeType": "text/csv", "buffer": text.encode() if isinstance(text, str) else text}
        for number, text in enumerate(contents, 1)
    ]
    tab.locator("[data-load-report]").evaluate("(report) => report.replaceChildren()")
    tab.set_input_files("input[type=file]", files)
    expect(tab.locator("[data-load-report]")).not_to_be_empty()
    return tab.inner_text("[data-load-report]")


def outcomes(tab):
    records = downloaded_records(tab, tab.locator("[data-download]"))
    return {each["id"]: (each["result"], each["comment"]) for each in records if each["result"] or each["comment"]}


def test_a_stored_check_mark_is_a_pass(tab):
    tab.evaluate("([key, id]) => localStorage.setItem(key, JSON.stringify([id]))", [STORAGE_KEY, LAMP])
    tab.reload()
    note(tab, FAN, "blocked", "No fan")
    tab.reload()
    assert outcomes(tab) == {LAMP: ("passed", ""), FAN: ("blocked", "No fan")}


def test_results_are_counted_and_filtered_and_no_filter_keeps_them_from_the_file(tab):
    tab.get_by_role("radio", name="Not run").check()
    note(tab, "lamp/value/true", "passed")
    note(tab, FAN, "failed", "Stays on")
    expect(tab.get_by_role("status").last).to_have_text("2 of 6 done")
    tab.get_by_role("radio", name="Smoke test").check()
    tab.get_by_role("radio", name="Failed").check()
    expect(tab.locator("[data-case]:visible")).to_have_count(1)
    assert outcomes(tab) == {"lamp/value/true": ("passed", ""), FAN: ("failed", "Stays on")}
    assert "**Failed.** Stays on" in copied(tab, tab.get_by_role("button", name="Copy as Markdown"))


def test_a_failure_outside_the_leads_view_is_shown_and_a_typed_file_loads(tab):
    tab.get_by_role("radio", name="Smoke test").check()
    load(tab, "Id,Result,Comments,Device\nfan/value/true,failed,Loud")
    tab.get_by_role("radio", name="Failed").check()
    expect(case(tab, "fan/value/true").locator("textarea")).to_have_value("Loud")
    expect(case(tab, "fan/value/true")).to_be_visible()


def test_a_comment_outlasts_its_result(tab):
    note(tab, FAN, "failed", "Stays on")
    note(tab, FAN, "failed")
    assert outcomes(tab) == {FAN: ("", "Stays on")}


def test_a_ticket_has_all_steps_of_its_case(tab):
    note(tab, "fan/fresh-install", "failed", "It is off")
    ticket = copied(tab, tab.get_by_role("button", name="Copy for a ticket"))
    assert "What to do:\n1. Delete the app, install 2.10 and open it.\n2. Open Settings" in ticket
    assert "What to expect: The switch is on.\nWhat happened: It is off\n" in ticket


def test_the_worse_result_stands_and_both_comments_stay_once(tab):
    note(tab, LAMP, "blocked", "No crash")
    first = f'id,result,comment\n{LAMP},passed,crash\n{FAN},Fehler,"Laut\nund heiß"\n'
    second = f"Run 2\r\n\r\nID;Result;Comment\r\n{FAN}; Blocked ;\r\n;;\r\nfan/value/true;checked;\r\n"
    assert f"Testers disagree on {FAN}" in load(tab, first, second)
    load(tab, first)
    assert outcomes(tab) == {
        LAMP: ("blocked", "No crash\ncrash"),
        FAN: ("failed", "Laut\nund heiß"),
        "fan/value/true": ("passed", ""),
    }


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"id,result,version\n{FAN},failed,v2.1\n", "1.csv is for 2.1, and this plan is for 2.10."),
        (f"id,result,app\n{FAN},failed,Kettle\n", "is for Kettle, and this plan is for Oven."),
        (f"id,result,app,appID\n{FAN},failed,Oven,org.other\n", "is for org.other"),
        ("id,result\nkettle/fresh-install,failed\n", "has no case of this plan"),
        (f'id,result,comment\n{FAN},failed,\n{LAMP},failed,"It st', "damaged or cut short in line 3"),
        (f"id,result,comment\n{FAN},failed,\n{LAMP},fai", "damaged or cut short in line 3"),
        (f"id,result,comment\n{FAN},failed,loud, hot\n", "damaged or cut short in line 2"),
        (f"id,result,comment\n{FAN},failed,heiß\n".encode("cp1252"), "is not Unicode"),
        ("", "is not a whole CSV file with the columns id, result"),
    ],
)
def test_a_file_that_does_not_fit_changes_nothing(tab, content, cause):
    note(tab, LAMP, "passed")
    assert cause in load(tab, content)
    assert outcomes(tab) == {LAMP: ("passed", "")}


def test_what_is_not_understood_is_named_and_the_rest_is_loaded(tab):
    report = load(tab, f"id,result,comment\n{LAMP},x,Odd\nmy/own,failed,\n{FAN},passed,\n")
    assert "“x” in line 2" in report
    assert "this plan lacks them: my/own" in report
    assert outcomes(tab) == {LAMP: ("", "Odd"), FAN: ("passed", "")}
