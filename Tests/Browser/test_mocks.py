import subprocess

import pytest
from playwright.sync_api import expect
from support import row, specifier, switch


def stored(tab):
    return tab.locator("[data-stored]:visible")


def test_a_switch_stores_its_own_values_and_resets(visit, app):
    tab = visit(app / "en/pages/root.html")
    row(tab, "units").get_by_role("switch").click()
    expect(stored(tab)).to_have_text('"imperial"')
    expect(row(tab, "units")).to_contain_text("-units '<string>imperial</string>'")
    expect(row(tab, "units")).to_contain_text('/Library/Preferences/com.example.tideline" units -string imperial')
    expect(row(tab, "units")).to_contain_text("Settings › Apps › Tideline › Metric Units")
    row(tab, "units").locator(".facts summary").click()
    row(tab, "units").get_by_role("button", name="Reset").click()
    expect(row(tab, "units").locator(".panel")).to_contain_text("-units '<string>metric</string>'")
    expect(row(tab, "units").locator(".operated")).to_be_hidden()
    expect(row(tab, "units").get_by_role("switch")).to_be_checked()


def test_a_list_opens_its_choices_and_shows_the_short_title(visit, tweak):
    tab = visit(tweak / "en/pages/root.html")
    closed = row(tab, "position").locator(".mock summary")
    closed.click()
    tab.get_by_role("radio", name="Left of the clock").click()
    expect(stored(tab)).to_have_text('"left"')
    expect(closed).to_have_text("PositionLeft")
    expect(row(tab, "position")).to_contain_text("com.example.tidebar/changed")


@pytest.mark.parametrize(
    ("key", "operate", "value"),
    [
        ("hideWhileLocked", lambda cell: cell.get_by_role("switch").click(), "true"),
        ("style", lambda cell: cell.get_by_role("radio", name="Both").click(), "2"),
        ("opacity", lambda cell: cell.get_by_role("slider").press("End"), "1.0"),
        ("interval", lambda cell: cell.get_by_role("button", name="More").click(), "6.0"),
        ("tint", lambda cell: cell.locator("input").fill("#ff0000"), '"#ff0000"'),
    ],
)
def test_each_control_shows_its_typed_value(visit, tweak, key, operate, value):
    tab = visit(tweak / "en/pages/root.html")
    operate(row(tab, key))
    expect(stored(tab)).to_have_text(value)


def test_a_date_picker_stores_a_date(visit, app):
    tab = visit(app / "en/pages/logbook.html")
    row(tab, "reminder_time").locator("input").fill("07:15")
    expect(stored(tab)).to_have_text("2001-01-01T07:15:00Z")


def test_a_confirmation_can_undo_a_switch(visit, tweak):
    tab = visit(tweak / "en/pages/root.html")
    control = row(tab, "useLocation").get_by_role("switch")
    control.click()
    expect(tab.get_by_role("dialog")).to_contain_text("TideBar looks for the nearest station.")
    tab.get_by_role("button", name="Not Now").click()
    expect(control).not_to_be_checked()
    control.click()
    tab.get_by_role("button", name="Use Location").click()
    expect(stored(tab)).to_have_text("true")


def test_a_switch_hides_its_dependent_rows(visit, tweak):
    tab = visit(tweak / "en/pages/root.html")
    row(tab, "enabled").get_by_role("switch").click()
    expect(row(tab, "position")).to_have_count(0)
    row(tab, "enabled").get_by_role("switch").click()
    expect(row(tab, "position")).to_have_count(1)


def test_a_subtitle_follows_the_value(visit, build):
    site = build({"Root.plist": [switch("k", IASKSubtitle={"YES": "Running", "__default__": "Stopped"})]})
    tab = visit(site / "en/pages/root.html")
    expect(tab.locator(".cell small:visible")).to_have_text("Running")
    tab.get_by_role("switch").click()
    expect(tab.locator(".cell small:visible")).to_have_text("Stopped")


def test_commands_give_the_shell_their_text_unchanged(visit, build):
    """Swift quotes the first value and the script the later ones, and both must agree."""
    text = "it's $(echo no) `x` <&> \"\\"
    # A key with `$(` stands for a pattern, which gets no command.
    key = text.replace("$(echo no)", "$HOME")
    site = build({"Root.plist": [specifier("TextField", key, DefaultValue=text)]}, "--app-id", "a b")
    tab = visit(site / "en/pages/root.html")
    built = tab.locator(".command code").all_text_contents()
    tab.locator(".mock input").fill("")
    tab.locator(".mock input").fill(text)
    assert tab.locator(".command code").all_text_contents() == built
    script = f'xcrun() {{ printf "%s\\n" "$@"; }}; xcrun {built[0]}; {built[1]}'
    words = subprocess.run(["bash", "-c", script], capture_output=True, text=True, check=True).stdout.splitlines()
    assert words[:2] == [f"-{key}", "<string>it's $(echo no) `x` &lt;&amp;&gt; \"\\</string>"]
    assert words[-4:] == ["data/Library/Preferences/a b", key, "-string", text]


def test_everything_reads_without_scripts(visit, app):
    tab = visit(app / "ja/pages/root.html", java_script_enabled=False)
    row(tab, "tide_alerts").locator(".facts summary").click()
    expect(tab.get_by_text("-tide_alerts '<true/>'")).to_be_visible()
    row(tab, "forecast_days").locator(".mock summary").click()
    expect(tab.get_by_role("radio", name="3日間")).to_be_checked()
    expect(tab.get_by_role("searchbox")).to_have_count(0)


def test_what_only_a_mac_shows_is_beside_the_row_and_not_drawn(visit, build):
    prompt = {"Type": "PSConfirmationPrompt", "Title": "Sure?", "Prompt": "It is loud.", "ConfirmText": "Do"}
    tab = visit(build({"Root.plist": [switch("k", FalseConfirmationPrompt=prompt)]}) / "en/pages/root.html")
    tab.get_by_role("switch").click()
    expect(stored(tab)).to_have_text("false")
    expect(row(tab, "k").locator("[data-mock]")).not_to_contain_text("Sure?")
    expect(row(tab, "k").locator(".facts")).to_contain_text("Sure?")
