"""Every hook that the manual lists is in the site."""

import re

from support import REPOSITORY, row


def documented_selectors():
    table = (REPOSITORY / "docs/themes.md").read_text("utf-8").split("## Hooks")[1]
    attributes = re.findall(r'`(data-[a-z-]+(?:="\w+")?)`', table)
    elements = re.findall(r"`(\w+\[\w+=\w+\])`", table)
    return {f"[{attribute}]" for attribute in attributes} | set(elements)


def test_each_documented_hook_is_on_some_element(visit, app):
    page = visit(app / "en/pages/root.html")
    row(page, "tide_alerts").get_by_role("switch").click()
    row(page, "tide_alerts").locator("summary").click()
    row(page, "tide_alerts").locator('[data-copy="ticket"]').wait_for()

    review = visit(app / "compare/pages/root.html", "?lang=de")
    review.locator("[data-overflow]").first.wait_for()
    review.locator("[data-approve]:visible").first.click()
    review.locator("[data-suggest]:visible").last.click()

    plan = visit(app / "plan.html")
    plan.locator("[data-set-result=failed]:visible").first.click()

    tabs = [page, review, plan]
    selectors = documented_selectors()
    assert len(selectors) > 20
    assert [selector for selector in selectors if not any(tab.locator(selector).count() for tab in tabs)] == []
