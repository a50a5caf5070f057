import Basics
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// Plans `prefdoc sync`. The bundle must have been read with the tables that its pages are about to get.
package struct Sync {
  private let bundle: SettingsBundle
  private let places: [TextPlace]
  private var plan = EditPlan()
  private var changes: [TableID: TableChanges] = [:]

  /// `readPage` gives a plist's bytes, by its path in the bundle.
  package static func plan(
    for bundle: SettingsBundle, prunes: Bool, readPage: (String) throws(Diagnostic) -> Bytes
  ) throws(Diagnostic) -> EditPlan {
    var sync = Sync(bundle: bundle, places: bundle.textPlaces)
    try sync.nameTables(readPage: readPage)
    try sync.enterTexts()
    sync.reportPagesOutOfReach()
    if prunes { sync.prune() }
    for (table, changes) in sync.changes.sorted(on: \.key) where !changes.isEmpty {
      sync.plan.edits.append(try bundle.edit(of: table, by: changes))
    }
    return sync.plan
  }

  private init(bundle: SettingsBundle, places: [TextPlace]) {
    self.bundle = bundle
    self.places = places
  }

  private mutating func nameTables(readPage: (String) throws(Diagnostic) -> Bytes) throws(Diagnostic) {
    for file in bundle.files {
      guard let name = bundle.tableToName(in: file) else { continue }
      let displayed = bundle.displayedPlace(of: file.path).file
      let page = StringsFile(parsing: try readPage(file.path), file: displayed)
      let changes = TableChanges(assignments: [TableChanges.Assignment(key: "StringsTable", value: name)])
      let result = try page.edited(by: changes, name: displayed)
      plan.edits.append(
        FileEdit(path: file.path, oldBytes: page.bytes, result: result, summary: .namesTable(name)))

      guard let tags = tagsOfLanguages(translating: file).nonEmpty else { continue }
      plan.remarks.append(
        "With StringsTable set, \(displayed) shows its existing translations in \(tags.listed(limit: 8)).")
    }
  }

  /// Of the languages that have other words for any of the file's texts.
  private func tagsOfLanguages(translating file: PageFile) -> [String] {
    let texts = file.textUses.map { bundle[$0.use] }
    let languages = bundle.languages.indices.filter { language in
      texts.contains { text in
        guard let translation = text.resolutions[language].translation else { return false }
        return translation != text.source
      }
    }
    return languages.map { bundle.languages[$0].tag }
  }

  private mutating func enterTexts() throws(Diagnostic) {
    let lacking = places.filter { bundle.lacksSourceEntry(for: bundle[$0.use]) && isShown($0) }
    for (name, places) in lacking.grouped(by: { bundle[$0.use].table ?? "" }) {
      let byText = places.grouped { ExactString($0.use.source) }.map(\.members)
      for places in byText where bundle[places[0].use].isKey { reportIdentifier(at: places[0]) }
      let assignments = byText.filter { !bundle[$0[0].use].isKey }.map { places in
        let source = places[0].use.source
        return TableChanges.Assignment(key: source, value: source, comment: bundle.whereabouts(of: places))
      }
      guard !assignments.isEmpty else { continue }

      let table = bundle[places[0].use].resolutions[.development].table
      if let obstacle = bundle.obstacle(toEditing: table, named: name) {
        let message = "\(counted(assignments.count, "string")) cannot be added, because \(obstacle)"
        plan.diagnostics.append(Diagnostic(message, at: displayedPlace(of: places[0])))
      } else if let table {
        changes[table, default: TableChanges()].assignments += assignments
      } else {
        plan.edits.append(try bundle.edit(making: name, in: .development, with: assignments))
      }
    }
  }

  private func isShown(_ place: TextPlace) -> Bool {
    // A page of the bundle beside this one is synced there.
    bundle.shows(place.file, in: .development) && !bundle.files[place.file].path.hasPrefix("../")
  }

  private mutating func reportIdentifier(at place: TextPlace) {
    let message = "\(place.use.source.quoted) looks like a string key, so prefdoc does not know its text"
    let fix = "Add it to \((bundle[place.use].table ?? "").asTableFile) yourself."
    plan.diagnostics.append(Diagnostic(message, severity: .warning, at: displayedPlace(of: place), fix: fix))
  }

  /// Pages that could have a table, but are in a format that is not edited.
  private mutating func reportPagesOutOfReach() {
    for file in bundle.files where file.lookupRules == .settings && !file.source.isEditable {
      let hasWordsOutOfReach = file.textUses.contains { bundle[$0.use].table == nil && bundle[$0.use].isTranslatable }
      guard hasWordsOutOfReach, file.variant.languageFolder == nil else { continue }
      let message = "the page has no StringsTable, and prefdoc can add one only to an XML plist"
      let fix = "Add StringsTable yourself."
      plan.diagnostics.append(
        Diagnostic(message, severity: .warning, at: bundle.displayedPlace(of: file.path), fix: fix))
    }
  }

  private mutating func prune() {
    let pruning = Pruning(bundle)
    plan.diagnostics += pruning.diagnostics
    plan.remarks += pruning.remarks
    for (table, removals) in pruning.removals { changes[table, default: TableChanges()].removals = removals }
  }

  private func displayedPlace(of place: TextPlace) -> Place {
    bundle.displayedPlace(of: bundle.files[place.file].path, at: place.use.position)
  }
}
