import Basics

extension [SourceFile] {
  /// Those of the texts that some file has as a string literal.
  package func literals(among texts: Set<String>) -> Set<String> {
    guard !texts.isEmpty else { return [] }
    let words = WordSet(texts.map(Word.init))
    let found = parallelMap { file in
      let indices = file.tokens.indices.filter {
        file.tokens[$0].kind == .string && words.contains(file.tokens[$0].word)
      }
      return indices.map(file.source.text(at:))
    }
    return texts.intersection(found.joined())
  }
}
