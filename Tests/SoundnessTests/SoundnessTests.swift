import Basics
import PropertyLists
import SettingsGraph
import SystemCalls
import TestSupport
import Testing

/// Generates small programs that each give one key a value.
protocol ProgramWriter {
  static var fileName: String { get }
  /// The store, and functions that prefdoc does not get to see.
  static var standIn: String { get }
  /// A shell command that compiles `fileName` to `programs`.
  static var compilation: String { get }

  /// The code that runs each program on an empty store, and prints its value on a line.
  static func driver(ofPrograms numbers: Range<Int>) -> String

  /// Every name that the program declares has its number in it.
  static func program(number: Int, seed: Int) -> String
}

/// `PREFDOC_SOUNDNESS_SEED` and `PREFDOC_SOUNDNESS_COUNT` try other programs, and more.
private let firstSeed = environmentVariable("PREFDOC_SOUNDNESS_SEED").flatMap { Int($0) } ?? 1
private let programCount = environmentVariable("PREFDOC_SOUNDNESS_COUNT").flatMap { Int($0) } ?? 150

@Test func swiftStartsWithWhatTheCompilerSays() throws {
  try check(SwiftPrograms.self)
}

@Test func cStartsWithWhatTheCompilerSays() throws {
  try check(CPrograms.self)
}

/// prefdoc may say "unknown", and never another value.
private func check<Writer: ProgramWriter>(_ writer: Writer.Type) throws {
  let numbers = 0..<programCount
  let programs = numbers.map { number in Writer.program(number: number, seed: firstSeed + number) }
  let whole = ([Writer.standIn] + programs + [Writer.driver(ofPrograms: numbers)]).joined(separator: "\n")
  let run = try Scratch([Writer.fileName: whole]).shell("\(Writer.compilation) && ./programs")
  try #require(run.status == 0, "\(run.errors.prefix(3000))")
  let actualValues = run.output.split(on: "\n").compactMap { Double($0) }
  try #require(actualValues.count == programs.count)

  var knownCount = 0
  for (program, actual) in zip(programs, actualValues) {
    guard let claimed = try claimedValue(in: program, fileName: Writer.fileName) else { continue }
    knownCount += 1
    #expect(abs(claimed - actual) < 0.001, "prefdoc says \(claimed), and the compiler \(actual), for:\n\(program)")
  }
  print("\(Writer.fileName): \(knownCount) of \(programs.count) values are known")
  // Saying "unknown" every time would pass otherwise.
  #expect(knownCount * 4 >= programs.count, "only \(knownCount) of \(programs.count) values are known")
}

/// Nil for "unknown".
private func claimedValue(in program: String, fileName: String) throws -> Double? {
  let bundle = try readProject([
    "App/Settings.bundle/Root.plist": page(toggle("heat")), "App/Program.\(fileName.pathExtension)": program,
  ])
  switch try bundle.code(of: "heat").fresh {
  case .unset: return 0
  case .unknown, .bundle: return nil
  case .value(let placed):
    return Double(placed.value.literal.replacing("\"", with: "")) ?? (placed.value.isLikeNothing ? 0 : 1)
  }
}
