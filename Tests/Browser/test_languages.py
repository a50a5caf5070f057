"""prefdoc's own words in other languages, as a browser shows them."""

import csv
import re
import subprocess

import cmarkgfm
import pytest
from cmarkgfm.cmark import Options
from playwright.sync_api import expect
from support import PREFDOC, REPOSITORY, copied, downloaded_records, row, switch, write_files

ENGLISH = dict(re.findall(r'^"(.+?)" = "(.*)";$', (REPOSITORY / "Templates/words/en.strings").read_text("utf-8"), re.M))
NAMES = {"prefdoc", "lint", "plan", "pseudo", "iOS", "XCUITest", "Plist", "InAppSettingsKit", "APP"}
FILES = {
    "Root.plist": [switch("lamp", Title="Lamp"), switch("fan", Title="Fan")],
    "en.lproj/Root.strings": "Lamp = Lamp; Fan = Fan;",
    "ar.lproj/Root.strings": 'Lamp = "مصباح"; Fan = "مروحة";',
    "fi.lproj/Root.strings": 'Lamp = "Lamppu"; Fan = "Tuuletin";',
    "ja.lproj/Root.strings": 'Lamp = "ランプ"; Fan = "換気";',
    "ru.lproj/Root.strings": 'Lamp = "Лампа"; Fan = "Вентилятор";',
}


def own_words(folder, tag, entries):
    table = "".join(f'"{name}" = "{words}";\n' for name, words in entries.items())
    write_files(folder, {f"own/words/{tag}.strings": table})
    return "--templates", folder / "own"


def test_no_template_has_english_of_its_own():
    for path in (REPOSITORY / "Templates").rglob("*.mustache"):
        is_yaml_or_css = path.stem.startswith("mkdocs")
        if path.parent.name in ("reference", "skeleton") or is_yaml_or_css:
            continue
        markup = re.sub(r"\{\{\$kind\}\}.*?\{\{/|\{\{.*?\}\}+|\]\(.*?\)", " ", path.read_text("utf-8"), flags=re.S)
        labels = re.findall(r'(?:placeholder|aria-label|title)="([^"]*)"', markup)
        # A partial may be nothing but attributes.
        text = re.sub(r'<[^>]*>|&\w+;|[\w-]+="[^"]*"|\b(inert|disabled|kind)\b', " ", markup)
        assert set(re.findall("[A-Za-z]{3,}", " ".join([text, *labels]))) - NAMES == set(), path


def test_no_script_has_english_of_its_own():
    for path in (REPOSITORY / "Themes").rglob("*.js"):
        code = re.sub(r"/\*.*?\*/|^\s*//.*?$", "", path.read_text("utf-8"), flags=re.S | re.M)
        assert re.findall(r'["`][A-Z][a-z]+ [a-z]+.*', code) == [], path


def test_the_entries_that_are_used_are_those_of_the_table():
    names = {key.split("#")[0] for key in ENGLISH}
    sources = [path for folder in ("Sources", "Templates", "Themes") for path in (REPOSITORY / folder).rglob("*.*")]
    code = "".join(path.read_text("utf-8") for path in sources if path.suffix != ".strings")
    in_styles = {name.replace("-", ".") for name in re.findall(r"var\(--words-([\w-]+)", code)}
    said = set(re.findall(r'\bsay\("([\w.]+)"', code))
    assert (said | in_styles) - names == set()
    assert names - in_styles - set(re.findall(r'(?:Words\.|@|")([a-z]\w*(?:\.\w+)?)', code)) == set()


def test_a_result_shows_in_every_languages_plan(visit, build):
    site = build(FILES, "--app-name", "Oven")
    tab = visit(site / "ja/plan.html")
    case = tab.locator('[data-case="lamp/value/false"]')
    expect(case).to_contain_text("ランプ")
    case.locator("[data-set-result=passed]").check()
    for path, title in ("fi/plan.html", "Turn “Lamppu” off."), ("plan.html", "Turn “Lamp” off."):
        tab.goto((site / path).as_uri())
        expect(case).to_contain_text(title)
        expect(case).to_have_attribute("data-result", "passed")
    tab.locator(".subject h3 a").first.click()
    assert tab.url.split("?")[0].split("#")[0].endswith("/en/pages/root.html")


@pytest.mark.parametrize("tag", ["ar", "fi", "ja"])
def test_the_plan_in_the_browser_reads_as_the_command_prints_it(visit, build, tmp_path, tag):
    tab = visit(build(FILES) / tag / "plan.html")
    command = [PREFDOC, "plan", "Settings.bundle", "--lang", tag, "--format", "csv"]
    printed = subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True).stdout
    records = downloaded_records(tab, tab.locator("[name=csv]")), csv.DictReader(printed.splitlines())
    downloaded, expected = ([(case["steps"], case["expected"]) for case in cases] for cases in records)
    assert downloaded == expected != []


def test_the_script_takes_each_plural_form(visit, build, tmp_path):
    forms = {f"search.results#{form}": f"{{count}} {form}" for form in ("one", "few", "many")}
    tab = visit(build(FILES, *own_words(tmp_path, "ru", forms)) / "ru/keys.html")
    for typed, expected in ("Лампа", "1 one"), ("a", "2 few"), ("zzz", "0 many"):
        tab.fill("input[type=search]", typed)
        expect(tab.locator("[data-results] p")).to_have_text(expected)


