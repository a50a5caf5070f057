import PropertyLists
import SettingsAnalysis
import SettingsGraph
import TestSupport
import Testing

private func diff(_ old: Files, _ new: Files, options: BundleDiff.Options = .init()) throws -> BundleDiff {
  BundleDiff(from: try readBundle(old), to: try readBundle(new), options: options)
}

extension BundleDiff {
  fileprivate var lines: [String] { changes.map { "\($0.id.key) \($0.kind.rawValue) \($0.severity)" } }
}

private let cases: [(PlistValue, PlistValue, [String])] = [
  (toggle("k"), toggle("k", default: false), ["default-changed behavior"]),
  (toggle("k", default: "YES"), toggle("k"), ["default-respelled cosmetic"]),
  (field("k"), field("k") + ["DefaultValue": ""], ["default-changed behavior"]),
  (field("k") + ["DefaultValue": "1"], field("k") + ["DefaultValue": "1.0"], ["default-changed behavior"]),
  (choice("k", 1, 2), choice("k", 1, 3), ["choices-changed breaking"]),
  (choice("k", 1, 2), choice("k", 1, 3, 2), ["choices-changed additive"]),
  (choice("k", 1, 2), choice("k", 1, 2) + ["Values": [2, 1]], ["control-changed behavior"]),
  (choice("k", 1, 2), choice("k", 2, 1) + ["DefaultValue": 1], []),
  (choice("k", 1, 2), choice("k", 1, 2) + ["Titles": ["One", "Two"]], []),
  (choice("k", 1, 2), choice("k", "1", "2"), ["type-changed breaking", "default-respelled cosmetic"]),
  (field("k") + ["DefaultValue": "a"], choice("k", "a"), ["choices-changed breaking", "control-changed cosmetic"]),
  (choice("k", "a"), field("k") + ["DefaultValue": "a"], ["choices-changed additive", "control-changed cosmetic"]),
  (slider("k", upTo: 9), slider("k", upTo: 5), ["range-changed breaking"]),
  (slider("k", upTo: 5), slider("k", upTo: 9), ["range-changed additive"]),
  (toggle("k"), toggle("k") + ["SupportedUserInterfaceIdioms": ["Pad"]], ["availability-changed behavior"]),
  (
    slider("k", upTo: 9), choice("k", 0.0, 5.0) + ["DefaultValue": 0],
    ["choices-changed breaking", "title-changed cosmetic", "control-changed cosmetic"]
  ),
  (
    choice("k", 0.0, 5.0) + ["DefaultValue": 0], slider("k", upTo: 9),
    ["choices-changed additive", "title-changed cosmetic", "control-changed cosmetic"]
  ),
  (
    choice("k", 0.0, 5.0) + ["DefaultValue": 0], slider("k", upTo: 4),
    ["choices-changed breaking", "title-changed cosmetic", "control-changed cosmetic"]
  ),
  (toggle("k"), toggle("k") + ["TrueValue": false, "FalseValue": true], ["control-changed behavior"]),
  (
    toggle("k"), toggle("k", title: "Not k") + ["TrueValue": false, "FalseValue": true],
    ["title-changed cosmetic", "control-changed cosmetic"]
  ),
  (toggle("k"), toggle("k", title: "Other"), ["title-changed cosmetic"]),
]

@Test(arguments: cases)
func changesAreGraded(old: PlistValue, new: PlistValue, expected: [String]) throws {
  #expect(
    try diff(["Root.plist": page(old, toggle("z"))], ["Root.plist": page(toggle("z"), new)]).lines
      == expected.map { "k " + $0 })
}

@Test func variantsAreComparedLikeWithLike() throws {
  let old: Files = ["Root.plist": page(toggle("k")), "Root~ipad.plist": page(toggle("k", default: false))]
  #expect(try diff(old, old).isEmpty)
  #expect(
    try diff(old, ["Root.plist": page(toggle("k")), "Root~ipad.plist": page(toggle("k"))]).changes.map(\.files) == [
      ["Root~ipad.plist"]
    ])
  #expect(
    try diff(old, ["Root.plist": page(toggle("k")), "Root~ipad.plist": page()]).lines == [
      "k availability-changed behavior"
    ])
}

