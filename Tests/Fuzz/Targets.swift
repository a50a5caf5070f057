// libFuzzer's entry point. Scripts/fuzz.sh compiles it into one module with the code that it does not import.
import Basics
import MustacheEngine
import Phrasing
import SwiftViews

@testable import BuildSystems
@testable import PropertyLists
@testable import SourceCode

private let target = environmentVariable("PREFDOC_FUZZ_TARGET")

@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  let bytes = Bytes(UnsafeBufferPointer(start: start, count: count))
  switch target {
  case "xml": use(try? XMLParser.parse(DecodedText(bytes), file: "").root)
  case "binary": use(try? BinaryParser.parse(bytes, file: ""))
  case "openstep": use(try? OpenStepParser.parse(DecodedText(bytes).utf8, file: ""))
  case "strings": check(StringsFile(parsing: bytes, file: ""))
  case "png":
    guard let converted = PNG(bytes)?.standardized() else { break }
    precondition(PNG(converted)?.isAppleOptimized == false)
  case "lexer": for language in [SourceLanguage.swift, .cFamily] { study(bytes, as: language) }
  case "views": readScreens(bytes)
  case "catalog": showTexts(ofCatalog: bytes)
  case "xcconfig": expand(bytes)
  case "json":
    _ = try? JSON(parsingJSON5: bytes, file: "")
    guard let json = try? JSON(parsing: bytes, file: "") else { break }
    precondition((try? JSON(parsing: json.compact, file: ""))?.compact == json.compact)
  case "yaml": _ = try? JSON(yaml: bytes, file: "")
  case "shell":
    var parser = ShellParser(bytes)
    _ = parser.script()
  case "template": render(bytes)
  case "words": _ = try? WordFile(bytes, tag: "de", file: "")
  case "xliff":
    var deliveries = DeliveryReader(development: "en") { name in name.count == 2 ? name : nil }
    _ = try? deliveries.read(bytes, file: "")
  case "csv": readAsSpreadsheet(bytes)
  case "editor": edit(bytes)
  default: preconditionFailure("PREFDOC_FUZZ_TARGET must be one of those that Scripts/fuzz.sh lists")
  }
  return 0
}

/// What was parsed must also survive everything that prefdoc does with a value.
private func use(_ node: PlistNode?) {
  guard let value = node?.value else { return }
  precondition(value.means(value))
  precondition(!value.literal.isEmpty)

  // Typed JSON nests twice as deep as its plist, so only a small one is sure to be within the JSON parser's limit.
  let json = value.json.compact
  precondition(json.count > 2000 || (try? JSON(parsing: json, file: "")) != nil)
  _ = (value.isTrue, value.number, value.texts, value.xmlDocument())
}

/// The template can include itself, as `page`.
private func render(_ bytes: Bytes) {
  guard let template = try? Template(bytes, file: "") else { return }
  let escaping = Escaping(text: { text, _, output in output.write(xml: text) })
  let templates = TemplateSet(["page": template], escaping: escaping)
  _ = try? templates.sharedRendering(of: "page", with: [.list([.text("<"), .flag(false)])]).filled(by: .english)
}

private func check(_ file: StringsFile) {
  precondition(file.readableCount <= file.entries.count)
  precondition(file.fault != nil || file.readableCount == file.entries.count)
}

/// Brackets must come in pairs, and whatever was lexed must survive being parsed and evaluated.
private func study(_ bytes: Bytes, as language: SourceLanguage) {
  let file = SourceFile(bytes, path: "", language: language, conditions: CompilationConditions(platform: .iOS))
  for (index, token) in file.tokens.enumerated() {
    precondition(token.byteRange.upperBound <= file.source.bytes.count)
    let last = file.tokens[Int(token.last)]
    precondition(token.kind == .opening ? last.kind == .closing && last.bracket == token.bracket : token.last == index)
  }
  _ = file.plistsByClass
  _ = TextSearch(for: ["glow", bytes.prefix(80).text]).signs(in: bytes, language: language)
  _ = CodeFacts(of: [file], wantedKeys: ["glow", "k"])

  let code = Codebase([file])
  let evaluator = Evaluator(code)
  for declaration in file.declarations + file.macros { _ = evaluator.study(Symbol(declaration, in: file, at: 0)) }
}

