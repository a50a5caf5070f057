import Basics

/// The two grammars that the lexer knows.
package enum SourceLanguage: Sendable {
  case swift
  /// C, C++, Objective-C and Logos.
  case cFamily

  private static let headerExtensions: Set = ["h", "hh", "hpp", "pch"]
  private static let cExtensions: Set = ["m", "mm", "c", "cc", "cpp", "cxx", "x", "xm", "xi", "xmi"]

  package init?(path: String) {
    let pathExtension = path.pathExtension
    if pathExtension == "swift" {
      self = .swift
    } else if Self.cExtensions.contains(pathExtension) || Self.headerExtensions.contains(pathExtension) {
      self = .cFamily
    } else {
      return nil
    }
  }

  package static func isHeader(_ path: String) -> Bool {
    headerExtensions.contains(path.pathExtension)
  }
}
