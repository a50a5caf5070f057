import Basics
import Phrasing
import SettingsGraph

/// Decides which table has prefdoc's words for a page in each of a bundle's languages.
package struct WordChoice: Sendable {
  private let book: WordBook
  /// The table of `--ui-language`, which serves every page.
  private let onlyTable: WordTable?

  package init(_ book: WordBook = .builtIn) {
    self.book = book
    onlyTable = nil
  }

  package init(_ book: WordBook, onlyIn tag: String) throws(Diagnostic) {
    guard let table = book.table(for: tag) else {
      let fix =
        "Available languages: \(book.tags.listed()). To add one, put words/<tag>.strings in your --templates folder."
      throw Diagnostic("prefdoc’s labels are not translated into \(tag.quoted)", fix: fix)
    }
    self.book = book
    onlyTable = table
  }

  package func speaker(for id: LanguageID, in bundle: SettingsBundle) -> Speaker {
    let language = bundle.languages[id]
    // A pseudo-language is there to be read by those who read the original.
    let readersLanguage = language.isPseudo ? bundle.languages[.development] : language
    let table = onlyTable ?? book.table(for: readersLanguage.tag) ?? book.english
    let isForeign = language.tag.withModernLanguageCode.languageCode != table.tag.languageCode
    return Speaker(table, variant: id.offset, foreignTag: isForeign ? language.tag : nil)
  }
}

extension Phrase {
  /// A phrase with one of the app's texts in it. Each page's speaker asks for its own language.
  package static func byLanguage(_ phrase: @escaping (LanguageID) -> Phrase) -> Phrase {
    .varying(Variants { variant in phrase(LanguageID(variant)) })
  }
}

extension Language {
  /// Its name in the reader's language.
  package var name: Phrase {
    let isKnownToFoundation = fullTag != nil && !tag.has("-x-")
    return isKnownToFoundation ? .language(tag) : .name(englishName)
  }
}