/// Whatever screens come of it, their links and conditions must name screens and rows that are there.
private func readScreens(_ bytes: Bytes) {
  let file = SourceFile(bytes, path: "", language: .swift, conditions: CompilationConditions().onDevice)
  guard let screens = onLargeStack({ Screens(in: [file], top: "Top") }) else { return }
  let byName = screens.all.keyed(by: \.name)
  precondition(byName.count == screens.all.count)
  for row in screens.all.flatMap(\.rows) {
    if case .screen(let name) = row.destination { precondition(byName[name] != nil) }
    for case .setting(let screen, let index, _) in row.conditions {
      precondition(byName[screen]?.rows[safe: index]?.setting != nil)
    }
  }
}

/// Each text is filled in as it is for a number.
private func showTexts(ofCatalog bytes: Bytes) {
  var table = AppTable(name: "")
  table.addCatalog(.success(bytes), at: "")
  for file in table.files {
    for entry in file.entries {
      let format = entry.text.format(for: [1, nil, .min], inLanguage: file.languageFolder ?? "")
      _ = FormatString(format).filled { specifier in specifier.formatting("12") }
    }
  }
}

/// Every include leads back to the same text, so that circles are common.
private func expand(_ bytes: Bytes) {
  // If every path existed, one include of a subfolder would nest 200 folders deep, and each run would take seconds.
  var loader = XCConfigLoader(sourceRoot: "") { path in path.count(where: { $0 == "/" }) < 4 ? bytes : nil }
  let assignments = loader.content(ofFileAt: "Main.xcconfig").assignments
  let settings = BuildSettings(assignments, sdk: "iphoneos", configuration: "Release")
  for name in assignments.map(\.name).distinct().prefix(8) {
    _ = settings[name]
    _ = settings.words(of: name)
  }
}

/// Any text must survive being read, and must come back whole from a quoted field.
private func readAsSpreadsheet(_ bytes: Bytes) {
  var deliveries = DeliveryReader(development: "en") { name in name.count == 2 ? name : nil }
  _ = try? deliveries.read(bytes, file: "")
  _ = try? deliveries.read(Bytes("source,translation\n".utf8) + bytes, file: "")
  _ = try? deliveries.read(Bytes("key,en,id\n".utf8) + bytes, file: "")

  let quoted = Bytes("\"".utf8) + bytes.replacing("\"".utf8, with: "\"\"".utf8) + "\",end".utf8
  var reader = CSVReader(quoted, delimiter: UInt8(ascii: ","), file: "")
  precondition((try? reader.next())?.fields == [bytes.text, "end"])
}

/// The editor checks its own result, so a sound text table that it refuses is a fault. The last bytes choose the edit.
private func edit(_ bytes: Bytes) {
  let choices = bytes.suffix(4)
  let file = StringsFile(parsing: Bytes(bytes.dropLast(choices.count)), file: "")
  guard file.fault == nil, case .text(let encoding) = file.format else {
    _ = try? file.edited(
      by: TableChanges(assignments: [TableChanges.Assignment(key: "k", value: choices.text)]), name: "")
    return
  }
  let removals = Set(file.entries.indices.filter { choices.bigEndianNumber >> UInt64($0 % 32) & 1 == 1 })
  let keys = (Array(ifPresent: file.entries.first?.key) + [choices.text]).distinct { ExactString($0) }
  let assignments = keys.map { TableChanges.Assignment(key: $0, value: choices.text, comment: choices.text) }
  guard let result = try? file.edited(by: TableChanges(assignments: assignments, removals: removals), name: "") else {
    // Half a character at the end of the file cannot be written after.
    let mayEndInHalfCharacter = encoding != .utf8
    // A zero byte that a removal brings to the top would make the file read as UTF-16.
    let firstKept = file.entries.indices.first { !removals.contains($0) }
    let mayChangeEncoding = removals.contains(0) && firstKept != nil && file.bytes.contains(0)
    return precondition(mayEndInHalfCharacter || mayChangeEncoding, "a sound table was refused")
  }
  precondition(DecodedText(result.bytes).utf8 == result.oldText.applying(result.splices))
}
