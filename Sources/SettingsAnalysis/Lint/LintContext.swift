import Basics
import PropertyLists
import SettingsGraph

/// The bundle, and the ways in which rules go through it.
struct LintContext: Sendable {
  final class RowInFile: Sendable {
    let row: Row
    let place: RowPlace
    let path: String
    let dialect: Dialect
    let isNested: Bool

    init(row: Row, place: RowPlace, path: String, dialect: Dialect, isNested: Bool) {
      (self.row, self.place, self.path, self.dialect, self.isNested) = (row, place, path, dialect, isNested)
    }

    /// The row as a message names it.
    var name: String { (row.key ?? row.title?.source).map(\.quoted) ?? "row \(row.index)" }

    /// A fault at the value of `key`, or at the row.
    func fault(_ message: String, at key: String? = nil) -> Fault {
      Fault(file: path, position: key.map(row.position) ?? row.position, message: message, row: place)
    }

    /// The key's spelling in this row's dialect.
    func spelling(_ settings: String, _ preferences: String) -> String { dialect == .settings ? settings : preferences }
  }

  /// A text that a language shows.
  struct TextInLanguage {
    let text: LocalizedText
    let language: Language
    let resolution: Resolution
    let firstUse: (file: FileID, row: Int?, use: TextUse)
  }

  let bundle: SettingsBundle
  let devices: [Device]
  let keys: [KeyEntry]
  /// The source texts that pages look up, by table name.
  let sources: [String?: Set<ExactString>]
  private let rows: [RowInFile]
  private let uses: [(file: FileID, row: Int?, use: TextUse)]

  init(_ bundle: SettingsBundle, devices: [Device]) {
    (self.bundle, self.devices, keys) = (bundle, devices, bundle.keyIndex)
    sources = Dictionary(grouping: bundle.texts, by: \.table).mapValues { Set($0.map { ExactString($0.source) }) }
    rows = bundle.allRows.flatMap { place in
      let (row, file) = (bundle[place], bundle.files[place.file])
      return ([row] + row.nested).enumerated().map {
        RowInFile(row: $1, place: place, path: file.path, dialect: file.dialect, isNested: $0 > 0)
      }
    }
    uses = bundle.pages.flatMap(\.files).flatMap { file in bundle.files[file].textUses.map { (file, $0.row, $0.use) } }
      .distinct(by: \.use.id)
  }

  func eachRow(_ check: (RowInFile) -> Fault?) -> [Fault] { rows.compactMap(check) }

  func allInEachRow(_ check: (RowInFile) -> [Fault]) -> [Fault] { rows.flatMap(check) }

  func isShown(_ key: String, in table: String) -> Bool { sources[table]?.contains(ExactString(key)) == true }

  func row(at place: RowPlace) -> RowInFile {
    let file = bundle.files[place.file]
    return RowInFile(row: bundle[place], place: place, path: file.path, dialect: file.dialect, isNested: false)
  }

  /// Each distinct text, in each language that shows its file and has it in one of `states`.
  func eachText(in states: TextState..., check: (TextInLanguage) -> Fault?) -> [Fault] {
    eachText(where: { _ in true }, in: states, check: check)
  }

  func eachText(where isRelevant: (LocalizedText) -> Bool, in states: [TextState], check: (TextInLanguage) -> Fault?)
    -> [Fault]
  {
    var faults: [Fault] = []
    for use in uses {
      let text = bundle.texts[use.use.id]
      guard isRelevant(text) else { continue }
      for language in bundle.languages.indices where states.contains(text.resolutions[language].state) {
        guard !bundle.languages[language].isPseudo,
          bundle.pages[bundle.files[use.file].page].variants[language].contains(use.file),
          let fault = check(
            TextInLanguage(
              text: text, language: bundle.languages[language], resolution: text.resolutions[language], firstUse: use))
        else { continue }
        faults.append(fault)
      }
    }
    return faults
  }

  /// A fault at the text's entry, else in the table that lacks it, else where the page uses it.
  func fault(_ message: String, about item: TextInLanguage) -> Fault {
    let row = item.firstUse.row.map { RowPlace(file: item.firstUse.file, row: $0) }
    guard let table = item.resolution.entry?.table ?? item.resolution.table else {
      return Fault(
        file: bundle.files[item.firstUse.file].path, position: item.firstUse.use.position, message: message, row: row)
    }
    return Fault(
      file: bundle.tables[Int(table)].path, position: item.resolution.entry.flatMap { bundle[$0].position },
      message: message, row: row)
  }

  /// The tables with a fault of one kind, each with the count of entries that the device loses.
  func tableFaults(_ kind: Diagnostic.Kind) -> [Fault] {
    bundle.tables.compactMap { table in
      guard let fault = table.file.fault, fault.kind == kind else { return nil }
      let lost = table.file.entries.count - table.file.readableCount
      let loss = lost > 0 ? "; the device loses \(counted(lost, "entry", plural: "entries"))" : ""
      return Fault(file: table.path, position: fault.position, message: fault.message + loss)
    }
  }

  func fileFaults(where matches: (Diagnostic.Kind) -> Bool) -> [Fault] {
    bundle.failures.filter { matches($0.error.kind) }.map {
      Fault(file: $0.path, position: $0.error.position, message: $0.error.message)
    }
  }
}

/// " (did you mean X?)", or nothing.
func suggestion(for name: String, among candidates: some Sequence<String>) -> String {
  nearestName(to: name, among: candidates).map { " (did you mean \($0)?)" } ?? ""
}
