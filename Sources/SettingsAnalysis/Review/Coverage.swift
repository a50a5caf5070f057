import Basics
import SettingsGraph

/// How far each language is translated. Each table and source text counts once, and license pages not at all.
package struct Coverage: Sendable {
  package struct Counts: Sendable {
    private var counts = [Int](repeating: 0, count: TextState.allCases.count)

    package subscript(state: TextState) -> Int { counts[state.ordinal] }
    package var total: Int { counts.reduce(0, +) - self[.unlocalized] }
    package var problems: Int { self[.missing] + self[.dropped] + self[.fallback] }
    /// The texts that need a translation.
    package var translatable: Int { total - self[.source] }
    package var percent: Int { translatable == 0 ? 100 : self[.translated] * 100 / translatable }

    fileprivate mutating func add(_ state: TextState) { counts[state.ordinal] += 1 }
  }

  private let bundle: SettingsBundle
  /// For texts of pages that each language has a file of its own for: the text in the same place of each file.
  private var counterparts: [TextID: [TextID?]] = [:]
  private let languageCount: Int
  /// Every text's state in every language, side by side in memory, since counting goes over them many times.
  private var states: [TextState] = []
  /// For each page, the distinct texts of the files that the development language shows.
  package private(set) var textsByPage: [[TextID]] = []
  package private(set) var texts: [TextID] = []
  package private(set) var totals: [Counts] = []

  package init(_ bundle: SettingsBundle) {
    (self.bundle, languageCount) = (bundle, bundle.languages.count)
    for page in bundle.pages {
      for file in page.variants[0] where bundle.files[file].variant.folder != nil { matchCounterparts(in: file) }
    }
    textsByPage = bundle.pages.map { page in
      page.variants[0].flatMap { bundle.files[$0].textUses.map(\.use.id) }.distinct()
    }
    texts = zip(bundle.pages, textsByPage).filter { !$0.0.isLicense }.flatMap(\.1).distinct()
    states = bundle.texts.indices.flatMap { text in (0..<languageCount).map { resolution(of: text, in: $0).state } }
    totals = bundle.languages.indices.map { counts(of: texts, in: $0) }
  }

  private mutating func matchCounterparts(in file: FileID) {
    let page = bundle.pages[bundle.files[file].page]
    guard let tab = page.variants[0].firstIndex(of: file) else { return }
    for (row, use) in bundle.files[file].textUses {
      counterparts[use.id] = bundle.languages.indices.map { language in
        let other = page.variants[language][tab]
        guard other != file else { return use.id }
        guard let row else { return bundle.files[other].title?.id }
        let place = bundle.counterpart(of: RowPlace(file: file, row: row), in: language)
        return place.file == other ? bundle[place].allTexts.first { $0.field == use.field }?.id : nil
      }
    }
  }

  /// What `language` shows in the place of a text, even where it has a page file of its own.
  package func resolution(of text: TextID, in language: LanguageID) -> Resolution {
    guard !counterparts.isEmpty, let others = counterparts[text], others[language] != text else {
      return bundle.texts[text].resolutions[language]
    }
    guard let other = others[language] else { return Resolution(shown: "", state: .missing) }
    var resolution = bundle.texts[other].resolutions[language]
    if resolution.state == .source || resolution.state == .unlocalized, resolution.shown.hasWords {
      resolution.state = resolution.shown == bundle.texts[text].resolutions[0].shown ? .same : .translated
    }
    return resolution
  }

  package func counts(of texts: [TextID], in language: LanguageID) -> Counts {
    var counts = Counts()
    for text in texts { counts.add(states[text * languageCount + language]) }
    return counts
  }

  /// The languages other than the development language, the least translated first.
  package var ranking: [LanguageID] {
    bundle.languages.indices.dropFirst().sorted(on: { language in
      totals[language].translatable == 0
        ? 1 : Double(totals[language][.translated]) / Double(totals[language].translatable)
    })
  }
}

extension TextState {
  private static let order = allCases
  fileprivate var ordinal: Int { Self.order.firstIndex(of: self) ?? 0 }
}
