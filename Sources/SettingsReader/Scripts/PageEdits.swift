import Basics
import BuildSystems
import PropertyLists
import SettingsGraph

/// What a project's scripts do to one bundle's pages and rows.
struct PageEdits: Sendable {
  private(set) var effectsOnFiles: [FileID: BuildEffect] = [:]
  private(set) var keysSetInRows: [RowID: Set<String>] = [:]
  /// Whether a script works on a page in a way that is not understood.
  private(set) var maySetAnyRow = false
  /// Whether a script puts tables into the bundle.
  private(set) var writesTables = false
  /// The files that scripts make, as patterns from the bundle's folder.
  private var writtenPatterns: Set<String> = []
  private var addsLicenses = false
  private var editsLeft = 2000

  private let files: PerFile<FileDraft>

  /// A script, and how much its word counts.
  private struct Source {
    let reading: ScriptReading
    /// One that the build may never run can explain an absent page or a version, and no more.
    let isOfBuild: Bool
  }

  init(of files: PerFile<FileDraft>, in project: HostProject?) {
    self.files = files
    guard let project, let scripts = project.scripts, let matcher = project.matcher else { return }
    let target = project.shippingTargets.first
    for reading in target.map(scripts.phases) ?? [] {
      add(reading.effects, of: Source(reading: reading, isOfBuild: true), matcher: matcher)
    }
    for script in scripts.looseScripts {
      let source = Source(reading: script.reading, isOfBuild: script.isRunByBuildTool)
      add(script.reading.effects, of: source, matcher: matcher)
    }
    for reading in scripts.phases(besideThoseOf: target) {
      // Another target's product has a bundle of its own.
      let inRepository = reading.effects.filter { effect in !effect.path.isInProducts }
      add(inRepository, of: Source(reading: reading, isOfBuild: false), matcher: matcher)
    }
  }

  /// Whether a script makes the page that a row names, and that the bundle lacks.
  func writesPage(named name: String) -> Bool {
    guard !name.isEmpty else { return false }
    let path = name.lowercased().droppingSuffix(".plist") + ".plist"
    let isOfLicenses = ["licen", "acknowledg", "credit", "thirdparty", "opensource"].contains(where: name.folded.has)
    return (addsLicenses && isOfLicenses) || writtenPatterns.contains(where: path.matches)
  }

  private mutating func add(_ effects: [ScriptEffect], of source: Source, matcher: BundleMatcher) {
    if source.isOfBuild, source.reading.isIncomplete {
      maySetAnyRow = true
      addsLicenses = true
    }
    for effect in effects.distinct() {
      guard editsLeft > 0, let pattern = matcher.pathInBundle(effect.path) else { continue }
      editsLeft -= 1
      switch effect {
      case .copy(let origin, _):
        copy(origin, to: pattern, by: source, matcher: matcher)
      case .set(let field, let rows, _):
        for file in pages(fitting: pattern) { set(field, of: rows, in: file, by: source) }
      case .replace(let text, _):
        for file in pages(fitting: pattern) { replace(text, in: file, by: source) }
      case .write:
        write(pattern, by: source)
      case .rewrite:
        for file in pages(fitting: pattern) { mark(file, as: .rewritten, by: source) }
      case .save:
        for file in pages(fitting: pattern) { save(file, by: source) }
      case .addLicenses:
        addsLicenses = true
      case .mention:
        if pattern.isEmpty { addsLicenses = true }
        if pattern.isPlistPath || (pattern.isEmpty && source.isOfBuild) { maySetAnyRow = true }
      case .remove:
        continue
      }
      // Whatever a script does to a page by its name, the page is there by then.
      if pattern.isPlistPath, !pattern.has("*") { writtenPatterns.insert(pattern) }
    }
  }

  private func pages(fitting pattern: String) -> [FileID] {
    guard pattern.isPlistPath else { return [] }
    return files.indices.filter { file in files[file].path.lowercased().matches(glob: pattern) }
  }

  // MARK: Whole pages

