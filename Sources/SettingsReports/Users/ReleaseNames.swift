import Basics
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// Names the rows of one release.
struct ReleaseNames {
  let bundle: SettingsBundle
  let languages: PerLanguage<Language>

  func title(of row: RowID) -> Phrase {
    inOwnLanguage { language in bundle.publicTitle(of: row, in: language) }
  }

  func words(of text: TextUse) -> Phrase {
    inOwnLanguage { language in bundle.titleInSentence(text, in: language) }
  }

  /// "Steam (Settings › Baking)".
  func titleAndPlace(of row: RowID) -> Phrase {
    title(of: row).withDetail(place(of: row))
  }

  /// A tap path without the list of apps, since release notes have one on each line.
  func place(of row: RowID) -> Phrase {
    (start(of: bundle.files[row.file]) + headings(above: row).map(words)).joined(as: .path)
  }

  /// "Settings › Kiln" in the Settings app, and "Kiln › Settings" in the app's own.
  private func start(of file: PageFile) -> [Phrase] {
    let appName = bundle.app.name.map { _ in
      inOwnLanguage { language in bundle.app.title(in: bundle.languages[language]) }
    }
    guard file.isShownInApp else {
      return [bundle.app.isOnWatch ? Words.device.watchApp : Words.device.settings, appName].compacted()
    }
    let firstPage = bundle.route(to: file.page).pages[0]
    let heading = bundle.heading(of: firstPage, in: .development).flatMap { title in
      bundle.isInWords(title) ? words(of: title) : nil
    }
    // A first screen without a title is still where the app's settings are.
    return [appName, heading ?? Words.device.settings].compacted()
  }

  /// Rows of a page's other versions join those of the same section.
  func orderedByPlace(_ rows: [RowID]) -> [RowID] {
    let byPlace = rows.grouped { row in [bundle.page(of: row).slug, bundle.sectionTitle(above: row)?.source] }
    return byPlace.flatMap(\.members)
  }

  /// A page that holds one list often has that list's title, which would then be said twice.
  func nearestHeading(above row: RowID) -> Phrase? {
    let title = bundle.words(of: bundle.publicTitle(of: row), in: .development)
    return headings(above: row).last { heading in bundle[heading].original != title }.map(words)
  }

  /// The titles of the rows that one taps and that of the section, as far as they are in words.
  private func headings(above row: RowID) -> [TextUse] {
    let titles = bundle.route(to: bundle.pageID(of: row)).pages.dropFirst().compactMap { page in
      let ofOpener = bundle.pages[page].openingRow.flatMap { opener in bundle[opener].title }
      return [ofOpener, bundle.heading(of: page, in: .development)].compacted().first(where: bundle.isInWords)
    }
    return titles + Array(ifPresent: SettingHelp(row, in: bundle).sectionTitle)
  }

  private func inOwnLanguage(_ phrase: @escaping (LanguageID) -> Phrase) -> Phrase {
    .byLanguage { language in phrase(bundle.language(matching: languages[language])) }
  }
}
