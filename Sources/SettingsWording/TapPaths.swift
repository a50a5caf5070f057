import Basics
import Phrasing
import SettingsGraph

/// What a tester taps to get to a page or a row, and what tells two with one title apart.
package struct TapPaths: Sendable {
  private let bundle: SettingsBundle
  /// The header above each row whose title also stands in another section of its page.
  private let tellingHeaders: [RowID: TextUse]
  private var qualifiers: [PageID: Qualifier] = [:]

  /// What can tell pages apart, from the easiest to read.
  private enum Qualifier: CaseIterable { case opener, section, parent, parentAndSection, path }

  package init(_ bundle: SettingsBundle) {
    self.bundle = bundle
    tellingHeaders = Dictionary(bundle.files.indices.flatMap(bundle.headersOfNamesakes)) { first, _ in first }

    let byTitle = bundle.pages.indices.grouped { page in bundle.title(of: page, in: .development).english }
    for (title, namesakes) in byTitle where namesakes.count > 1 {
      // The first page needs no more than its title.
      let pages = namesakes.filter { !bundle.pages[$0].isRoot }
      for qualifier in Qualifier.allCases {
        let candidates = Dictionary(grouping: pages) { page in
          words(for: qualifier, of: page, in: .development)?.english
        }
        for (words, owners) in candidates where words != nil && words != title {
          if let page = owners.only, qualifiers[page] == nil { qualifiers[page] = qualifier }
        }
      }
    }
  }

  /// "Settings › Apps › Tideline › Charts".
  package func path(to id: FileID, in language: LanguageID) -> Phrase {
    let file = bundle.files[id]
    let route = bundle.route(to: file.page)
    var steps = route.pages.dropFirst().map { label(thatOpens: $0, in: language) }
    if route.isShortened { steps.insert(.ellipsis, at: 0) }
    // Only code knows the way to a page that no row opens.
    if let top = route.pages.first, !bundle.pages[top].isRoot {
      steps = [.ellipsis, bundle.title(of: top, in: language)] + steps
    }
    return (start(of: file, in: language) + steps).joined(as: .path)
  }

  /// The row's title, after its section's where the title alone is ambiguous.
  package func label(of row: RowID, in language: LanguageID) -> Phrase {
    let title = bundle.title(of: row, in: language)
    guard let header = bundle.words(of: tellingHeaders[row], in: language) else { return title }
    return [.appText(header), title].joined(as: .path)
  }

  /// "Colors", or "Colors (Night)" where another page has that title.
  package func distinctTitle(of page: PageID, in language: LanguageID) -> Phrase {
    bundle.title(of: page, in: language).withDetail(qualifier(of: page, in: language))
  }

  package func hasNamesake(_ page: PageID) -> Bool {
    qualifiers[page] != nil
  }

  /// What tells a page from others with its title. Nil where there are none.
  package func qualifier(of page: PageID, in language: LanguageID) -> Phrase? {
    qualifiers[page].flatMap { words(for: $0, of: page, in: language) }
  }

  private func start(of file: PageFile, in language: LanguageID) -> [Phrase] {
    let name = bundle.app.name(in: bundle.languages[language]).map(Phrase.appText)
    if file.isMadeByCode {
      // Where in the app its first screen opens is not known, but that has a title to look for.
      let top = bundle.route(to: file.page).pages[0]
      let heading = bundle.words(of: bundle.heading(of: top, in: language), in: language)
      return [name ?? Words.path.unnamedApp, heading.map(Phrase.appText)].compacted()
    }
    if file.isShownInApp { return [name.map(Words.path.inApp) ?? Words.variant.inApp] }
    guard file.belongsToApp else { return [Words.device.settings, name ?? Words.path.unnamedTweak] }
    let onWatch = [Words.device.watchApp, Words.device.myWatch]
    let listOfApps = bundle.app.isOnWatch ? onWatch : [Words.device.settings, Words.device.apps]
    return listOfApps + [name ?? Words.path.unnamedApp]
  }

  /// A page's own heading may differ from the label that opens it.
  private func label(thatOpens page: PageID, in language: LanguageID) -> Phrase {
    guard let opener = bundle.pages[page].openingRow, bundle[opener].link?.page == page, bundle[opener].title != nil
    else { return bundle.title(of: page, in: language) }
    return label(of: opener, in: language)
  }

  private func words(for qualifier: Qualifier, of page: PageID, in language: LanguageID) -> Phrase? {
    var parent: Phrase? { bundle.parent(of: page).map { bundle.title(of: $0, in: language) } }
    var section: Phrase? {
      bundle.pages[page].openingRow.flatMap { bundle.words(of: tellingHeaders[$0], in: language) }.map(Phrase.appText)
    }
    return switch qualifier {
    case .opener: bundle.pages[page].openingRow.map { bundle.title(of: $0, in: language) }
    case .parent: parent
    case .section: section
    case .parentAndSection: parent.flatMap { parent in section.map { section in [parent, section].joined(as: .path) } }
    case .path: bundle.pages[page].name.nonEmpty.map(Phrase.name)
    }
  }
}

extension SettingsBundle {
  fileprivate func headersOfNamesakes(in id: FileID) -> [(RowID, TextUse)] {
    let file = files[id]
    var titled: [(row: RowID, title: String, header: TextUse?)] = []
    for section in file.sections {
      let first = file.rows[section.lowerBound]
      let header = first.cell.opensSection ? first.title : nil
      for row in file.rows[section] where !row.cell.opensSection {
        guard let title = row.title else { continue }
        titled.append((RowID(file: id, index: row.index), self[title].original, header))
      }
    }
    let ambiguous = titled.grouped(by: \.title).map(\.members).filter { namesakes in
      namesakes.contains { $0.header?.id != namesakes[0].header?.id }
    }
    return ambiguous.joined().compactMap { entry in entry.header.map { (entry.row, $0) } }
  }
}
