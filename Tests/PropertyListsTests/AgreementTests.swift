import Basics
import PropertyLists
import SystemCalls
import TestSupport
import Testing

private let hasPlutil = Subprocess.run(["plutil", "-help"]) != nil

/// Apple's parser is the judge: what it makes of a file must be what ours does.
@Suite(.enabled(if: hasPlutil)) struct AgreementWithPlutil {
  private func converted(_ bytes: Bytes, to format: String) throws -> PlistValue? {
    let scratch = try Scratch(["in": bytes])
    guard try scratch.shell("plutil -convert \(format) -o out in").status == 0 else { return nil }
    return try PropertyList.parse(try Disk.read(scratch["out"])).value
  }

  private func text(_ random: inout SeededGenerator) -> String {
    let alphabet = Array("ab Z09<>&\"'\\\n\t/*;=é日😀")
    return String(
      (0..<Int.random(in: 0...12, using: &random)).compactMap { _ in alphabet.randomElement(using: &random) })
  }

  private func value(_ random: inout SeededGenerator, depth: Int, isTyped: Bool) -> PlistValue {
    let count = Int.random(in: 1...5, using: &random)
    switch Int.random(in: (depth > 3 ? 2 : 0)...(depth == 0 ? 1 : isTyped ? 7 : 3), using: &random) {
    case 0: return .list((0..<count).map { _ in value(&random, depth: depth + 1, isTyped: isTyped) })
    case 1:
      return .dictionary(
        PlistDictionary(
          pairs: (0..<count).map { (text(&random) + "\($0)", value(&random, depth: depth + 1, isTyped: isTyped)) }))
    case 2: return .string(text(&random))
    case 3: return .data((0..<count).map { _ in .random(in: 0...255, using: &random) })
    case 4: return .bool(.random(using: &random))
    case 5:
      return .integer(Int128(Int64.random(in: .min ... .max, using: &random) >> Int.random(in: 0...62, using: &random)))
    case 6: return .real(.random(in: -1e9...1e9, using: &random))
    default:
      return PlistDate(iso8601: "\(1990 + count * 9)-0\(count)-2\(count)T0\(count):30:00Z").map(PlistValue.date)
        ?? false
    }
  }

  private func openStep(_ value: PlistValue) -> String {
    if let values = value.array { return "(\(values.map(openStep).joined(separator: ", /* c */ ")))" }
    if let entries = value.dictionary?.entries {
      return "{\(entries.map { "\(openStep(.string($0.key))) = \(openStep($0.value));\n" }.joined())}"
    }
    return value.literal
  }

  @Test(arguments: 0..<20) func onRandomPropertyLists(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    let (typed, plain) = (value(&random, depth: 0, isTyped: true), value(&random, depth: 0, isTyped: false))
    #expect(try converted(typed.content, to: "binary1") == typed)
    #expect(try converted(typed.content, to: "xml1") == typed)
    #expect(try PropertyList.parse(openStep(plain).content).value == plain)
    #expect(try converted(openStep(plain).content, to: "binary1") == plain)
  }

  @Test func onEveryOctalEscape() throws {
    let source = "(\"\((0x80..<0xFE).map { "\\" + String($0, radix: 8) }.joined())\")".content
    #expect(try converted(source, to: "binary1") == PropertyList.parse(source).value)
  }

  @Test(arguments: 0..<40) func onWhatADamagedTableStillYields(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    let source = random.damaged("/* c */\n\"a\" = \"1\";\nb = two; // d\n\"c\" = \"\\\"3\\\"\";\n\"e\";\n".content)
    let file = StringsFile(parsing: source)
    let ours = Dictionary(file.entries.prefix(file.readableCount).map { ($0.key, $0.value) }) { $1 }
    let theirs = Dictionary(
      (try converted(source, to: "binary1")?.dictionary?.entries ?? []).map { ($0.key, $0.value.string) }
    ) { $1 }
    #expect(ours == theirs, "\(source.text)")
  }

  @Test(.enabled(if: hasSpecifications)) func onPublishedSamples() throws {
    let folder = specifications.appending(path: "plists")
    for name in try #require(Disk.names(in: folder)?.nonEmpty) {
      let bytes = try Disk.read(folder.appending(path: name))
      let ours = try PropertyList.parse(bytes).value
      #expect(try converted(bytes, to: bytes.has("bplist", at: 0) ? "xml1" : "binary1") == ours, "\(name)")
    }
  }
}