@Test(arguments: ["Root~ipad.plist", "Root.inApp.plist"])
func theUsersOfADeletedVariantGetThePlainFile(variant: String) throws {
  let result = try diff(
    ["Root.plist": page(toggle("k")), variant: page(toggle("k", default: false))], ["Root.plist": page(toggle("k"))])
  #expect(
    result.lines == ["k default-changed behavior"] && result.changes.map(\.files) == [[variant]]
      && result.changes[0].isPartial)
}

@Test func aPageThatLosesItsOnlyLinkIsNoLongerAvailable() throws {
  let sub = page(toggle("k"))
  #expect(
    try diff(["Root.plist": page(child("A")), "A.plist": sub], ["Root.plist": page(), "A.plist": sub]).lines == [
      "k availability-changed behavior"
    ])
}

@Test func renamesAndDomainMovesGetAHint() throws {
  let result = try diff(
    ["Root.plist": page(toggle("old", title: "Same"), toggle("gone"), child("A")), "A.plist": page(toggle("k"))],
    [
      "Root.plist": page(toggle("new", title: "Same"), child("A")),
      "A.plist": page(toggle("k")) + ["ApplicationGroupContainerIdentifier": "g"],
    ])
  #expect(
    result.changes.filter { $0.kind == .removed }.map { $0.relative?.id } == [
      SettingID(store: .app, key: "new"), nil, SettingID(store: .group("g"), key: "k"),
    ])
}

@Test(arguments: ["<", "", " \n", "()", "{PreferenceSpecifiers = {};}"])
func keysOfADamagedPageDoNotPassForRemoved(damaged: String) throws {
  let result = try diff(
    ["Root.plist": page(child("A")), "A.plist": page(toggle("k"))],
    ["Root.plist": page(child("A"), toggle("n")), "A.plist": damaged])
  #expect(result.lines == ["n added additive"] && result.unverified.map(\.key) == ["k"])
}

@Test func ignoredKeysAndPagesAndLicensesStayOut() throws {
  var options = BundleDiff.Options()
  (options.ignoredKeys, options.ignoredPages) = (["dev_*"], ["Debug"])
  let new: Files = [
    "Root.plist": page(toggle("dev_a")), "Debug.plist": page(toggle("b"), child("Logs")),
    "Logs.plist": page(toggle("c")), "Licenses.plist": page(group("Kit")), "More.plist": page(),
  ]
  let result = try diff(["Root.plist": page()], new, options: options)
  #expect(
    result.changes.isEmpty && result.pages.added.map { result.new.pages[$0].name } == ["More"]
      && result.pages.licenses.added == 1)
}

@Test func translationsAreCountedByLanguage() throws {
  let rows = page(toggle("a"), toggle("b"), toggle("c"))
  let result = try diff(
    ["Root.plist": rows, "de.lproj/Root.strings": "a = 1; b = 2;"],
    ["Root.plist": rows, "de.lproj/Root.strings": "a = x; c = 3;", "fr.lproj/Root.strings": ""])
  #expect(
    result.translations.map { [$0.added, $0.changed, $0.removed] } == [[1, 1, 1]]
      && result.addedLanguages.map(\.tag) == ["fr"])
}

@Test func historySaysWhenEachKeyCameChangedAndWent() throws {
  let pages = [
    page(toggle("a"), toggle("gone")), page(toggle("a"), toggle("b")), page(toggle("a", default: false), toggle("b")),
  ]
  let bundles = try pages.map { try readBundle(["Root.plist": $0]) }
  let history = History(
    releases: [Release(name: "1", bundle: bundles[0]), Release(name: "2", bundle: bundles[1])], current: bundles[2])
  #expect(
    ["a", "b"].map { history.life(of: SettingID(store: .app, key: $0)) } == [
      ["Default changed since 2", "Present in 1"], ["New in 2"],
    ])
  #expect(history.removals.map(history.words) == ["Removed in 2"])
}
