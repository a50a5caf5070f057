import csv
import plistlib
import subprocess
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
PREFDOC = REPOSITORY / ".build/debug/prefdoc"
MANUAL = sorted([*REPOSITORY.glob("*.md"), *REPOSITORY.glob("docs/*.md")])


def make_showcase_repository(folder):
    subprocess.run([REPOSITORY / "Scripts/showcase-repository.sh", folder], check=True, capture_output=True)
    return folder


def write_files(folder, files):
    """Text is written as it is, and a list as the rows of a page."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, list):
            path.write_bytes(plistlib.dumps({"StringsTable": "Root", "PreferenceSpecifiers": content}))
        else:
            path.write_text(content, "utf-8")


def specifier(kind, key, **more):
    return {"Type": f"PS{kind}Specifier", "Title": key, "Key": key, **more}


def switch(key, **more):
    return specifier("ToggleSwitch", key, **{"DefaultValue": True, **more})


def row(tab, key):
    return tab.locator(f'[data-cell][data-key="{key}"]:visible')


def copied(tab, button):
    """What a click on the button hands to the clipboard."""
    tab.evaluate("navigator.clipboard.writeText = async (text) => void (window.copiedText = text)")
    button.click()
    return tab.evaluate("window.copiedText")


def downloaded_records(tab, button):
    with tab.expect_download() as download:
        button.click()
    with open(download.value.path(), encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
