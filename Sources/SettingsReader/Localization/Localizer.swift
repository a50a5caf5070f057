import Basics
import SettingsGraph

extension SettingsBundle {
  /// Gives every text its table, and resolves it in every language as the device does.
  mutating func localize(_ resources: LanguageFolders, untranslated: [String]) {
    let localizer = Localizer(tables: tables, resources: resources, untranslated: untranslated)
    var numbers: [Localizer.Request: TextID] = [:]
    var requests: [Localizer.Request] = []
    let contexts = files.map { localizer.context(of: $0, isLicense: pages[$0.page].isLicense) }
    func number(_ use: TextUse, file: FileID, table: String?) -> TextID {
      let request = localizer.request(for: use, in: contexts[file], rowTable: table)
      if let known = numbers[request] { return known }
      numbers[request] = requests.count
      requests.append(request)
      return requests.count - 1
    }
    for file in files.indices {
      if let title = files[file].title { files[file].title?.id = number(title, file: file, table: nil) }
    }
    updateRows { row, file in
      // Some forks of InAppSettingsKit name a row's table too, and keep it in another bundle.
      let table = row.string("strings") ?? row.string("BundleTable")
      for index in row.texts.indices { row.texts[index].id = number(row.texts[index], file: file, table: table) }
    }
    texts = requests.parallelMap(localizer.resolve)
  }
}

private struct Localizer: Sendable {
  struct Request: Hashable {
    let source: ExactString
    let table: String?
    /// The language folder of the page, which is then written in that language.
    let folder: String?
    /// Whether a text that no table has is as it should be.
    let mayLackEntry: Bool
  }

  struct Context {
    let file: PageFile
    let isLicense: Bool
    /// Under the Preferences rules, only the first to try.
    let table: String?
  }

  /// For one table name and language: the table that the device reads, and the language's own.
  private typealias Choice = (used: Int?, own: Int?)

  private let tables: [StringsTable]
  private let resources: LanguageFolders
  private let untranslated: [String]
  private let byName: [String: [Int]]
  private let choices: [String: [Choice]]
  private let sortedNames: [String]

  init(tables: [StringsTable], resources: LanguageFolders, untranslated: [String]) {
    (self.tables, self.resources, self.untranslated) = (tables, resources, untranslated)
    byName = Dictionary(grouping: tables.indices) { tables[$0].name }
    sortedNames = byName.keys.sorted()
    choices = byName.mapValues { files in
      let byFolder = Dictionary(files.map { (tables[$0].folder, $0) }) { first, _ in first }
      return resources.languages.indices.map { language in
        let own =
          resources.own[language].lazy.compactMap { byFolder[$0] }.first ?? (language == 0 ? byFolder[nil] : nil)
        return (resources.first(for: language) { byFolder[$0] }, own)
      }
    }
  }

  func context(of file: PageFile, isLicense: Bool) -> Context {
    let declared = file.properties["StringsTable"]?.text?.nonEmpty
    let own = [file.variant.pageName, file.variant.pageName.fileName].first { byName[$0] != nil }
    let table: String? =
      switch file.rules {
      case .settings: declared
      case .inapp: declared ?? own ?? "Root"
      case .preferences: own
      }
    return Context(file: file, isLicense: isLicense, table: table)
  }

  func request(for use: TextUse, in context: Context, rowTable: String?) -> Request {
    var (table, mayLackEntry) = (context.table, context.isLicense || use.role == .address)
    if context.file.rules == .preferences {
      let candidates = [rowTable, context.table, "Localizable"].compactMap { $0 }
      func hasText(_ name: String) -> Bool {
        byName[name]?.contains { tables[$0].index(of: use.source) != nil } == true
      }
      let found = rowTable ?? candidates.first(where: hasText) ?? sortedNames.first(where: hasText)
      table = found ?? candidates.first { byName[$0] != nil }
      mayLackEntry = mayLackEntry || found == nil
    } else if let rowTable {
      table = byName[rowTable] == nil ? nil : rowTable
    }
    return Request(
      source: ExactString(use.source), table: table, folder: context.file.variant.folder, mayLackEntry: mayLackEntry)
  }

  func resolve(_ request: Request) -> LocalizedText {
    let source = request.source.text
    guard let name = request.table else {
      let resolutions = resources.languages.map { _ in Resolution(shown: source, state: .unlocalized) }
      return LocalizedText(source: source, table: nil, resolutions: resolutions)
    }
    let choices = choices[name]
    var needsEntry: Bool { !request.mayLackEntry && source.hasWords && !untranslated.contains(where: source.matches) }
    var resolutions: [Resolution] = []
    resolutions.reserveCapacity(resources.languages.count)
    for language in resources.languages.indices {
      let (used, own) = choices?[language] ?? (nil, nil)
      let ownEntry = own.flatMap { table in tables[table].index(of: source).map { EntryPlace(table: table, entry: $0) }
      }
      let value = used.flatMap { table -> String? in
        let entry = table == own ? ownEntry.map { Int($0.entry) } : tables[table].index(of: source)
        return entry.flatMap { $0 < tables[table].file.readableCount ? tables[table].file.entries[$0].value : nil }
      }
      let state: TextState
      if ownEntry != nil {
        guard used == own, let value else {
          resolutions.append(
            Resolution(shown: value ?? source, state: .dropped, table: used.map(Int32.init), entry: ownEntry))
          continue
        }
        state = language > 0 && value.isIdentical(with: resolutions[0].shown) ? .same : .translated
      } else {
        let isWrittenIn = request.folder.map(resources.own[language].contains) == true || language == 0
        let isFine = (isWrittenIn && !source.isIdentifier) || !needsEntry
        state = isFine ? .source : used != nil && used != own ? .fallback : .missing
      }
      resolutions.append(Resolution(shown: value ?? source, state: state, table: used.map(Int32.init), entry: ownEntry))
    }
    return LocalizedText(source: source, table: name, resolutions: resolutions)
  }
}
