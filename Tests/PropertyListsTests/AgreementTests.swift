import Basics
import PropertyLists
import SystemCalls
import TestSupport
import Testing

private let hasPlutil = Subprocess.run(["plutil", "-help"]) != nil

/// Apple's parser is the judge: what it makes of a file must be what ours does.
@Suite(.enabled(if: hasPlutil)) struct AgreementWithPlutil {
  private func ours(_ bytes: Bytes) throws -> PlistValue {
    try PropertyList.parse(bytes, file: "").value
  }

  /// The value after plutil has converted it to another format. Nil if plutil rejects it.
  private func theirs(_ bytes: Bytes, through format: String = "binary1") throws -> PlistValue? {
    let scratch = try Scratch(["in": bytes])
    guard try scratch.shell("plutil -convert \(format) -o out in").status == 0 else { return nil }
    return try ours(try Disk.read(scratch["out"]))
  }

  @Test(arguments: 0..<20) func onRandomXML(seed: Int) throws {
    var values = RandomValues(seed: seed, scalars: [.string, .data, .bool, .integer, .real, .date])
    let value = values.container()
    #expect(try theirs(value.content, through: "binary1") == value)
    #expect(try theirs(value.content, through: "xml1") == value)
  }

  @Test(arguments: 0..<20) func onRandomOpenStep(seed: Int) throws {
    var values = RandomValues(seed: seed, scalars: [.string, .data])
    let value = values.container()
    #expect(try ours(value.openStep.content) == value)
    #expect(try theirs(value.openStep.content) == value)
  }

  @Test func onEveryOctalEscape() throws {
    let escapes = (0x80..<0xFE).map { "\\" + String($0, radix: 8) }
    let source = "(\"\(escapes.joined())\")".content
    #expect(try theirs(source) == ours(source))
  }

  @Test(arguments: 0..<40) func onWhatADamagedTableStillYields(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    let source = random.damaged("/* c */\n\"a\" = \"1\";\nb = two; // d\n\"c\" = \"\\\"3\\\"\";\n\"e\";\n".content)
    let file = StringsFile(parsing: source, file: "")
    let readable = file.entries.prefix(file.readableCount).map { ($0.key, PlistValue.string($0.value)) }
    let expected = try theirs(source)?.dictionary ?? PlistDictionary()
    #expect(PlistDictionary(pairs: readable) == expected, "\(source.text)")
  }

  @Test(.enabled(if: hasSpecifications)) func onPublishedSamples() throws {
    let folder = specifications.appending(path: "plists")
    for name in try #require(Disk.names(in: folder)?.nonEmpty) {
      let bytes = try Disk.read(folder.appending(path: name))
      let otherFormat = bytes.has("bplist", at: 0) ? "xml1" : "binary1"
      #expect(try theirs(bytes, through: otherFormat) == ours(bytes), "\(name)")
    }
  }
}

/// Makes up property lists, the same ones for the same seed.
private struct RandomValues {
  private var random: SeededGenerator
  private let scalars: [PlistValue.Kind]

  init(seed: Int, scalars: [PlistValue.Kind]) {
    random = SeededGenerator(seed: seed)
    self.scalars = scalars
  }

  mutating func container() -> PlistValue {
    value(among: [.array, .dictionary], depth: 0)
  }

  private mutating func member(depth: Int) -> PlistValue {
    value(among: depth > 3 ? scalars : scalars + [.array, .dictionary], depth: depth)
  }

  private mutating func value(among kinds: [PlistValue.Kind], depth: Int) -> PlistValue {
    let size = number(in: 1...5)
    switch kinds[number(in: 0...kinds.count - 1)] {
    case .array: return .list((0..<size).map { _ in member(depth: depth + 1) })
    case .dictionary:
      let pairs = (0..<size).map { index in (text() + String(index), member(depth: depth + 1)) }
      return .dictionary(PlistDictionary(pairs: pairs))
    case .string: return .string(text())
    case .data: return .data((0..<size).map { _ in UInt8(number(in: 0...255)) })
    case .bool: return .bool(.random(using: &random))
    case .integer: return .integer(Int128(number(in: .min ... .max) >> number(in: 0...62)))
    case .real: return .real(.random(in: -1e9...1e9, using: &random))
    case .date: return .date(PlistDate(iso8601: "\(1990 + size * 9)-0\(size)-2\(size)T0\(size):30:00Z") ?? .reference)
    }
  }

  private mutating func text() -> String {
    let alphabet = Array("ab Z09<>&\"'\\\n\t/*;=é日😀")
    return String((0..<number(in: 0...12)).map { _ in alphabet[number(in: 0...alphabet.count - 1)] })
  }

  private mutating func number(in range: ClosedRange<Int>) -> Int {
    Int.random(in: range, using: &random)
  }
}

extension PlistValue {
  fileprivate var openStep: String {
    switch self {
    case .array(let nodes):
      let elements = nodes.map(\.value.openStep)
      return "(\(elements.joined(separator: ", /* c */ ")))"
    case .dictionary(let dictionary):
      let entries = dictionary.entries.map { "\(PlistValue.string($0.key).literal) = \($0.value.openStep);\n" }
      return "{\(entries.joined())}"
    default: return literal
    }
  }
}
