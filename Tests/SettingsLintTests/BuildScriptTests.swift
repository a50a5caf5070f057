import Basics
import PropertyLists
import SettingsGraph
import SettingsLint
import TestSupport
import Testing

private let version: PlistValue = [
  "Type": "PSTitleValueSpecifier", "Title": "Version", "Key": "app_version", "DefaultValue": "0.1",
]
private let buddy = "/usr/libexec/PlistBuddy"
private let builtBundle = "$CODESIGNING_FOLDER_PATH/Settings.bundle"
private let builtPage = builtBundle + "/Root.plist"

/// An app of version 4.2, whose first page has a switch that nothing reads, a version, and a link to an absent page.
private func app(
  running script: String, linkingTo absent: String = "Licenses", listsBundle: Bool = true, with others: Files = [:]
) throws -> SettingsBundle {
  let target = ProjectFile.Target(
    "Kiln", sources: ["App/Main.swift"], resources: listsBundle ? ["App/Settings.bundle"] : [],
    settings: ["MARKETING_VERSION": "4.2", "GENERATE_INFOPLIST_FILE": "YES"], scripts: [script],
    configurations: ["Debug": [:], "Debug QA": ["HAS_SETTINGS": "YES"], "Release": [:]])
  let files: Files = [
    "Kiln.xcodeproj/project.pbxproj": ProjectFile(target),
    "App/Settings.bundle/Root.plist": page(toggle("lamp"), version, child(absent)),
    "App/Main.swift": #"func run() { UserDefaults.standard.bool(forKey: "other") }"#,
  ]
  return try readProject(files.adding(others))
}

extension SettingsBundle {
  fileprivate var rules: Set<String> { Set(Linter().findings(in: self).map(\.ruleName)) }

  /// "key: field" for each value that the build sets.
  fileprivate var setValues: [String] {
    allRows.map { self[$0] }.flatMap { row in row.source.keysSetByBuild.map { "\(row.key ?? ""): \($0)" } }
  }
}

@Test(
  arguments: [
    "", "echo \"\(builtPage)\"", "# \(buddy) -c 'Delete :PreferenceSpecifiers:0' \(builtPage)",
    "\(buddy) -c 'Print :PreferenceSpecifiers:1:DefaultValue' \"\(builtPage)\" > /dev/null 2>&1",
    "\(buddy) -c 'Set :CFBundleVersion 7' \"$INFOPLIST_FILE\"", "plutil -lint App/Settings.bundle/Root.plist",
    "prefdoc lint App/Settings.bundle", "sed -i '' s/ABSENT/x/ App/Settings.bundle/Root.plist",
    "cat <<EOF\nrm -rf \(builtBundle)\ncp x.plist App/Settings.bundle/Licenses.plist\nEOF",
    "exit 0\nlicense-plist --output-path App/Settings.bundle --prefix Licenses",
    "for name in $NAMES; do rm -r \"$APP/$name.bundle\"; ln -s \"$KIT/$name.bundle\" \"$APP/$name.bundle\"; done",
    "source ~/.profile; . ./.env",
    "cp de.strings App/Settings.bundle/de.lproj/", "cp \"$KEYS/secrets.json\" \"$CODESIGNING_FOLDER_PATH/\"",
    "\"$PODS_ROOT/Target Support Files/Pods-Kiln/Pods-Kiln-frameworks.sh\"", "tar -cf docs.tar Docs",
    "cp -R \"Other/$CONFIGURATION/\" \"$CODESIGNING_FOLDER_PATH\"",
  ])
func aScriptThatLeavesTheBundleAloneExcusesNothing(script: String) throws {
  let bundle = try app(running: script)
  #expect(bundle.rules == ["unread-key", "stale-version", "missing-child-page"])
  #expect(bundle.setValues == [] && bundle.build.onlyConfigurations == [])
  #expect(try app(running: script, listsBundle: false).rules.contains("bundle-not-shipped"))
}

