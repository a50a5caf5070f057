import Basics

/// One localizable text of a row or page.
package struct TextUse: Sendable {
  /// The key path as written, such as `Title` or `validTitles/2`.
  package let field: String
  package let role: TextRole
  /// Which choice, confirmation or value the text belongs to.
  package let item: Int
  package let source: String
  package let position: SourcePosition?
  package var id: TextID = 0

  package init(field: String, role: TextRole, item: Int = 0, source: String, position: SourcePosition?) {
    (self.field, self.role, self.item, self.source, self.position) = (field, role, item, source, position)
  }
}

/// The raw values are the words that reviewers see.
package enum TextRole: String, Sendable {
  case title, footer, subtitle, placeholder, suffix, choice
  case pageTitle = "page title"
  case shortChoice = "short title"
  case choiceFooter = "text under the choices"
  case valueSubtitle = "subtitle for one value"
  case singular = "title for one"
  case childTitle = "title of the page it opens"
  case address = "web address"
  case mailSubject = "mail subject"
  case mailBody = "mail body"
  case sheetTitle = "confirmation title"
  case sheetPrompt = "confirmation text"
  case sheetConfirm = "confirm button"
  case sheetCancel = "cancel button"
}

/// A source text in one table, however many rows show it.
package struct LocalizedText: Sendable {
  package let source: String
  /// Nil where the page uses no table.
  package let table: String?
  package var resolutions: [Resolution]

  package init(source: String, table: String?, resolutions: [Resolution]) {
    (self.source, self.table, self.resolutions) = (source, table, resolutions)
  }
}

/// What one language makes of a text.
package struct Resolution: Sendable {
  package var shown: String
  package var state: TextState
  /// The table that the device reads, as an index into the bundle's tables.
  package var table: Int32?
  /// The entry in the language's own table, whether or not the device sees it.
  package var entry: EntryPlace?

  package init(shown: String, state: TextState, table: Int32? = nil, entry: EntryPlace? = nil) {
    (self.shown, self.state, self.table, self.entry) = (shown, state, table, entry)
  }
}

package enum TextState: String, Sendable, CaseIterable {
  case translated, same, source, missing, dropped, fallback, unlocalized

  package var isProblem: Bool { self == .missing || self == .dropped || self == .fallback }
}

extension String {
  /// Letters and digits joined by `_`, which no user should see.
  package var isIdentifier: Bool {
    utf8.allSatisfy { $0.isAlphanumeric || $0.is("_") } && utf8.contains(where: \.isLetter) && split(on: "_").count > 1
  }

  /// False for texts such as `6 dB` and `1.5x`, which read the same in every language.
  package var hasWords: Bool {
    if isIdentifier { return true }
    let words = split { !$0.isLetter }
    guard contains(where: \.isNumber) else { return !words.isEmpty }
    return words.contains { word in
      !word.allSatisfy(\.isASCII) || (word.count > 2 && !Self.units.contains(word.lowercased()))
    }
  }

  private static let units: Set = [
    "fps", "khz", "mhz", "ghz", "bps", "kbps", "mbps", "gbps", "kbit", "mbit", "kib", "mib", "gib", "dpi",
  ]
}
