import Basics

/// Finds, in Objective-C, Logos or Swift source, which plist each controller class loads.
enum ControllerSource {
  static let suffixes = [".m", ".mm", ".x", ".xm", ".xi", ".xmi", ".swift"]

  private static let classKeywords: Set = ["@implementation", "%hook", "%subclass", "class", "extension"]
  /// The framework's own method, Cephei's overrides, and the name that many base classes use.
  private static let loaders: Set = [
    "loadSpecifiersFromPlistName", "fromPlistName", "hb_specifierPlist", "specifierPlist", "plistName",
  ]

  private enum Token {
    case word(String)
    case stringLiteral(String)
    /// The end of a statement, a block or a message.
    case end
  }

  /// The first string after each loader, with the class in which it stands.
  static func plistsByClass(in source: Bytes) -> [(className: String, plist: String)] {
    var found: [(className: String, plist: String)] = []
    var className: String?
    var followsClassKeyword = false
    var followsLoader = false
    for token in tokens(of: source) {
      if case .word(let word) = token {
        // `class func`, `class var` and `[Name class]` declare no class.
        if followsClassKeyword, word.first?.isUppercase == true { className = word }
        followsClassKeyword = classKeywords.contains(word)
        // After `target:`, the plist's name has gone by as a variable.
        followsLoader = loaders.contains(word) || (followsLoader && word != "target")
        continue
      }
      if case .stringLiteral(let text) = token, followsLoader, let className { found.append((className, text)) }
      followsClassKeyword = false
      followsLoader = false
    }
    return found
  }

  private static func tokens(of source: Bytes) -> [Token] {
    var tokens: [Token] = []
    var rest = source[...]
    while let byte = rest.first {
      if source.has("//", at: rest.startIndex) {
        rest = rest.drop { !$0.isNewline }
      } else if source.has("/*", at: rest.startIndex) {
        guard let commentEnd = source.find("*/", from: rest.startIndex + 2) else { break }
        rest = rest[(commentEnd + 2)...]
      } else if byte.is("\"") {
        let text = rest.dropFirst().prefix { !$0.is("\"") && !$0.isNewline }
        tokens.append(.stringLiteral(text.text))
        rest = rest.dropFirst(text.count + 2)
      } else if let word = rest.prefix(while: { $0.isAlphanumeric || $0.isOne(of: "_@%") }).nonEmpty {
        tokens.append(.word(word.text))
        rest = rest.dropFirst(word.count)
      } else {
        if byte.isOne(of: ";}]") { tokens.append(.end) }
        rest = rest.dropFirst()
      }
    }
    return tokens
  }
}
