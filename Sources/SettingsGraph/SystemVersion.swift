import Basics

/// An iOS version such as 13.4.1.
package struct SystemVersion: Sendable, Hashable, Comparable, CustomStringConvertible {
  /// Without trailing zeros, so that 14 equals 14.0.
  package let parts: [Int]

  package init(_ parts: Int...) { self.parts = parts }

  package init?(text: String) {
    let pieces = text.trimmed.split(on: ".")
    var parts = pieces.compactMap { Int($0) }
    guard !parts.isEmpty, parts.count == pieces.count else { return nil }
    while parts.count > 1, parts.last == 0 { parts.removeLast() }
    self.parts = parts
  }

  package var description: String { parts.map(String.init).joined(separator: ".") }

  package static func < (left: Self, right: Self) -> Bool { left.parts.lexicographicallyPrecedes(right.parts) }
}

/// Tweaks tell iOS releases apart by the version of CoreFoundation.
package enum CoreFoundationVersions {
  private static let firstOfRelease: [(iOS: Int, version: Double)] = [
    (5, 675), (6, 793), (7, 847.2), (8, 1140.1), (9, 1240.1), (10, 1348), (11, 1443), (12, 1556), (13, 1665.15),
    (14, 1751.108), (15, 1854), (16, 1946.102),
  ]

  /// The versions that a device on `system` can have.
  package static func range(on system: SystemVersion) -> ClosedRange<Double> {
    let major = system.parts.first ?? 0
    let own = firstOfRelease.last { $0.iOS <= major }
    if let own, system.parts == [own.iOS] { return own.version...own.version }
    return (own?.version.nextUp ?? 0)...(firstOfRelease.first { $0.iOS > major }?.version.nextDown ?? .infinity)
  }

  /// "iOS 9" for 1240 or 1240.1, since bounds are often rounded.
  static func name(of version: Double) -> String {
    firstOfRelease.first { abs($0.version - version) < 1.5 }.map { "iOS \($0.iOS)" }
      ?? "CoreFoundation \(version.plain)"
  }
}
