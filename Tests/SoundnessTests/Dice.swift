import TestSupport

/// The choices of one generated program.
final class Dice {
  private var generator: SeededGenerator

  init(seed: Int) {
    generator = SeededGenerator(seed: seed)
  }

  func number(in range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &generator) }

  /// Only the chosen one is evaluated, so a choice may lead to further ones.
  func one(of choices: (() -> String)...) -> String { choices[number(in: 0...choices.count - 1)]() }

  func pick(_ texts: [String]) -> String { texts[number(in: 0...texts.count - 1)] }

  func lines(_ counts: ClosedRange<Int>, _ line: () -> String) -> String {
    (0..<number(in: counts)).map { _ in line() }.joined(separator: "\n")
  }
}
