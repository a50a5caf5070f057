import Basics
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import TestSupport
import Testing

private func root(_ rows: PlistValue..., with others: Files = [:]) -> Files {
  others.merging(["Root.plist": page() + ["PreferenceSpecifiers": .list(rows)]]) { $1 }
}

private func tweak(_ rows: PlistValue...) -> Files { ["Root.plist": ["items": .list(rows)] as PlistValue] }
private func german(_ table: some FileContent) -> Files { ["de.lproj/Root.strings": table] }

/// For each rule, a bundle with just that fault, and words that its message must have.
private let faults: [String: (files: Files, words: String)] = [
  "plist-syntax": (["Root.plist": "{"], "expected a key"),
  "strings-syntax": (root(toggle("a"), with: german("a = b")), "loses 1 entry"),
  "strings-truncated": (root(toggle("a"), toggle("b"), with: german("a = x;; b = y;")), "loses 1 entry"),
  "strings-encoding": (root(toggle("a"), with: german(utf16("a = b;"))), "UTF-16"),
  "missing-child-page": (root(child("Rooot")), "did you mean Root?"),
  "empty-key": (root(toggle("", title: "T")), "an empty Key"),
  "missing-type": (root(["Title": "T"]), "no Type"),
  "choice-count-mismatch": (root(choice("c", 1, 2) + ["Titles": ["One"]]), "2 values and 1"),
  "default-not-in-values": (root(choice("c", 1, 2) + ["DefaultValue": "Choice 2"]), "the title of 2"),
  "default-out-of-range": (root(slider("s") + ["DefaultValue": 5]), "from 0 to 1"),
  "misnamed-lproj": (root(with: ["fr.Iproj/Root.strings": ""]), "fr.lproj?"),
  "outside-bundle": (root(child("../X")), "outside"),
  "limit-exceeded": (["Root.plist": String(repeating: "(", count: 300)], "256"),
  "missing-default": (root(["Type": "PSToggleSwitchSpecifier", "Key": "k"]), "no DefaultValue"),
  "default-type-mismatch": (root(toggle("t", default: "YES")), "stores bool"),
  "conflicting-default": (
    root(toggle("t"), child("A"), with: ["A.plist": page(toggle("t", default: false))]), "true in Root.plist"
  ),
  "duplicate-key": (root(toggle("t") + ["SupportedUserInterfaceIdioms": ["Pad"]], toggle("t")), "also the key"),
  "duplicate-plist-key": (["Root.plist": "{ items = ({ cell = PSGroupCell; label = a; label = b; }); }"], "label"),
  "misspelled-key": (root(group("G") + ["Footertext": "x"]), "FooterText?"),
  "unknown-cell": (root(["Type": "PSGrupSpecifier"]), "PSGroupSpecifier?"),
  "unmet-dependency": (tweak(switchCell("s") + ["max": 1]), "PSSliderCell"),
  "list-without-detail": (tweak(["cell": "PSLinkListCell", "validValues": [1]]), "no detail"),
  "link-cycle": (root(child("A"), with: ["A.plist": page(child("Root"))]), "leads back"),
  "file-name-case": (root(child("A"), with: ["a.plist": page()]), "named “a”"),
  "missing-image": (root(toggle("t") + ["Icon": "gone"]), "gone"),
  "group-condition-differs": (root(group("G") + ["SupportedUserInterfaceIdioms": ["Pad"]], toggle("t")), "iPad only"),
  "duplicate-string": (root(toggle("a"), with: german("a = x; a = y;")), "replaces “x”"),
  "near-miss-string": (root(toggle("Stop."), with: german("Stop = Halt;")), "almost"),
  "raw-key-shown": (root(toggle("A_B"), with: german("")), "any language"),
  "missing-table": (
    root(toggle("a"), with: ["en.lproj/Root.strings": "", "fr.lproj/X.strings": ""]), "French has no Root.strings"
  ),
  "shadowed-table": (root(toggle("a"), with: ["Root.strings": "", "de.lproj/Root.strings": ""]), "de.lproj"),
  "format-mismatch": (
    root(toggle("%@ left"), with: german("\"%@ left\" = \"noch %d\";")), "%d where the source has %@"
  ),
  "missing-translation": (root(toggle("a"), with: german("")), "in de"),
  "unused-string": (root(with: german("a = b;")), "“a”"),
  "unlinked-page": (root(with: ["A.plist": page()]), "“A”"),
  "unknown-capability": (tweak(switchCell("s") + ["requiredCapabilities": ["telefony"]]), "telephony?"),
  "unknown-domain": (tweak(["cell": "PSSwitchCell", "key": "k"]), "no defaults"),
  "unexpanded-variable": (root(group("$(PRODUCT_NAME)")), "$(PRODUCT_NAME)"),
]

@Test(arguments: LintRule.all.map(\.name))
func eachRuleFindsItsFaultAndNoOtherRuleCriesWolf(rule: String) throws {
  let (files, words) = try #require(faults[rule])
  let findings = try readBundle(files).lint().filter { $0.rule.name == rule || $0.severity != .note }
  #expect(findings.map(\.rule.name) == [rule])
  #expect(findings.first?.fault.message.has(words) == true, "\(findings.map(\.fault.message))")
}

@Test(arguments: [
  root(
    ["Type": "IASKListGroupSpecifier", "Key": "k", "AddSpecifier": ["Type": "PSTextFieldSpecifier"]],
    toggle("t") + ["IASKCellImage": "star"]),
  root(toggle("t"), with: ["Root~ipad.plist": page(toggle("t", default: false))]),
  root(
    toggle("%1$@ of %2$d"), toggle("50% done"),
    with: german("\"%1$@ of %2$d\" = \"%2$ld: %1$@\"; \"50% done\" = \"%50 bitti\";")),
  root(toggle("a"), with: ["de.lproj/Root.strings": "a = x; a = x;", "de-AT.lproj/X.strings": ""]),
  root(toggle("A_B") + ["BundleTable": "Elsewhere"], slider("s") + ["DefaultValue": 1]),
  tweak(switchCell("s") + ["requiredCapabilities": ["gps"]], switchCell("s") + ["requiredCapabilities": [["gps": 0]]]),
  ["Root.plist": "{ items = ({ cell = PSSwitchCell; key = k; defaults = d; default = 1; }); }"] as Files,
])
func validBundlesAreQuiet(files: Files) throws {
  #expect(try readBundle(files).lint().filter { $0.severity != .note }.map(\.fault.message) == [])
}

@Test func rulesCanBeRegradedOrSwitchedOff() throws {
  let findings = try readBundle(root(["Title": "T"], with: ["A.plist": page()])).lint(grades: [
    "missing-type": nil, "unlinked-page": .error,
  ])
  #expect(findings.map { "\($0.rule.name) \($0.severity)" } == ["unlinked-page error"])
}
