import Basics

extension SourceFile {
  /// The framework's own method, Cephei's overrides, and the name that many base classes use.
  private static let plistLoaders: WordSet = [
    "loadSpecifiersFromPlistName", "fromPlistName", "hb_specifierPlist", "specifierPlist", "plistName",
  ]
  private static let classKeywords: WordSet = ["@implementation", "%hook", "%subclass", "class", "extension"]

  /// The plists that a tweak's controllers load: the first string after each loader, with the class in which it stands.
  package var plistsByClass: [(className: String, plist: String)] {
    var found: [(className: String, plist: String)] = []
    var className: String?
    var followsLoader = false
    for (index, token) in tokens.enumerated() {
      if Self.classKeywords.has(token), source.isName(at: index + 1) {
        // `class func`, `class var` and `[Name class]` declare no class.
        let name = source.text(at: index + 1)
        if name.first?.isUppercase == true { className = name }
      }
      if token.kind == .string, followsLoader, let className { found.append((className, source.text(at: index))) }

      // After `target:`, the plist's name has gone by as a variable.
      let endsSearch = token.kind == .string || token.is(";") || token.is("target")
      let endsBlockOrMessage = token.kind == .closing && token.bracket != .round
      followsLoader = Self.plistLoaders.has(token) || (followsLoader && !endsSearch && !endsBlockOrMessage)
    }
    return found
  }
}
