import Basics
import PropertyLists

/// The words that stand for pages, rows and values in one language.
extension SettingsBundle {
  /// The text that heads a page: its own title in a preference bundle, else that of the row that opens it.
  package func heading(of page: PageID, in language: LanguageID) -> TextUse? {
    if let own = pages[page].variants[language].first.flatMap({ files[$0].title }) { return own }
    guard let parent = pages[page].parent.map({ counterpart(of: $0, in: language) }) else { return nil }
    if let nested = self[parent].nested.first(where: { $0.link?.page == page }) {
      return nested.text(.childTitle) ?? nested.title
    }
    return self[parent].text(.childTitle) ?? self[parent].title
  }

  package func title(of page: PageID, in language: LanguageID) -> String {
    shown(heading(of: page, in: language), in: language)?.nonEmpty
      ?? (pages[page].isRoot ? app.name : pages[page].name.fileName)
  }

  /// The same row in the file that `language` shows, where languages have files of their own.
  package func counterpart(of place: RowPlace, in language: LanguageID) -> RowPlace {
    let file = files[place.file]
    guard file.variant.folder != nil,
      let other = pages[file.page].variants[language].first(where: { files[$0].variant.suffix == file.variant.suffix }),
      other != place.file
    else { return place }
    let (row, rows) = (self[place], files[other].rows)
    let match =
      rows.firstIndex { $0.anchor == row.anchor }
      ?? rows.firstIndex { candidate in
        candidate.index == row.index && candidate.cell == row.cell && candidate.key == row.key
          && !file.rows.contains { $0.anchor == candidate.anchor }
      }
    return match.map { RowPlace(file: other, row: $0) } ?? place
  }

  /// A row's title. One without takes that of the group or text just above it, as the eye does.
  package func titleUse(of place: RowPlace) -> TextUse? {
    let rows = files[place.file].rows
    if let own = rows[place.row].title ?? rows[place.row].text(.placeholder) { return own }
    return rows[safe: place.row - 1].flatMap { $0.cell == .group || $0.cell == .text ? $0.title : nil }
  }

  package func title(of place: RowPlace, in language: LanguageID) -> String {
    let place = counterpart(of: place, in: language)
    return shown(titleUse(of: place), in: language)?.nonEmpty ?? "Untitled \(self[place].cell.label)"
  }

  /// The pages from the top of the tree down to `page`. Of a long route, only the first and the last few.
  package func route(to page: PageID, limit: Int = 6) -> (pages: [PageID], isShortened: Bool) {
    var route = [page]
    while route.count < limit, let parent = pages[route[route.count - 1]].parent {
      route.append(files[parent.file].page)
    }
    let isShortened = pages[page].depth >= limit
    if isShortened { route[route.count - 1] = pages[...page].lastIndex { $0.depth == 0 } ?? 0 }
    return (route.reversed(), isShortened)
  }

  /// "Tideline › Charts".
  package func path(to page: PageID, in language: LanguageID) -> String {
    let route = route(to: page)
    var titles = route.pages.map { title(of: $0, in: language) }
    if route.isShortened { titles.insert("…", at: 1) }
    return titles.joined(separator: " › ")
  }

  /// What the control shows for a value: On, Off or a choice's title. Nil where it shows the value itself.
  package func label(of value: PlistValue?, in row: Row, language: LanguageID) -> String? {
    guard let value else { return nil }
    if row.cell == .toggle { return row.toggle.isOn(value) ? "On" : "Off" }
    return row.choiceIndex(of: value).flatMap { shown(row.text(.choice, item: $0), in: language) }
  }
}
