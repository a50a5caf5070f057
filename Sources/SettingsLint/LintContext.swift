import Basics
import PropertyLists
import SettingsAnalysis
import SettingsGraph

/// The bundle, and the ways in which rules go through it.
struct LintContext: Sendable {
  let bundle: SettingsBundle
  let devices: [Device]
  /// Every row, nested ones included.
  let rows: [LintedRow]
  /// The settings that more than one row stores.
  let repeatedKeys: [KeyEntry]
  let tableUsage: TableUsage

  private let firstUses: [FirstUse]
  /// Each text's index in `firstUses`.
  private let ranks: [TextID: Int]
  /// By a table's path, whether each of its entries is a text's own.
  private let usedEntries: [String: [Bool]]
  private let checks: TranslationChecks

  private struct FirstUse {
    let file: FileID
    let rowIndex: Int?
    let use: TextUse
  }

  /// Rules that compare every row of a key with every other stop after this many.
  static let mostRowsCompared = 200

  init(_ bundle: SettingsBundle, devices: [Device], checks: TranslationChecks) {
    self.checks = checks
    self.bundle = bundle
    self.devices = devices
    rows = bundle.allRows.flatMap { id in
      [LintedRow(id, in: bundle)] + bundle[id].nestedRows.map { LintedRow(id, nested: $0, in: bundle) }
    }
    repeatedKeys = bundle.settingIndex.filter { entry in entry.rows.count > 1 && entry.id.property == nil }
    tableUsage = TableUsage(bundle)
    usedEntries = Self.usedEntries(in: bundle)
    let uses = bundle.pages.flatMap(\.files).flatMap { file in
      bundle.files[file].shippedTextUses.map { FirstUse(file: file, rowIndex: $0.rowIndex, use: $0.use) }
    }
    let firstUses = bundle.oneForEachEntry(of: uses.distinct(by: \.use.id), text: \.use.id)
    self.firstUses = firstUses
    ranks = firstUses.indices.keyed { firstUses[$0].use.id }
  }

  private static func usedEntries(in bundle: SettingsBundle) -> [String: [Bool]] {
    var areUsed = bundle.tables.mapValues { table in [Bool](repeating: false, count: table.file.entries.count) }
    for text in bundle.texts {
      for language in text.resolutions.indices {
        if let entry = text.resolutions[language].entry { areUsed[entry.table][entry.index] = true }
      }
    }
    return Dictionary(zip(bundle.tables.map(\.path), areUsed)) { first, _ in first }
  }

  /// Those that are written in a bundle. Code that makes rows is not bound by what Settings can show.
  var rowsOfBundle: [LintedRow] { rows.filter { linted in !linted.file.isMadeByCode } }

  func row(_ id: RowID) -> LintedRow {
    LintedRow(id, in: bundle)
  }

  /// The entries of a table that no page may need.
  func unusedEntries(of table: StringsTable) -> [StringsFile.Entry] {
    guard !table.isOfApp else { return [] }
    // Most entries are a text's own, which shows without hashing their keys.
    let areUsed = usedEntries[table.path] ?? []
    let others = table.file.entries.indices.filter { index in areUsed[safe: index] != true }
    return others.map { index in table.file.entries[index] }.filter { entry in
      !tableUsage.mayBeShown(entry.key, in: table)
    }
  }

  /// Each distinct text in each language that has it in one of `states`.
  func texts(in states: TextState..., where isRelevant: (LocalizedText) -> Bool = { _ in true }) -> [LintedText] {
    let languages = bundle.realLanguages
    var found: [LintedText] = []
    for first in firstUses {
      guard isRelevant(bundle[first.use]) else { continue }
      let resolutions = bundle[first.use].resolutions
      for language in languages where states.contains(resolutions[language].state) {
        guard isJudged(resolutions[language], in: first.file, language: language) else { continue }
        found.append(text(at: first, in: language))
      }
    }
    return found
  }

  /// A finding for each slip that `describe` has words for, in the order of the texts.
  func findings(aboutSlips describe: (TranslationSlip) -> String?) -> [Diagnostic] {
    var found: [(rank: Int, finding: Diagnostic)] = []
    for language in bundle.languages.indices {
      for (id, slips) in checks.slips(in: language) {
        guard let words = slips.firstResult(of: describe), let rank = ranks[id] else { continue }
        let linted = text(at: firstUses[rank], in: language)
        guard isJudged(linted.resolution, in: firstUses[rank].file, language: language) else { continue }
        let finding = linted.finding("the translation of \(linted.text.source.quoted) \(words)")
        // Each translator's slip is their own, but a text that nobody has translated yet is one.
        found.append((rank, slips == [.copied] ? finding.caused(by: linted.cause) : finding))
      }
    }
    return found.sorted(on: \.rank).map(\.finding)
  }

  private func text(at first: FirstUse, in language: LanguageID) -> LintedText {
    let file = bundle.files[first.file]
    let path = first.rowIndex.map { index in file.path(of: file.rows[index]) } ?? file.path
    let place = bundle.location.place(of: path, at: first.use.position, rowIndex: first.rowIndex)
    return LintedText(bundle: bundle, text: bundle[first.use], languageID: language, firstUse: place)
  }

  /// Where a language has its own file, a text is judged there. Only one that the file lacks is judged in the original.
  private func isJudged(_ resolution: Resolution, in file: FileID, language: LanguageID) -> Bool {
    guard resolution.isAbsentFromPage else { return bundle.shows(file, in: language) }
    return !bundle.pages[bundle.files[file].page].isLicense
  }

  /// A finding about a file or folder, which is given from the bundle's folder.
  func finding(_ message: String, in path: String, at position: SourcePosition? = nil, about subject: String? = nil)
    -> Diagnostic
  {
    Diagnostic(message, at: bundle.location.place(of: path, at: position), subject: Array(ifPresent: subject))
  }

  /// The tables' faults of one kind, each with the count of entries that the device loses.
  func tableFaults(_ kind: Diagnostic.Kind) -> [Diagnostic] {
    bundle.tables.compactMap { table in
      guard var fault = table.file.fault, fault.kind == kind else { return nil }
      let lostCount = table.file.entries.count - table.file.readableCount
      if lostCount > 0 { fault.message += "; the device loses \(counted(lostCount, "entry", plural: "entries"))" }
      return fault
    }
  }
}

extension PageFile {
  /// Without the placeholders that the build replaces.
  fileprivate var shippedTextUses: [(rowIndex: Int?, use: TextUse)] {
    textUses.filter { rowIndex, use in
      guard let rowIndex, let keys = rows[rowIndex].source.keysSetByBuild.nonEmpty else { return true }
      return !keys.contains(use.rowKey)
    }
  }
}
