"""Other programs' parsers as the judges of what prefdoc writes for them."""

import json
import plistlib
import re
import subprocess

import jsonschema
import pytest
from support import PREFDOC, REPOSITORY, write_files
from translate.storage import xliff

SCHEMA = json.loads((REPOSITORY / "docs/prefdoc.schema.json").read_text("utf-8"))


def output(*words):
    bundle = REPOSITORY / "site/current/Tideline"
    return subprocess.run([PREFDOC, words[0], bundle, *words[1:]], check=True, capture_output=True).stdout


def test_xliff_opens_in_a_translation_tool():
    units = xliff.xlifffile.parsestring(output("strings", "--format", "xliff", "--lang", "fr")).units
    targets = {unit.source: unit.target for unit in units}
    assert targets["Home Port"] == "Port d’attache"
    assert not targets["Your crew sees where the boat is."]


def test_xliff_is_well_formed_whatever_a_text_holds(tmp_path):
    text = "".join(f"\\U{unit:04X}" for unit in [*range(0xA1), 0xD800, 0xFFFE, 0xFFFF]) + "]]>"
    page = f'{{StringsTable = Root; PreferenceSpecifiers = ({{Type = PSGroupSpecifier; Title = "{text}";}});}}'
    table = f'/* \uffff \x01 --> */ "{text}" = "a{text}";'
    write_files(tmp_path, {"Root.plist": page, "en.lproj/Root.strings": table, "de.lproj/Root.strings": table})
    command = [PREFDOC, "strings", tmp_path, "--format", "xliff", "--lang", "de"]
    (unit,) = xliff.xlifffile.parsestring(subprocess.run(command, check=True, capture_output=True).stdout).units
    assert unit.target.endswith("]]>")


def test_registered_defaults_keep_their_types():
    defaults = plistlib.loads(output("keys", "--format", "plist"))
    assert repr([defaults[key] for key in ("tide_alerts", "forecast_days", "horn_volume")]) == "[True, 3, 0.6]"


def test_the_schema_and_the_program_accept_the_manuals_examples(tmp_path):
    # The JSON in formats.md is what prefdoc writes.
    pages = [path for path in (REPOSITORY / "docs").glob("*.md") if path.name != "formats.md"]
    manual = "".join(path.read_text("utf-8") for path in pages)
    examples = re.findall(r"```json\n(.*?)```", manual, re.S)
    assert examples
    for example in [*examples, (REPOSITORY / "site/prefdoc.json").read_text("utf-8")]:
        jsonschema.validate(json.loads(example), SCHEMA)
        (tmp_path / "prefdoc.json").write_text(example, "utf-8")
        subprocess.run([PREFDOC, "reference", "rules"], cwd=tmp_path, check=True, capture_output=True)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"build": {"outptu": "x"}}, SCHEMA)
