import Basics

/// One file of Swift, C, Objective-C or Logos: its tokens, and an outline of what it declares.
package final class SourceFile: Sendable {
  package let path: String
  /// The file names after `#import` and `#include`, as they are written.
  package let imports: [String]
  /// Why the file's structure cannot be trusted. Its strings and names are still searched.
  package let fault: Diagnostic?

  let language: SourceLanguage
  let source: TokenList
  /// In the order of the file. None is inside another.
  let declarations: [Declaration]
  /// They can stand anywhere, even inside a function.
  let macros: [Declaration]
  /// Of Swift. Each comes before those inside it.
  let types: [TypeHeader]
  /// For each of `declarations`, side by side in memory, since every reading of a project goes through all of them.
  let declaredNames: [Word?]
  let ownerNames: [Word?]
  private let words: WordFilter

  /// A larger file is generated, and lexing it would take time and memory for nothing.
  package static let mostBytes = 4 << 20

  package init(
    _ content: Bytes, path: String, language: SourceLanguage, conditions: CompilationConditions = .init()
  ) {
    var lexer = Lexer(Self.utf8(of: content), language: language, conditions: conditions)
    lexer.run()
    self.path = path
    self.language = language
    imports = lexer.imports
    fault = lexer.fault.map { cause, line in
      Diagnostic(cause, kind: .syntax, at: Place(path, at: SourcePosition(line: line)))
    }

    let source = TokenList(bytes: lexer.bytes, tokens: lexer.tokens.trimmedToFit)
    self.source = source
    macros = lexer.macros.compactMap { Declaration(macroAt: $0, in: source) }
    switch language {
    case .swift:
      let outline = SwiftOutline(of: source)
      declarations = outline.found.trimmedToFit
      types = outline.types.trimmedToFit
    case .cFamily:
      declarations = COutline.declarations(in: source).trimmedToFit
      types = []
    }
    declaredNames = declarations.map { declaration in source[declaration.nameToken].word }
    ownerNames = declarations.map(\.owner?.name)
    words = WordFilter(of: source.tokens)
  }

  /// Bytes in another 8-bit encoding do no harm, so only a file that starts like UTF-16 or with a mark is decoded.
  private static func utf8(of content: Bytes) -> Bytes {
    let startsPlainly = content.prefix(2).allSatisfy { $0.isASCII && $0 != 0 }
    return startsPlainly ? content : DecodedText(content).utf8
  }

  var tokens: [Token] { source.tokens }

  package func hasAny(ofNames names: [String]) -> Bool {
    let wanted = names.map(Word.init)
    guard mayHave(anyOf: wanted) else { return false }
    return tokens.contains { token in token.kind == .name && wanted.contains(token.word) }
  }

  func mayHave(anyOf wanted: [Word]) -> Bool {
    // Past this, asking for each word takes longer than looking at each token.
    wanted.count > tokens.count || wanted.contains(where: words.mayHave)
  }

  package func place(ofToken index: Int) -> Place {
    Place(path, at: SourcePosition(line: Int(tokens[index].line)))
  }
}
