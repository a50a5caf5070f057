"""Takes the manual's pictures of the showcase.

Usage: screenshots.py SITE FOLDER
"""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

APP = "tideline-settings.bundle"


def main(site: Path, folder: Path) -> None:
    app = (site / APP).resolve().as_uri()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 1360, "height": 780})
        tab.goto(f"{app}/index.html")
        tab.screenshot(path=folder / "home.png")
        tab.goto(f"{app}/en/pages/root.html")
        tab.screenshot(path=folder / "page.png")
        tab.set_viewport_size({"width": 1360, "height": 570})
        tab.goto(f"{app}/compare/bundle/index.html?lang=de,ar&problems=1")
        tab.locator("[data-overflow]").first.wait_for()
        tab.screenshot(path=folder / "review.png")


main(*map(Path, sys.argv[1:]))
