import Basics
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// What release notes say about translations that got worse.
extension ReleaseNotes {
  /// One line of the notes: a translation, or one text that got worse in the same way in many languages.
  package struct RegressionLine {
    /// It stands for the others too.
    package let first: TranslationRegression
    package let languages: Phrase
    /// Nil for several languages.
    package let old: String?
    package let new: String?
    package let consequence: Phrase?
  }

  private static let fewestLanguagesToGather = 4
  /// One damaged table loses hundreds, which would bury the other languages.
  private static let mostLinesOfOneLanguage = 25

  /// First what many languages share. Then each language's own, the gravest first. `rest` counts what is left out.
  package var listedRegressions: (lines: [RegressionLine], rest: Phrase?) {
    let gravestFirst = regressions.sorted(on: \.kind.rank)
    let byText = gravestFirst.grouped { regression in [regression.kind.rawValue, regression.table, regression.source] }
    func isGathered(_ alike: [TranslationRegression]) -> Bool {
      !options.listsTranslations && alike.count >= Self.fewestLanguagesToGather
    }
    let shared = byText.map(\.members).filter(isGathered)
    let singles = byText.map(\.members).filter { alike in !isGathered(alike) }.joined()
    let byLanguage = speaker.sorted(singles.grouped(by: \.language.tag).map(\.members)) { own in own[0].language.name }

    let mostLines = options.listsTranslations ? Int.max : Self.mostLinesOfOneLanguage
    let listed = shared.prefix(mostLines) + byLanguage.flatMap { own in own.prefix(mostLines).map { one in [one] } }
    let rest = (regressions.count - listed.joined().count).nonZero.map { count in
      Words.regression.rest(more: Words.text.andMore(count: count), option: .code("--translations"))
    }
    return (listed.map(line(for:)), rest)
  }

  /// What a language has lost with a whole table is together, since one repair brings it all back.
  package var regressionsByCause: [[TranslationRegression]] {
    let groups = regressions.grouped { regression -> [String?] in
      let ownKey = isLostWithItsTable(regression) ? nil : regression.source
      return [regression.language.tag, regression.table, ownKey]
    }
    return groups.map(\.members)
  }

  private func isLostWithItsTable(_ regression: TranslationRegression) -> Bool {
    guard let resolution = resolution(of: regression) else { return true }
    return resolution.state == .dropped || resolution.state == .fallback
  }

  /// For one translation, or for the same text in several languages.
  package func line(for alike: [TranslationRegression]) -> RegressionLine {
    let only = alike.only
    let mostNamed = 5
    let consequences = alike.map(consequence(of:)).distinct()
    return RegressionLine(
      first: alike[0],
      languages: names(of: alike.map(\.language)).listed(limit: mostNamed),
      old: only?.old,
      new: only?.new,
      consequence: consequences.only ?? nil)
  }

  /// "German, “Night Mode”: Lost. Before: “Nachtmodus”."
  package func sentence(for line: RegressionLine) -> Phrase {
    let subject = [line.languages, Phrase.appText(line.first.original.excerpt()).quoted].joined(as: .items)
    let verdict = Words.text.labeled(label: subject, text: line.first.kind.label).asSentence
    let sentences = [verdict] + Self.sides(old: line.old, new: line.new) + Array(ifPresent: line.consequence)
    return sentences.joined(as: .sentences)
  }

  /// With `--translations`: "German, “Night Mode” (Display). Before: “Nachtmodus”. Now: “Nacht”."
  package var sentencesAboutChangedTranslations: [Phrase] {
    guard options.listsTranslations else { return [] }
    return speaker.sorted(translationChanges, by: \.language.name).flatMap { changes in
      changes.items.map { item in
        let text = Phrase.appText(item.original.excerpt()).quoted.withDetail(place(ofText: item.text))
        let subject = [changes.language.name, text].joined(as: .items).asSentence
        return ([subject] + Self.sides(old: item.old, new: item.new)).joined(as: .sentences)
      }
    }
  }

  /// A sentence for each release that has the translation.
  private static func sides(old: String?, new: String?) -> [Phrase] {
    [(Words.notes.before, old), (Words.notes.now, new)].compactMap { label, words in
      words.map { words in Words.text.labeled(label: label, text: Phrase.appText(words).quoted).asSentence }
    }
  }

  /// For a translation that no longer reaches the device: why, or what shows in its place.
  package func consequence(of regression: TranslationRegression) -> Phrase? {
    guard regression.new == nil else { return nil }
    guard let resolution = resolution(of: regression) else { return Words.regression.languageGone }
    return resolution.state == .unlocalized ? Words.review.noTable : new.bundle.explanation(of: resolution)
  }

  /// The line to repair, or else the file, as the user's tools can open it.
  package func place(toRepair regression: TranslationRegression) -> Place {
    let bundle = new.bundle
    let location = bundle.location
    let resolution = resolution(of: regression)
    if case .damaged(let table) = resolution?.cause {
      let position = bundle.tables[table].file.fault?.position
      return location.displayed(location.place(of: bundle.tables[table].path, at: position))
    }
    if let resolution, let entry = resolution.entry {
      let path = bundle.tables[entry.table].path(ofEntry: regression.source)
      return location.displayed(location.place(of: path, at: bundle.entry(of: resolution)?.position))
    }
    if let table = resolution?.table, resolution?.state != .fallback {
      return location.displayed(location.place(of: bundle.tables[table].path))
    }
    // The language has no table any more, so the row that shows the text stands for it.
    guard let place = placesOfTexts[regression.text] else { return location.displayed(location.place(of: "")) }
    return location.displayed(place.row.map(bundle.place) ?? location.place(of: bundle.files[place.file].path))
  }

  /// "Playback › Video › Deinterlace", for a text of the new release.
  package func place(ofText text: TextID) -> Phrase? {
    guard let textPlace = placesOfTexts[text] else { return nil }
    guard let row = textPlace.row else {
      return new.bundle.titles(onWayTo: new.bundle.files[textPlace.file].page, in: new.language).joined(as: .path)
    }
    let title = new.bundle[row].title
    let belongsToTitledRow = title != nil && title?.id != text
    let steps = [place(of: row, on: new), belongsToTitledRow ? new.bundle.title(of: row, in: new.language) : nil]
    return steps.compacted().joined(as: .path)
  }

  /// Nil where the language is gone.
  private func resolution(of regression: TranslationRegression) -> Resolution? {
    let language = new.bundle.language(tagged: regression.language.tag)
    return language.map { language in new.bundle.texts[regression.text].resolutions[language] }
  }
}

extension TranslationRegression.Kind {
  package var label: Phrase {
    switch self {
    case .lost: Words.regression.lost
    case .reverted: Words.regression.reverted
    case .format: Words.regression.format
    case .longer: Words.regression.longer
    }
  }

  /// Its `kind` in CSV, and the title of its annotation.
  package var nameAmongChanges: String { "translation-" + rawValue }
}
