import Basics
import PropertyLists
import SettingsAnalysis
import SettingsGraph

/// Plans `prefdoc import`. The bundle must have been read with the delivery's languages, and with assumed tables.
package struct Import {
  package struct Options {
    package var isForced = false
    /// Whether the user has named the language, rather than the delivery.
    package var isLanguageNamed = false
    package var fallsBackPerText = false
    /// The bundle's folder, as far up as that is known.
    package var bundlePath: String

    package init(bundlePath: String) {
      self.bundlePath = bundlePath
    }
  }

  /// What became of the units that were neither written nor refused.
  private struct Tally {
    var unchanged = 0
    /// The keys of entries that differ from what went out, and that came back untouched.
    var superseded: [String] = []
    var untranslated = 0
    var foreign = 0
    /// Translated, and for one of the bundle's tables, which has no such text.
    var unknown: [(name: String, place: Place)] = []
    var belongsToBundle = false
  }

  private let bundle: SettingsBundle
  private let options: Options
  private let tables: [BundleEntries.Table]
  /// By table name, the file that each language's translations go into, where it has one.
  private let ownFiles: [String: PerLanguage<TableID?>]
  private let filesWithoutTable: [String?: [PageFile]]
  private var plan = EditPlan()
  private var tally = Tally()

  /// Nil if nothing in the delivery belongs to the bundle.
  package static func plan(
    _ files: [LanguageID: [DeliveredFile]], into bundle: SettingsBundle, options: Options
  ) throws(Diagnostic) -> EditPlan? {
    var importer = Import(bundle: bundle, options: options)
    for (language, files) in files.sorted(on: \.key) {
      let unitsByTable = Dictionary(grouping: importer.match(files, in: language), by: \.entry.table)
      for table in importer.tables {
        try importer.take(unitsByTable[table.name] ?? [], into: table, in: language)
      }
    }
    importer.reportTally()
    return importer.tally.belongsToBundle ? importer.plan : nil
  }

  private init(bundle: SettingsBundle, options: Options) {
    self.bundle = bundle
    self.options = options
    tables = BundleEntries(bundle).tables
    filesWithoutTable = Dictionary(grouping: bundle.files, by: bundle.tableToName)
    let idsByName = Dictionary(grouping: bundle.tables.indices) { bundle.tables[$0].name }
    ownFiles = tables.keyed(by: \.name).mapValues { table in
      let byFolder = (idsByName[table.name] ?? []).keyed { bundle.tables[$0].languageFolder }
      return bundle.languages.mapIDs { language in
        guard language != .development else { return table.filesInUse[.development] }
        return bundle.languages[language].folder.flatMap { byFolder[$0] }
      }
    }
  }

  private mutating func match(_ files: [DeliveredFile], in language: LanguageID) -> [MatchedUnit] {
    let matching = FileMatching(files, tables: tables, bundlePath: options.bundlePath)
    // The first release kept the remarks on all apps in one store, and so in one file.
    let namesThisApp = files.contains { $0.app != nil && $0.app == bundle.app.name }
    var matched: [MatchedUnit] = []
    for (file, tables) in zip(files, matching.tablesOfFiles) {
      let isOtherApps = namesThisApp && file.app != nil && file.app != bundle.app.name
      guard !tables.isEmpty, !isOtherApps else {
        tally.foreign += file.units.count
        warnIfPartlyOurs(file)
        continue
      }
      // An export of the gaps has no units when there are none.
      if file.units.isEmpty, !file.original.isEmpty { tally.belongsToBundle = true }
      for unit in file.units { matched += unambiguous(match(unit, of: file, in: tables), in: language) }
    }
    return matched
  }

  /// A table under another name may be the app's own, or the bundle's with many keys that are gone.
  private mutating func warnIfPartlyOurs(_ file: DeliveredFile) {
    guard file.format == .strings else { return }
    let knownCount = file.units.count { unit in tables.contains { table in table.entry(withKeyOf: unit) != nil } }
    guard knownCount > 0 else { return }
    let names = tables.map(\.name.asTableFile).listed("or", limit: 4)
    plan.diagnostics.append(
      Diagnostic(
        """
        was skipped, because its name matches no .strings file in the bundle, although the bundle has \(knownCount) of \
        its \(counted(file.units.count, "string key"))
        """,
        severity: .warning, at: file.place, fix: "If it belongs to the bundle, rename it to \(names)."))
  }

  /// A unit that names no table is for each that has its text.
  private mutating func match(_ unit: DeliveredUnit, of file: DeliveredFile, in tables: [BundleEntries.Table])
    -> [MatchedUnit]
  {
    let byKey = tables.compactMap { $0.entry(withKeyOf: unit) }
    let candidates = byKey.nonEmpty ?? tables.compactMap { $0.entry(withSourceOf: unit) }
    let entries = candidates.filter { $0.isTranslated(by: unit) }.nonEmpty ?? candidates
    if !entries.isEmpty { tally.belongsToBundle = true }

    let place = Place(file.place.file, at: unit.position)
    if let comment = unit.comment, let entry = entries.first {
      let message = "reviewer’s comment on \(entry.original.quoted): \(comment.excerpt(500))"
      plan.diagnostics.append(Diagnostic(message, severity: .note, at: place))
    }
    // Platforms fill a table's gaps with the keys.
    let repeatsKey = file.isPlainTable && entries.contains { entry in entry.isOnlyKey(unit.target) }
    guard let target = unit.target, !repeatsKey else {
      tally.untranslated += 1
      return []
    }
    if entries.isEmpty { tally.unknown.append((unit.keys.first ?? unit.source ?? target, place)) }
    let foreignKey = byKey.isEmpty ? unit.keys.first { $0.isIdentifier && !$0.contains(where: \.isNumber) } : nil
    return entries.map { MatchedUnit(unit, target: target, for: $0, foreignKey: foreignKey, in: file) }
  }

  /// Tables that translate one text differently need to be told apart.
  private mutating func unambiguous(_ matches: [MatchedUnit], in language: LanguageID) -> [MatchedUnit] {
    guard matches.count > 1 else { return matches }
    let translations = matches.map { translation(of: $0.entry, in: language)?.afterTrip }
    if translations.contains(matches[0].target.afterTrip) {
      tally.unchanged += 1
      return []
    }
    guard translations.compacted().distinct().count > 1 else { return matches }
    let tables = matches.map(\.entry.table).listed()
    let message = """
      \(matches[0].entry.key.quoted) is refused: \(tables) translate it differently, and the imported file does not \
      say which it is for
      """
    plan.diagnostics.append(Diagnostic(message, at: matches[0].place))
    return []
  }

  /// What the language's own table has, whether or not the device reads it.
  private func translation(of entry: BundleEntries.Entry, in language: LanguageID) -> String? {
    guard let table = ownFiles[entry.table]?[language].map({ bundle.tables[$0] }) else { return nil }
    return table.index(of: entry.key).map { table.file.entries[$0].value }
  }

  private mutating func take(_ units: [MatchedUnit], into table: BundleEntries.Table, in language: LanguageID)
    throws(Diagnostic)
  {
    guard !units.isEmpty else { return }
    let own = ownFiles[table.name]?[language]
    let judge = UnitJudge(
      language: bundle.languages[language],
      hasTable: own != nil,
      guardsOriginals: language == .development && !options.isLanguageNamed,
      isForced: options.isForced,
      obstacle: bundle.obstacle(toEditing: own, named: table.name) ?? hiding(of: table, in: language))

    let standIns = own == nil ? standIns(for: table, in: language) : [:]
    var taken: [ExactString: String] = [:]
    var replacements: [FileEdit.Replacement] = []
    for (key, units) in units.grouped(by: { ExactString($0.entry.key) }) {
      let current = translation(of: units[0].entry, in: language)
      switch judge.verdict(on: units, current: current, inherited: standIns[key]) {
      case .unchanged: tally.unchanged += units.count
      case .superseded: tally.superseded.append(key.text)
      case .taken(let text):
        taken[key] = text
        if let current { replacements.append(FileEdit.Replacement(key: key.text, old: current, new: text)) }
      case .refused(let refusal): plan.diagnostics.append(refusal)
      }
    }
    guard !taken.isEmpty else { return }
    let translations = standIns.merging(taken) { _, translation in translation }
    var edit = try edit(of: own, with: translations, for: table, in: language)
    edit.replacements = replacements
    plan.edits.append(edit)
    remindOfPagesWithoutTable(table.name)
  }

  private func hiding(of table: BundleEntries.Table, in language: LanguageID) -> String? {
    guard language != .development, let used = table.filesInUse[language], bundle.tables[used].languageFolder == nil
    else { return nil }
    return "\(bundle.tables[used].path) in the bundle’s root overrides the file in every .lproj folder"
  }

  private func edit(
    of own: TableID?, with translations: [ExactString: String], for table: BundleEntries.Table, in language: LanguageID
  ) throws(Diagnostic) -> FileEdit {
    let entries = own.map { bundle.tables[$0].file.entries } ?? []
    let writesComments = entries.isEmpty || entries.contains { $0.comment != nil }
    let assignments = table.entries.compactMap { entry -> TableChanges.Assignment? in
      guard let value = translations[ExactString(entry.key)] else { return nil }
      return TableChanges.Assignment(key: entry.key, value: value, comment: writesComments ? entry.comment : nil)
    }
    guard let own else { return try bundle.edit(making: table.name, in: language, with: assignments) }
    return try bundle.edit(of: own, by: TableChanges(assignments: assignments))
  }

  /// A device reads one table, so a new one must repeat what the language shows now wherever that is not the key.
  private func standIns(for table: BundleEntries.Table, in language: LanguageID) -> [ExactString: String] {
    guard !options.fallsBackPerText, let used = table.filesInUse[language] else { return [:] }
    let entries = bundle.tables[used].entriesInEffect.filter { !$0.value.isIdentical(with: $0.key) }
    return entries.keyed { ExactString($0.key) }.mapValues(\.value)
  }

  private mutating func remindOfPagesWithoutTable(_ name: String) {
    for file in filesWithoutTable[name] ?? [] {
      let reminder = Diagnostic(
        "the page has no StringsTable, so its translations do not show yet", severity: .warning,
        at: bundle.displayedPlace(of: file.path), fix: "Run prefdoc sync to add it.")
      if !plan.diagnostics.contains(reminder) { plan.diagnostics.append(reminder) }
    }
  }

  private mutating func reportTally() {
    if let first = tally.unknown.first {
      let names = tally.unknown.map(\.name.quoted).distinct().listed(limit: 5)
      plan.diagnostics.append(.warning("the bundle does not use \(names)", at: first.place))
    }
    let counts = [
      (tally.untranslated, "with no new translation"),
      (tally.foreign, "meant for other .strings files in the project"),
      (tally.unknown.count, "that the bundle does not use"),
    ]
    let skipped = counts.compactMap { count, reason in count.nonZero.map { "\(counted($0, "string")) \(reason)" } }
    if tally.unchanged > 0 {
      plan.remarks.append(
        "\(counted(tally.unchanged, "translation is", plural: "translations are")) already up to date.")
    }
    if let keys = tally.superseded.distinct().nonEmpty {
      let names = keys.map(\.quoted).listed(limit: 8)
      plan.remarks.append(
        "Skipped strings that changed in the bundle after the export, and that the translator did not edit: \(names).")
    }
    if !skipped.isEmpty { plan.remarks.append("Skipped \(skipped.listed()).") }
  }
}
