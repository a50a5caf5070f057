import Basics
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// What release notes say about translations that got worse.
extension ReleaseNotes {
  /// Those of one language, as far as the notes list them.
  package struct ListedRegressions {
    package let language: Language
    package let listed: [TranslationRegression]
    /// Nil if all are listed.
    package let rest: Phrase?
  }

  /// One damaged table loses hundreds, which would bury the other languages.
  private static let mostRegressionsOfOneLanguage = 25

  /// By the languages' names, and the gravest first.
  package var listedRegressions: [ListedRegressions] {
    let byLanguage = regressions.grouped(by: \.language.tag).map(\.members)
    let lists = byLanguage.map { all in
      let gravestFirst = all.sorted { regression in
        TranslationRegression.Kind.allCases.firstIndex(of: regression.kind) ?? 0
      }
      let listed =
        options.listsTranslations ? gravestFirst : Array(gravestFirst.prefix(Self.mostRegressionsOfOneLanguage))
      let rest = (all.count - listed.count).nonZero.map { count in
        Words.regression.rest(more: Words.text.andMore(count: count), option: .code("--translations"))
      }
      return ListedRegressions(language: all[0].language, listed: listed, rest: rest)
    }
    return speaker.sorted(lists, by: \.language.name)
  }

  /// "German, “Night Mode”: Lost. Before: “Nachtmodus”."
  package func sentence(about regression: TranslationRegression) -> Phrase {
    let subject = [regression.language.name, Phrase.appText(regression.original.excerpt()).quoted].joined(as: .items)
    func side(_ label: Phrase, _ words: String?) -> Phrase? {
      words.map { words in Words.text.labeled(label: label, text: Phrase.appText(words).quoted).asSentence }
    }
    let sentences = [
      Words.text.labeled(label: subject, text: regression.kind.label).asSentence,
      side(Words.notes.before, regression.old),
      side(Words.notes.now, regression.new),
      consequence(of: regression),
    ]
    return sentences.compacted().joined(as: .sentences)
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
