"""Markdown for MkDocs, built by the real one, and for a wiki."""

import re
import subprocess
import sys
from urllib.parse import unquote
from xml.etree import ElementTree

import cmarkgfm
import pytest
import yaml
from cmarkgfm.cmark import Options
from support import PREFDOC, REPOSITORY, switch

AUDIENCES = ["team", "users"]
MARKUP = '<img src=x onerror=f()> <!-- a|b `c|d` *e* {: .f} $g$ ~h~ &amp; \\< [i](j.md) "k": #l'


def showcase_markdown(out, *options):
    command = [PREFDOC, "build", "--config", REPOSITORY / "site/prefdoc.json", "-o", out, "--format", "markdown"]
    subprocess.run([*command, *options], check=True)
    return out / "markdown"


def run_mkdocs(markdown):
    site = markdown.parent / "built"
    outcome = subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "--strict", "-d", site], cwd=markdown, capture_output=True, text=True
    )
    assert outcome.returncode == 0, outcome.stderr
    # MkDocs only informs of a dead anchor, and of a page that the navigation lacks.
    assert not re.search("anchor|not included|unrecognized", outcome.stderr), outcome.stderr
    return site


@pytest.mark.parametrize("audience", AUDIENCES)
def test_mkdocs_builds_the_showcase(visit, tmp_path, audience):
    site = run_mkdocs(showcase_markdown(tmp_path, "--flavor", "mkdocs", "--audience", audience))
    tab = visit(next(site.glob("tideline*/de/pages/root/index.html")), width=1280)
    assert "Seekarten" in tab.locator(".md-nav--primary").inner_text()
    assert tab.evaluate("[...document.images].every((image) => image.naturalWidth > 0)")


def test_long_keys_and_paths_leave_tables_in_the_column(visit, build, tmp_path):
    key = "kSettingRestoreLastPlayedMediaOnEveryLaunchOfTheApplication"
    source = tmp_path / "Sources/Settings/Controllers/Playback/RestorationController.swift"
    source.parent.mkdir(parents=True)
    source.write_text(f'let restores = UserDefaults.standard.object(forKey: "{key}") as? Bool ?? true')
    out = build({"Root.plist": [switch(key, Title="Restore")]}, "--project", ".", "--flavor", "mkdocs")
    site = run_mkdocs(out / "markdown")
    for name in "en/keys", "en/pages/root":
        tab = visit(site / name / "index.html", width=1280)
        assert "RestorationController.swift:1" in tab.inner_text("table")
        assert tab.locator("table").bounding_box()["width"] <= tab.locator("article").bounding_box()["width"]


@pytest.mark.parametrize("audience", AUDIENCES)
def test_texts_stay_texts_in_mkdocs(visit, build, audience):
    link = {"Type": "PSChildPaneSpecifier", "Title": MARKUP, "File": "Child"}
    files = {"Root.plist": [link], "Child.plist": [switch(MARKUP)]}
    out = build(files, "--flavor", "mkdocs", "--audience", audience, "--app-name", MARKUP + "!", "-o", "_site")
    site = run_mkdocs(out / "markdown")
    [page] = [path for path in site.glob("en/pages/*/index.html") if path.parent.name != "root"]
    tab = visit(page)
    assert tab.inner_text("h1") == MARKUP
    assert MARKUP in tab.inner_text(".md-nav--primary")
    assert MARKUP in tab.inner_text("article td:nth-child(2)" if audience == "team" else "article li")
    assert tab.locator("img").count() == 0


def test_navigation_has_titles_and_each_document_once(tmp_path):
    markdown = showcase_markdown(tmp_path, "--flavor", "mkdocs", "--bundle", "Tideline/Settings.bundle")
    text = (markdown / "mkdocs.yml").read_text("utf-8")
    assert yaml.safe_load(text)["nav"][:2] == [{"Overview": "index.md"}, {"Tideline": "en/pages/root.md"}]
    documents = sorted(str(path.relative_to(markdown / "docs")) for path in markdown.rglob("*.md"))
    assert sorted(re.findall(r'"([^"]+\.md)"', text)) == documents


@pytest.mark.parametrize("audience", AUDIENCES)
def test_a_wiki_is_flat_and_its_links_lead_to_its_pages(tmp_path, audience):
    markdown = showcase_markdown(tmp_path, "--flavor", "wiki", "--audience", audience)
    names = {path.name for path in markdown.iterdir()}
    assert {"Home.md", "_Sidebar.md", "Tideline-Seekarten-de.md"} <= names
    assert len({name.lower() for name in names}) == len(list(markdown.rglob("*")))
    for path in markdown.glob("*.md"):
        html = cmarkgfm.github_flavored_markdown_to_html(path.read_text("utf-8"), Options.CMARK_OPT_UNSAFE)
        assert {unquote(page) + ".md" for page in re.findall(r'href="([^":#]+)["#]', html)} <= names
        assert set(re.findall(r'src="([^"]+)"', html)) <= names


@pytest.mark.parametrize("flavor", ["github", "mkdocs", "wiki"])
@pytest.mark.parametrize("audience", AUDIENCES)
def test_html_in_markdown_is_well_formed(tmp_path, flavor, audience):
    showcase_markdown(tmp_path, "--flavor", flavor, "--audience", audience)
    documents = list(tmp_path.rglob("*.md"))
    assert len(documents) > 40
    for path in documents:
        html = cmarkgfm.github_flavored_markdown_to_html(path.read_text("utf-8"), Options.CMARK_OPT_UNSAFE)
        ElementTree.fromstring(f"<body>{html}</body>")