@Test(
  arguments: [
    "\(buddy) -c \"Set :PreferenceSpecifiers:1:DefaultValue $MARKETING_VERSION\" \"\(builtPage)\"",
    "\(buddy) \"$SRCROOT/App/Settings.bundle/Root.plist\" -c \"set PreferenceSpecifiers:1:DefaultValue $version\"",
    "B=\"\(buddy) -c\"; row=1\n$B \"Add PreferenceSpecifiers:${row}:DefaultValue string 1\" \\\n  \(builtPage)",
    "cd \"$SRCROOT/App\" && xcrun plutil -replace PreferenceSpecifiers.1.DefaultValue -string 1 Settings.bundle/Root.plist",
    "stamp() { \(buddy) -c \"Set :PreferenceSpecifiers:$1:DefaultValue $2\" \"$(find . -name Root.plist)\"; }\nstamp 1 x",
    "sed -i '' -e \"s/<string>0\\.1<\\/string>/$V/g\" \"${PROJECT_DIR}/App/Settings.bundle/Root.plist\"",
    "perl -pi -e 's/(app_version.*?<string>).*/$1x/' App/Settings.bundle/Root.plist",
    """
    i=0
    while key=`\(buddy) -c "Print :PreferenceSpecifiers:$i:Key" "\(builtPage)"`; do
      case "$key" in
        app_version) \(buddy) -c "Set :PreferenceSpecifiers:$i:DefaultValue 1" "\(builtPage)" ;;
      esac
      ((i++))
    done
    """,
    "find \"$APP\" -name Root.plist -exec \(buddy) -c 'Set :PreferenceSpecifiers:1:DefaultValue 1' {} \\;",
    "find . -name Root.plist | xargs -n 1 \(buddy) -c 'Set :PreferenceSpecifiers:1:DefaultValue 1'",
    """
    python3 - <<EOF
    path = os.path.join(app, "Settings.bundle/Root.plist")
    find(load(path), "app_version")["DefaultValue"] = version
    plistlib.dump(page, open(path, "wb"))
    EOF
    """,
    "\"$SRCROOT/Build Scripts/stamp.sh\" \"\(builtBundle)\"", "python3 Tools/stamp.py", "make -C Tools stamp",
  ])
func aScriptSetsAValue(script: String) throws {
  let scripts: Files = [
    "Build Scripts/stamp.sh":
      "#!/bin/bash\r\n. \"$(dirname \"$0\")/names\"\r\n\(buddy) -c \"Set $ROW 1\" \"$1/Root.plist\"",
    "Build Scripts/names": "export ROW=:PreferenceSpecifiers:1:DefaultValue",
  ]
  let tools: Files = [
    "Tools/stamp.py": """
    path = f"{app}/Settings.bundle/Root.plist"
    find(load(path), "app_version")["DefaultValue"] = version
    plistlib.dump(page, open(path, "wb"))
    """,
    "Tools/Makefile": "ROW := 1\nstamp:\n\t@\(buddy) -c 'Set :PreferenceSpecifiers:'$(ROW)':DefaultValue 1' $(PAGE)",
  ]
  let bundle = try app(running: script, with: script.has("Tools") ? tools : script.has("stamp.sh") ? scripts : [:])
  #expect(bundle.setValues == ["app_version: DefaultValue"])
  #expect(bundle.rules == ["unread-key", "missing-child-page"])
}

