import Basics
import Phrasing
import PropertyLists
import SettingsGraph

extension AppInfo {
  /// For the terminal and for programs. Stored remarks know an app without a name by this one.
  package var displayName: String { name ?? "Settings" }

  package func title(in language: Language) -> Phrase {
    name(in: language).map(Phrase.appText) ?? Words.device.settings
  }

  /// "Tideline settings".
  package func headingOfHelp(in language: Language) -> Phrase {
    name(in: language).map(Phrase.appText).map(Words.help.heading) ?? Words.device.settings
  }
}

/// The words that stand for pages, rows and values in one language.
extension SettingsBundle {
  package func title(of page: PageID, in language: LanguageID) -> Phrase {
    if let title = words(of: heading(of: page, in: language), in: language)?.nonEmpty { return .appText(title) }
    guard !pages[page].isRoot else { return app.title(in: languages[language]) }
    let name = pages[page].files.firstResult { file in files[file].source.view } ?? pages[page].name.fileName
    // A bundle for users has no names.
    return name.isEmpty ? .ellipsis : .verbatim(name)
  }

  package func title(of row: RowID, in language: LanguageID) -> Phrase {
    let shownRow = counterpart(of: row, in: language)
    let title = words(of: caption(of: shownRow), in: language)?.nonEmpty
    return title.map(Phrase.appText) ?? self[shownRow].placeholderTitle
  }

  /// "Tideline › Charts".
  package func path(to page: PageID, in language: LanguageID) -> Phrase {
    titles(onWayTo: page, in: language).joined(as: .path)
  }

  /// From the first page to this one.
  package func titles(onWayTo page: PageID, in language: LanguageID) -> [Phrase] {
    let route = route(to: page)
    var titles = route.pages.map { step in title(of: step, in: language) }
    if route.isShortened { titles.insert(.ellipsis, at: 1) }
    return titles
  }

  /// What the control shows for a value: On, Off or a choice's title. Nil where it shows the value itself.
  package func label(of value: PlistValue?, in row: Row, language: LanguageID) -> Phrase? {
    guard let value, !row.storage.isConverted else { return nil }
    if let toggle = row.control.toggle { return toggle.label(for: value) }
    return titleOfChoice(value, in: row, language: language).map(Phrase.appText)
  }

  /// `value` is one that the row lists.
  package func titleOfChoice(_ value: PlistValue, in row: Row, language: LanguageID) -> String? {
    words(of: row.titleOfChoice(value), in: language)
  }
}

extension Row {
  package func titleOfChoice(_ value: PlistValue) -> TextUse? {
    choiceIndex(of: value).flatMap { index in text(.choice, ofChoice: index) }
  }
}

extension Phrase {
  /// Stands for the steps of a path that are left out.
  static var ellipsis: Phrase { .verbatim("…") }
}

extension SettingsBundle {
  /// The build configurations that have the bundle. Nil where all do.
  package var onlyConfigurationsInWords: Phrase? {
    build.onlyConfigurations.nonEmpty?.map(Phrase.name).listed(limit: 12)
  }
}
