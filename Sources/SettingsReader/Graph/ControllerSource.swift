import Basics

/// Finds, in Objective-C, Logos or Swift source, which plist each controller class loads.
enum ControllerSource {
  static let suffixes = [".m", ".mm", ".x", ".xm", ".xi", ".xmi", ".swift"]

  private static let classKeywords: Set = ["@implementation", "%hook", "%subclass", "class", "extension"]
  /// The framework's own method, Cephei's overrides, and the name that many base classes use.
  private static let loaders: Set = [
    "loadSpecifiersFromPlistName", "fromPlistName", "hb_specifierPlist", "specifierPlist", "plistName",
  ]

  private enum Token: Equatable {
    case word(String)
    case text(String)
    case end
  }

  static func plistsByClass(in source: Bytes) -> [(className: String, plist: String)] {
    var found: [(String, String)] = []
    var (className, previous, expectsName): (String?, String, Bool) = (nil, "", false)
    for token in tokens(of: source) {
      switch token {
      case .word(let word):
        // `class func`, `class var` and `[Name class]` declare no class.
        if classKeywords.contains(previous), word.first?.isUppercase == true { className = word }
        expectsName = loaders.contains(word) || (expectsName && word != "target")
        previous = word
      case .text(let text):
        if expectsName, let className { found.append((className, text)) }
        (expectsName, previous) = (false, "")
      case .end: (expectsName, previous) = (false, "")
      }
    }
    return found
  }

  private static func tokens(of source: Bytes) -> [Token] {
    var (tokens, rest) = ([Token](), source[...])
    while let byte = rest.first {
      if source.has("//", at: rest.startIndex) {
        rest = rest.drop { !$0.isNewline }
      } else if source.has("/*", at: rest.startIndex) {
        rest = rest[(source.find("*/", from: rest.startIndex + 2).map { $0 + 2 } ?? source.count)...]
      } else if byte.is("\"") {
        let text = rest.dropFirst().prefix { !$0.is("\"") && !$0.isNewline }
        tokens.append(.text(Bytes(text).text))
        rest = rest.dropFirst(text.count + 2)
      } else {
        let word = rest.prefix { $0.isAlphanumeric || "_@%".utf8.contains($0) }
        if !word.isEmpty {
          tokens.append(.word(Bytes(word).text))
        } else if ";}]".utf8.contains(byte) {
          tokens.append(.end)
        }
        rest = rest.dropFirst(max(1, word.count))
      }
    }
    return tokens
  }
}