@Test(
  arguments: [
    ("fastlane/Fastfile", "lane :beta do\n  update_settings_bundle(value: ':version', key: 'app_version')\nend"),
    ("fastlane/Fastfile", ##"sh("#{buddy} -c \"Set :PreferenceSpecifiers:1:DefaultValue #{v}\" #{page}")"##),
    ("release.sh", "for i in 0 1; do \(buddy) -c \"Set :PreferenceSpecifiers:$i:DefaultValue 1\" $1; done"),
  ])
func aScriptOutsideThePhasesSetsAVersion(path: String, text: String) throws {
  #expect(try app(running: "", with: [path: text]).setValues == ["app_version: DefaultValue"])
}

@Test(
  arguments: [
    ("${PODS_ROOT}/LicensePlist/license-plist --output-path $PRODUCT_DIR/Settings.bundle", "com.mono0926.LicensePlist"),
    ("mint run mono0926/LicensePlist@3 --output-path=App/Settings.bundle --prefix Thanks", "Thanks"),
    ("license-plist --config-path Tools/licenses.yml", "Configured"),
    ("cp -r \"$CODESIGNING_FOLDER_PATH\"/com.mono0926.LicensePlist.Output/* \"\(builtBundle)/\"", "Any"),
    ("swift-package-list Kiln.xcodeproj --output-type settings-bundle --output-path App", "Acknowledgements"),
    ("generate > App/Settings.bundle/Servers.plist", "Servers"),
    ("mise run thanks", "Licenses"),
    ("some-tool --into App/Settings.bundle", "Licenses"),
  ])
func aScriptWritesAPage(script: String, name: String) throws {
  let configuration = "options:\n  outputPath: \"../App/Settings.bundle\"\n  prefix: Configured # ours\n"
  let bundle = try app(running: script, linkingTo: name, with: ["Tools/licenses.yml": configuration])
  #expect(try bundle.row(name).link == .written(name))
  #expect(bundle.rules.contains("unread-key") && !bundle.rules.contains("missing-child-page"))
}

@Test(
  arguments: [
    ("Podfile", "FileUtils.cp_r(\n  'Pods/Pods-Kiln.plist',\n  'App/Settings.bundle/Thanks.plist')", "Thanks"),
    ("Podfile", "plugin 'cocoapods-acknowledgements', :settings_bundle => true", "Pods-Kiln-settings-metadata"),
    ("license_plist.yml", "options:\n  prefix: Thanks", "Thanks"),
    ("mise.toml", "[tasks.thanks]\nrun = 'license-plist --output-path App/Settings.bundle --prefix Thanks'", "Thanks"),
    ("justfile", "thanks:\n  license-plist --output-path App/Settings.bundle --prefix Thanks", "Thanks"),
    ("Mintfile", "mono0926/LicensePlist@3.27.1", "com.mono0926.LicensePlist"),
    ("Tools/thanks.rb", "out = File.join(root, 'Settings.bundle', 'Thanks.plist')", "Thanks"),
  ])
func aToolOutsideThePhasesWritesAPage(path: String, text: String, name: String) throws {
  #expect(try app(running: "", linkingTo: name, with: [path: text]).row(name).link == .written(name))
  #expect(try app(running: "", linkingTo: "Other", with: [path: text]).row("Other").link == .missing("Other"))
}

@Test func aFaultInTheCopyOfAWrittenPageIsANote() throws {
  let bundle = try app(
    running: "cp Pods/thanks.plist App/Settings.bundle/Licenses.plist",
    with: ["App/Settings.bundle/Licenses.plist": "{ Placeholder = YES; }"])
  #expect(try bundle.row("Licenses").link.map(bundle.opensPageOfBuild) == true)
  #expect(Linter().findings(in: bundle).first { $0.ruleName == "not-a-page" }?.severity == .note)
}

@Test(
  arguments: [
    "for ((i = 0; i < 9; i++)); do \(buddy) -c \"Delete :PreferenceSpecifiers:$i\" \(builtPage); done",
    "plutil -insert PreferenceSpecifiers.0 -json '{}' \(builtPage)",
    "defaults write \(builtBundle)/Root PreferenceSpecifiers -array-add '{}'",
    "\(buddy) -c 'Add :PreferenceSpecifiers:0 dict' -c 'Add :PreferenceSpecifiers:0:Title string Hi' \(builtPage)",
  ])
func noRuleAboutCodeSpeaksOfARewrittenPage(script: String) throws {
  let bundle = try app(running: script)
  #expect(bundle.files.map(\.source.buildEffect) == [.rewritten])
  #expect(bundle.rules == ["missing-child-page"] && bundle.setValues == [])
}

private let copy = "cp -R \"$SRCROOT/App/Settings.bundle\" \"$BUILT_PRODUCTS_DIR/$PRODUCT_NAME.app\""

@Test(
  arguments: [
    (copy, []),
    ("eval '\(copy)'", []),
    ("sh <<EOF\n\(copy)\nEOF", []),
    ("bash -ec '\(copy)'", []),
    ("echo start\r\(copy)\r", []),
    ("if [ -n \"$CI\" ]; then SKIP=YES; fi\nif [ \"$SKIP\" != YES ]; then \(copy); fi", []),
    ("if [ -n \"$CI\" ]; then APP=$CODESIGNING_FOLDER_PATH; fi\nrsync -a App/ \"$APP\"", []),
    ("(CONFIGURATION=Other)\n[ $CONFIGURATION = Debug ] && \(copy)", ["Debug"]),
    ("sh -c CONFIGURATION=Other\n[ $CONFIGURATION = Debug ] && \(copy)", ["Debug"]),
    ("CONFIGURATION=Other ls\n[ $CONFIGURATION = Debug ] && \(copy)", ["Debug"]),
    ("if [ -n \"$CI\" ]; then \(copy); fi", []),
    ("if [ \"${HAS_SETTINGS}\" = YES ]; then \(copy); fi", ["Debug QA"]),
    ("rsync -a App/ \"$CODESIGNING_FOLDER_PATH\"", []),
    ("if [ \"$CONFIGURATION\" = Debug ]\nthen\n  \(copy)\nfi", ["Debug"]),
    ("[[ $CONFIGURATION == Debug* ]] && \(copy)", ["Debug", "Debug QA"]),
    (
      "if [[ $CONFIGURATION =~ .*\"QA\" || $CONFIGURATION =~ ^(Beta|Release)$ ]]; then \(copy); fi",
      ["Debug QA", "Release"]
    ),
    ("[ \"${CONFIGURATION}\" != Release ] || exit 0\n\(copy)", ["Debug", "Debug QA"]),
    ("case $CONFIGURATION in Release|*QA) ;; *) \(copy) ;; esac", ["Debug"]),
    ("rm -rf \"\(builtBundle)\"\nif ! test \"$CONFIGURATION\" = Debug; then \(copy); fi", ["Debug QA", "Release"]),
  ] as [(String, [String])])
func aScriptCopiesTheBundle(script: String, onlyIn configurations: [String]) throws {
  let bundle = try app(running: script, listsBundle: false)
  #expect(bundle.app.target == "Kiln" && !bundle.rules.contains("bundle-not-shipped"))
  #expect(bundle.build.onlyConfigurations == configurations)
}

@Test func aScriptCopiesTheFolderOfAConfiguration() throws {
  let source = "Extra/$CONFIGURATION/"
  let target = ProjectFile.Target(
    "Kiln", scripts: ["cp -R \(source) \"$CODESIGNING_FOLDER_PATH\""], configurations: ["Debug": [:], "Release": [:]])
  let bundle = try readProject([
    "Kiln.xcodeproj/project.pbxproj": ProjectFile(target), "Extra/Debug/Settings.bundle/Root.plist": page(),
  ])
  #expect(bundle.app.target == "Kiln" && !bundle.rules.contains("bundle-not-shipped"))
  #expect(bundle.build.onlyConfigurations == ["Debug"])
}

@Test(
  arguments: [("\"$CONFIGURATION\" = Release", ["Debug", "Debug QA"]), ("-n \"$CI\"", [])] as [(String, [String])])
func aScriptTakesTheBundleOut(condition: String, onlyIn configurations: [String]) throws {
  let bundle = try app(running: "if [ \(condition) ]; then rm -r \"\(builtBundle)\"; fi")
  #expect(bundle.build.onlyConfigurations == configurations)
}

@Test(
  arguments: [
    ("embed App/Settings.bundle", [:]), ("./.hidden/finish.sh", [:]),
    ("Scripts/absent.sh", [:]), ("sh \"$TOOLS/finish.sh\"", [:]), ("curl $ADDRESS | sh", [:]), ("yarn finish", [:]),
    ("eval \"$FINISH\"", [:]), ("cp -R \"$SRCROOT/$FLAVOR/\" \"$CODESIGNING_FOLDER_PATH\"", [:]),
    ("tar -C App -cf - . | tar -C \"$CODESIGNING_FOLDER_PATH\" -xf -", [:]),
    ("cd \"$CODESIGNING_FOLDER_PATH\" && unzip \"$SRCROOT/extras.zip\"", [:]),
    ("python3 finish.py", ["finish.py": "shutil.copytree('App', os.environ['TARGET_BUILD_DIR'])"]),
    (String(repeating: "{ ", count: 50) + copy, [:]),
    ("", ["Kit.podspec": "spec.resources = 'App/Settings.bundle'"]),
  ] as [(String, [String: String])])
func aBundleThatMayBeCopiedIsNotCalledUnshipped(script: String, others: [String: String]) throws {
  #expect(try !app(running: script, listsBundle: false, with: others).rules.contains("bundle-not-shipped"))
}

@Test(
  arguments: [
    (#"UserDefaults.standard.set(version, forKey: "app_version")"#, version),
    (#"Store.save("app_version")"#, version),
    ("", version + ["DefaultValue": "4.2.0 (18)"]),
    ("", version + ["DefaultValue": "unknown"]),
    ("", version + ["Title": "SDK Version"]),
  ])
func aVersionIsNotCalledStaleWithoutProof(source: String, row: PlistValue) throws {
  let others: Files = ["App/Main.swift": "func run() { \(source) }", "App/Settings.bundle/Root.plist": page(row)]
  #expect(try !app(running: "", with: others).rules.contains("stale-version"))
}

@Test(
  arguments: [
    "f() { f; f; }; f", "./loop.sh", "x=ab" + String(repeating: "; x=$x$x", count: 200),
    String(repeating: "while a; do ", count: 40), String(repeating: "$(", count: 5000),
    String(repeating: "${a:-", count: 5000), String(repeating: "if (", count: 5000), "case a in", "'", "a <<", "a 2>",
    "[[", "`", "\\", "${", "esac ) ;; } fi",
  ])
func aScriptWithoutEndOrSenseCostsOnlyItsOwnFacts(script: String) throws {
  let bundle = try app(running: script, with: ["loop.sh": "./loop.sh; ./loop.sh"])
  #expect(bundle.app.version == "4.2" && bundle.rules.contains("unread-key"))
}

@Test func aFaultInABundleThatNothingShipsIsANote() throws {
  func graveRules(listsBundle: Bool) throws -> [String] {
    let findings = Linter().findings(in: try app(running: "", listsBundle: listsBundle))
    return findings.filter { finding in finding.severity != .note }.map(\.ruleName)
  }
  #expect(try graveRules(listsBundle: true).contains("missing-child-page"))
  #expect(try graveRules(listsBundle: false) == ["bundle-not-shipped"])
}
