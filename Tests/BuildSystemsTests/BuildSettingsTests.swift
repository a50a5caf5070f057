import Basics
import BuildSystems
import Testing

/// The settings of `Main.xcconfig`, for an iPhone's release.
private func settings(_ main: String, others: [String: String] = [:]) -> BuildSettings {
  let files = others.merging(["Config/Main.xcconfig": main]) { first, _ in first }
  var loader = XCConfigLoader(sourceRoot: "") { path in files[path].map { text in Bytes(text.utf8) } }
  let assignments = loader.content(ofFileAt: "Config/Main.xcconfig").assignments
  return BuildSettings(assignments, sdk: "iphoneos", configuration: "Release")
}

@Test(arguments: [
  ("A = plain // remark", "plain"),
  ("A = one\nA = $(inherited) two\nA = $(A) three;", "one two three"),
  ("B = Tide Line\nA = com.example.${B:rfc1034identifier:lower}", "com.example.tide-line"),
  ("B = YES\nA_YES = chosen\nA = $(A_$(B))", "chosen"),
  ("A = $(B:default=other)", "other"),
  ("A = any\nA[sdk=iphoneos*] = phone\nA[sdk=macosx*] = mac\nA[config=Debug] = debug", "phone"),
  ("A = any\nA[variant=normal][arch=*] = normal", "normal"),
  ("A = lamp$(UNDEFINED)$(EXTENSION_PATH)", "lamp"),
  ("A = $(BUILT_PRODUCTS_DIR)/Lamp.app", nil),
  ("B = lamp\nA = $B.$[B].$UNDEFINED.$$B.$", "lamp.lamp.$UNDEFINED.$B.$"),
  ("A = one \\ // remark\n  two\\\r\n three\nB = other", "one two three"),
  ("B = a:b\nA = $(C:default=$(B):upper)", "A:B"),
  ("B = 2 Go.Café\nA = $(B:rfc1034identifier) $(B:identifier) $(B:c99extidentifier)", "--Go-Caf- __Go_Caf_ __Go_Café"),
  ("B = App/Info.plist\nA = $(B:dir) $(B:file) $(B:base) $(B:suffix)", "App/ Info.plist Info .plist"),
  ("B = App/Info.plist\nA = $(B:base=Beta) $(B:suffix=h) $(B:dir=Mac)", "App/Beta.plist App/Info.h Mac/Info.plist"),
  ("B = 1.2.3.4\nA = $(B:truncatedversion) $(B:not)", "1.2.3 YES"),
  ("B = lamp\nA = $(B:unheardof)", nil),
  ("A = $(B)\nB = $(A)", nil),
  ("A = $(B", nil),
  ("#include \"Absent.xcconfig\"\nA = $(inherited) first", "first"),
])
func variablesAreExpanded(configuration: String, value: String?) {
  #expect(settings(configuration)["A"] == value)
}

@Test func operatorsCannotGrowATextPastTheLimit() {
  func quoted(times: Int) -> String? { settings("B = a b\nA = $(B\(String(repeating: ":quote", count: times)))")["A"] }
  #expect(quoted(times: 2) != nil)
  #expect(quoted(times: 18) == nil)
}

@Test func includedFilesComeInPlaceAndOnlyOnceInACircle() {
  let others = ["Shared.xcconfig": "#include \"Config/Main.xcconfig\"\nA = $(inherited) shared"]
  let main = "A = first\n#include \"../Shared.xcconfig\"\n#include? \"Absent.xcconfig\"\nA = $(inherited) last"
  #expect(settings(main, others: others)["A"] == "first shared last")
}

@Test func anIncludeIsLookedForBesideEachIncluderAndThenInTheProject() {
  let others = [
    "Config/Deep/Inner.xcconfig": "#include \"Beside\"\n# include \"Shared/Top\"",
    "Config/Beside.xcconfig": "A = beside",
    "Beside.xcconfig": "A = wrong",
    "Shared/Top.xcconfig": "A = $(A) top",
  ]
  #expect(settings("#include \"Deep/Inner.xcconfig\"", others: others)["A"] == "beside top")
}

@Test func aFilePastTheLimitHasNoValuesRatherThanStaleOnes() {
  let main = "A = first\n" + String(repeating: "#include \"Other.xcconfig\"\n", count: 300)
  #expect(settings(main, others: ["Config/Other.xcconfig": "B = 1"])["A"] == nil)
}

@Test func variablesThatDoubleHaveNoValue() {
  let doubling = (0..<30).map { "V\($0) = $(V\($0 + 1))$(V\($0 + 1))\n" }.joined()
  #expect(settings(doubling + "V30 = x")["V0"] == nil)
}

@Test func aListKeepsTheWordsThatAreKnown() {
  let list = #"A = $(UNDEFINED) $(SDKROOT)/usr PRO=1 "Demo Data.swift" Old\ Key.swift"#
  #expect(settings(list).words(of: "A") == ["PRO=1", "Demo Data.swift", "Old Key.swift"])
}

@Test func flagsDefineNamesToo() {
  let flags = "OTHER_SWIFT_FLAGS = -Onone -DBETA \"-D\" \"PRO\"\nOTHER_CFLAGS = -DLEVEL=2 -Wall"
  #expect(settings(flags).definitions == ["BETA": "1", "PRO": "1", "LEVEL": "2"])
}