def test_search_finds_katakana_by_hiragana(visit, build):
    tab = visit(build(FILES) / "ja/pages/root.html")
    tab.fill("[type=search]", "らんぷ")
    expect(tab.locator("[data-results] .found")).to_have_text(["ランプ"])


def test_search_finds_a_title_of_the_development_language(visit, build):
    files = {**FILES, "Root.plist": [switch("k1", Title="Lamp"), switch("k2", Title="Fan")]}
    tab = visit(build(files, "--lang", "ja") / "ja/keys.html")
    tab.fill("input[type=search]", "lamp")
    expect(tab.locator("[data-results] a")).to_have_text([re.compile("ランプk1.*Lamp")])


@pytest.mark.parametrize("words", ["ar", "en"])
@pytest.mark.parametrize("texts", ["ar", "en"])
def test_the_page_and_the_phone_each_have_their_own_direction(visit, build, words, texts):
    tab = visit(build(FILES, "--ui-language", words) / texts / "pages/root.html")
    lamp = row(tab, "lamp")
    left = {part: lamp.locator(part).first.bounding_box()["x"] for part in (".mock", ".facts", ".label", "input")}
    assert (left[".facts"] < left[".mock"]) == (words == "ar")
    assert (left["input"] < left[".label"]) == (texts == "ar")


@pytest.mark.parametrize("words", ["ar", "en"])
@pytest.mark.parametrize("texts", ["ar", "en"])
def test_a_switch_slides_as_its_phone_reads(visit, build, words, texts):
    tab = visit(build(FILES, "--ui-language", words) / texts / "pages/root.html")
    lamp = row(tab, "lamp").locator("input")
    lamp.check()
    shift = f"parseFloat(getComputedStyle(lamp, '::before').translate) == {-22 if texts == 'ar' else 22}"
    tab.wait_for_function(f"lamp => {shift}", arg=lamp.element_handle())


@pytest.mark.parametrize("words", ["ar", "de", "ru"])
def test_no_page_of_the_showcase_is_wider_than_a_phone(visit, tmp_path, words):
    options = ["--config", REPOSITORY / "site/prefdoc.json", "--ui-language", words, "--lang", "en,de"]
    subprocess.run([PREFDOC, "build", *options, "-o", tmp_path / "site"], check=True)
    for name in "index.html", "problems.html", "plan.html", "en/keys.html", "en/changes.html", "en/pages/root.html":
        tab = visit(tmp_path / "site/tideline-settings.bundle" / name)
        tab.set_viewport_size({"width": 390, "height": 800})
        assert tab.evaluate("document.documentElement.scrollWidth") == 390, name
        if name == "index.html":
            assert max(badge.bounding_box()["height"] for badge in tab.locator(".entries .badge").all()) < 24


def test_a_single_file_turns_to_the_readers_language(visit, build, tmp_path):
    words = own_words(tmp_path, "ar", {"nav.keys": "مفاتيح", "ticket.copy": "انسخ", "ticket.app": "برنامج"})
    tab = visit(build(FILES, "--single-file", "--lang", "en,ar", *words) / "index.html", "#en/pages/root")
    tab.click(".menu summary")
    tab.click(".menu a[lang=ar]")
    expect(tab.locator(".top .to-keys")).to_have_text("مفاتيح")
    expect(tab.locator("html")).to_have_attribute("dir", "rtl")
    row(tab, "lamp").locator("summary").click()
    assert copied(tab, row(tab, "lamp").get_by_text("انسخ")).startswith("برنامج")
    tab.go_back()
    expect(tab.locator(".top .to-keys")).to_have_text("Keys")


def test_words_of_your_own_stay_text(visit, tmp_path):
    hostile = r"<!--<script></script></style><img src=x>\"'\\ *a* [b](c) `d` | $& <0> &amp; !"
    words = own_words(tmp_path, "en", {name: f"- {text} {hostile}" for name, text in ENGLISH.items()})
    site, config = tmp_path / "site", REPOSITORY / "site/prefdoc.json"
    subprocess.run([PREFDOC, "build", "--config", config, *words, "--lang", "en", "-o", site], check=True)
    single = ["--bundle", "Tideline/Settings.bundle", "--single-file", "-o", tmp_path / "one.html"]
    subprocess.run([PREFDOC, "build", "--config", config, *words, *single], check=True)

    shown = hostile.replace('\\"', '"').replace("\\\\", "\\")
    app = site / "tideline-settings.bundle"
    for path in tmp_path / "one.html", app / "index.html", app / "en/plan.html", app / "compare/bundle/index.html":
        tab = visit(path)
        expect(tab.locator("main")).to_contain_text(shown)
        assert tab.locator("img[src=x]").count() == 0, path
    for path in site.rglob("*.md"):
        html = cmarkgfm.github_flavored_markdown_to_html(path.read_text("utf-8"), Options.CMARK_OPT_UNSAFE)
        assert not re.search(r'<img src=x|<script|<em>a</em>|href="c"|<code>d</code>|<img src="[^"]*\.md', html), path
