import Basics
import SettingsGraph

/// The texts that a bundle's pages show to users, without their keys and tables.
struct PublicTexts {
  /// As the device shows them.
  private(set) var drawn = PerText<LocalizedText>()
  /// The same, with the development language's words wherever the device shows an identifier or nothing.
  private(set) var readable = PerText<LocalizedText>()

  private var newIDs: [TextID: TextID] = [:]
  /// Stands for a title that only the running app knows.
  private var ellipsis = TextID(0)

  init(of bundle: SettingsBundle) {
    let dots = bundle.languages.mapValues { _ in "…" }
    ellipsis = add(drawn: dots, readable: dots)
    for (_, use) in bundle.files.flatMap(\.textUses) where use.isShownToUsers && newIDs[use.id] == nil {
      let text = bundle[use]
      newIDs[use.id] = add(
        drawn: bundle.languages.mapIDs(text.words), readable: bundle.languages.mapIDs(text.readableWords))
    }
  }

  /// Nil for a text that users do not see on the page.
  func use(replacing use: TextUse, owner: TextOwner) -> TextUse? {
    guard use.isShownToUsers, let id = newIDs[use.id] else { return nil }
    return self.use(of: id, role: use.role, owner: owner)
  }

  func unknownTitle(ofChoice index: Int) -> TextUse {
    use(of: ellipsis, role: .choice, owner: .choice(index))
  }

  private func use(of id: TextID, role: TextRole, owner: TextOwner) -> TextUse {
    TextUse(id: id, field: "", role: role, owner: owner, source: drawn[id].source, position: nil, isMacOnly: false)
  }

  private mutating func add(drawn drawnWords: PerLanguage<String>, readable readableWords: PerLanguage<String>)
    -> TextID
  {
    drawn.append(Self.text(of: drawnWords))
    return readable.append(Self.text(of: readableWords))
  }

  private static func text(of words: PerLanguage<String>) -> LocalizedText {
    let resolutions = words.mapValues { shown in Resolution(shown: shown, state: .translated) }
    return LocalizedText(
      source: words[.development], table: nil, isTranslatable: false, isKey: false, resolutions: resolutions)
  }
}

extension LocalizedText {
  fileprivate func readableWords(in language: LanguageID) -> String {
    let shown = words(in: language)
    // Translators' tools also write the key as its own translation.
    let showsKey = isKey && shown == source
    return showsKey || shown.trimmed.isEmpty ? original : shown
  }
}

extension TextUse {
  fileprivate var isShownToUsers: Bool {
    !isMacOnly && ![.part, .mailSubject, .mailBody].contains(role)
  }
}
