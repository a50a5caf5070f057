import Basics

/// A moment, in whole seconds since the start of 2001 in UTC.
package struct PlistDate: Sendable, Hashable {
  private let seconds: Int

  /// Days from March 1 of the year 0 to the start of 2001. Years that start in March put the leap day last.
  private static let epochDay = 730_791
  private static let daysIn400Years = 146_097

  init?(seconds: Double) {
    guard abs(seconds) < 1e14 else { return nil }
    self.seconds = Int(seconds.rounded(.down))
  }

  /// Reads `2024-02-29T12:00:00Z`.
  package init?(iso8601 text: String) {
    let parts = text.utf8.split { !$0.isDigit }.compactMap {
      $0.count <= 4 ? Int(String(decoding: $0, as: UTF8.self)) : nil
    }
    guard parts.count == 6, text.utf8.filter({ !$0.isDigit }).elementsEqual("--T::Z".utf8), (1...12).contains(parts[1])
    else { return nil }
    let year = parts[0] + 400 - (parts[1] <= 2 ? 1 : 0)
    let dayOfYear = (153 * ((parts[1] + 9) % 12) + 2) / 5 + parts[2] - 1
    let day = year * 365 + year / 4 - year / 100 + year / 400 + dayOfYear - Self.daysIn400Years - Self.epochDay
    seconds = day * 86400 + parts[3] * 3600 + parts[4] * 60 + parts[5]
  }

  package var iso8601: String {
    func floored(_ value: Int, by unit: Int) -> (whole: Int, rest: Int) {
      let rest = (value % unit + unit) % unit
      return ((value - rest) / unit, rest)
    }
    let (day, time) = floored(seconds, by: 86400)
    let (era, dayOfEra) = floored(day + Self.epochDay, by: Self.daysIn400Years)
    let yearOfEra = (dayOfEra - dayOfEra / 1460 + dayOfEra / 36524 - dayOfEra / 146_096) / 365
    let dayOfYear = dayOfEra - (365 * yearOfEra + yearOfEra / 4 - yearOfEra / 100)
    let monthFromMarch = (5 * dayOfYear + 2) / 153
    let year = era * 400 + yearOfEra + (monthFromMarch >= 10 ? 1 : 0)
    let rest = [
      (monthFromMarch + 2) % 12 + 1, dayOfYear - (153 * monthFromMarch + 2) / 5 + 1, time / 3600, time / 60 % 60,
      time % 60,
    ]
    .map { String($0).zeroPadded(to: 2) }
    return "\(String(year).zeroPadded(to: 4))-\(rest[0])-\(rest[1])T\(rest[2]):\(rest[3]):\(rest[4])Z"
  }
}
