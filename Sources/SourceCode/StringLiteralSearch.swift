import Basics

extension [SourceFile] {
  /// Those of the texts that some file has as a string literal.
  package func literals(among texts: Set<String>) -> Set<String> {
    guard !texts.isEmpty else { return [] }
    let words = WordSet(texts.map(Word.init))
    let found = parallelMap { file in
      let tokens = file.tokens
      let indices = tokens.indices.filter { tokens[$0].kind == .string && words.contains(tokens[$0].word) }
      return indices.map(file.source.text(at:))
    }
    return texts.intersection(found.joined())
  }
}