  private mutating func copy(_ origin: ScriptPath, to pattern: String, by source: Source, matcher: BundleMatcher) {
    let name = origin.pattern.fileName.lowercased()
    let isWholeBundle = origin.splitAtBundle.map { _, rest in rest.isEmpty || rest == "*" } ?? false
    guard !isWholeBundle else { return }
    // A folder may hold any page.
    let isFolder = name.pathExtension.isEmpty || name.ends(with: ".output")
    let written = pattern.isPlistPath || pattern.isTablePath ? pattern : pattern.appending(path: isFolder ? "*" : name)
    guard matcher.pathInBundle(origin) != written else { return }
    write(written, by: source)
  }

  private mutating func write(_ pattern: String, by source: Source) {
    writtenPatterns.insert(pattern)
    if pattern.isTablePath || pattern.has(".lproj") { writesTables = true }
    // A script that makes some page need not make those that are there.
    guard !pattern.hasPrefix("*") else { return }
    for file in pages(fitting: pattern) { mark(file, as: .written, by: source) }
  }

  /// Without its steps, the rows that it names tell what it is after.
  private mutating func save(_ file: FileID, by source: Source) {
    if source.reading.words.contains("DefaultValue"), !rows(.searched, in: file, by: source).isEmpty {
      return set("DefaultValue", of: .searched, in: file, by: source)
    }
    let hasSettings = files[file].rows.contains { row in row.store != nil }
    let isKeptByHand = hasSettings || ParsedPlist.isRoot(files[file].path)
    mark(file, as: isKeptByHand ? .rewritten : .written, by: source)
  }

  private mutating func mark(_ file: FileID, as effect: BuildEffect, by source: Source) {
    guard source.isOfBuild else {
      if files[file].rows.contains(where: \.control.isReadOnly) { maySetAnyRow = true }
      return
    }
    if effectsOnFiles[file] != .written { effectsOnFiles[file] = effect }
  }

  // MARK: Rows

  private mutating func set(_ field: String, of selection: ScriptEffect.Rows, in file: FileID, by source: Source) {
    // Once rows have come or gone, an index means another row than it does here.
    if case .index = selection, effectsOnFiles[file] != nil { return }
    let found = rows(selection, in: file, by: source)
    if found.isEmpty, selection == .searched { mark(file, as: .rewritten, by: source) }
    for row in found { set(field, in: row, of: file, by: source) }
  }

  private mutating func set(_ field: String, in row: RowDraft, of file: FileID, by source: Source) {
    guard source.isOfBuild || !row.control.takesInput else { return }
    keysSetInRows[RowID(file: file, index: row.index), default: []].insert(field)
  }

  private func rows(_ selection: ScriptEffect.Rows, in file: FileID, by source: Source) -> [RowDraft] {
    let rows = files[file].rows
    func named(by name: (RowDraft) -> String?) -> [RowDraft] {
      rows.filter { row in name(row).map(source.reading.words.contains) == true }
    }
    switch selection {
    case .index(let index): return Array(ifPresent: rows[safe: index])
    case .key(let key): return rows.filter { row in row.key == key }
    case .searched: return named(by: \.key).nonEmpty ?? named(by: \.title?.source)
    }
  }

  private mutating func replace(_ text: String?, in file: FileID, by source: Source) {
    guard let text else { return set("DefaultValue", of: .searched, in: file, by: source) }
    func keys(holdingTextAmong entries: [PlistDictionary.Entry]) -> [String] {
      entries.filter { entry in entry.value.texts.contains { $0.has(text) } }.map(\.key)
    }
    if !keys(holdingTextAmong: files[file].source.otherKeys).isEmpty { mark(file, as: .rewritten, by: source) }
    for row in files[file].rows {
      for key in keys(holdingTextAmong: row.properties.entries) {
        if ScriptEffect.definingFields.contains(key) {
          mark(file, as: .rewritten, by: source)
        } else {
          set(key, in: row, of: file, by: source)
        }
      }
    }
  }
}
