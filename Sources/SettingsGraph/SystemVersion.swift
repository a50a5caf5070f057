import Basics

/// An iOS version such as 13.4.1.
package struct SystemVersion: Sendable, Hashable, Comparable, CustomStringConvertible {
  /// Without trailing zeros, so that 14 equals 14.0.
  package let parts: [Int]

  package init(_ parts: Int...) {
    self.parts = parts
  }

  package init?(text: String) {
    let written = text.trimmed.split(on: ".")
    var parts = written.compactMap { Int($0) }
    guard !parts.isEmpty, parts.count == written.count else { return nil }
    while parts.count > 1, parts.last == 0 { parts.removeLast() }
    self.parts = parts
  }

  package var description: String { parts.map(String.init).joined(separator: ".") }

  package static func < (left: Self, right: Self) -> Bool {
    left.parts.lexicographicallyPrecedes(right.parts)
  }
}

/// Tweaks tell iOS releases apart by the version of CoreFoundation.
package enum CoreFoundationVersions {
  private static let firstOfRelease: [(iOS: Int, version: Double)] = [
    (5, 675), (6, 793), (7, 847.2), (8, 1140.1), (9, 1240.1), (10, 1348), (11, 1443), (12, 1556), (13, 1665.15),
    (14, 1751.108), (15, 1854), (16, 1946.102),
  ]

  /// The versions that a device on `system` can have.
  static func range(on system: SystemVersion) -> ClosedRange<Double> {
    let major = system.parts.first ?? 0
    let latestKnown = firstOfRelease.last { $0.iOS <= major }
    if let latestKnown, system == SystemVersion(latestKnown.iOS) { return latestKnown.version...latestKnown.version }

    let next = firstOfRelease.first { $0.iOS > major }
    let lowest = latestKnown?.version.nextUp ?? 0
    let highest = next?.version.nextDown ?? .infinity
    return lowest...highest
  }

  /// The iOS release that starts at a version: 9 for 1240 or 1240.1.
  package static func release(startingAt bound: Double) -> Int? {
    first(roundedTo: bound)?.iOS
  }

  /// The version that a bound stands for: 1240.1 for 1240.
  package static func exact(_ bound: Double) -> Double {
    first(roundedTo: bound)?.version ?? bound
  }

  /// Tweaks often round their bounds.
  private static func first(roundedTo bound: Double) -> (iOS: Int, version: Double)? {
    firstOfRelease.first { abs($0.version - bound) < 1.5 }
  }
}
