import plistlib
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
PREFDOC = REPOSITORY / ".build/debug/prefdoc"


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
