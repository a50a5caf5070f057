import Basics
import PropertyLists
import SettingsGraph

/// Edits to a bundle's tables, which `sync` and `import` both make.
extension SettingsBundle {
  /// A file of the bundle, as messages name it.
  func displayedPlace(of path: String, at position: SourcePosition? = nil) -> Place {
    Place(location.displayPath.appending(path: path), at: position)
  }

  func edit(of id: TableID, by changes: TableChanges) throws(Diagnostic) -> FileEdit {
    let table = tables[id]
    let addedCount = changes.settings.count { !table.has($0.key) }
    return FileEdit(
      path: table.path,
      oldBytes: table.file.bytes,
      result: try table.file.edited(by: changes, name: displayedPlace(of: table.path).file),
      summary: Self.summary(
        added: addedCount, changed: changes.settings.count - addedCount, removed: changes.removals.count))
  }

  func edit(making name: String, in language: LanguageID, with settings: [TableChanges.Setting]) throws(Diagnostic)
    -> FileEdit
  {
    let path = path(ofNewTable: name, in: language)
    let neighbor = model(forTableAt: path, named: name)
    return FileEdit(
      path: path,
      oldBytes: nil,
      result: try StringsFile.making(settings, like: neighbor?.file, name: displayedPlace(of: path).file),
      summary: "new, with \(counted(settings.count, "entry", plural: "entries"))")
  }

  /// A neighbor in the commonest encoding: of the same folder, else of the same name, else any.
  private func model(forTableAt path: String, named name: String) -> StringsTable? {
    let sound = tables.filter { table in
      guard case .text = table.file.format else { return false }
      return table.file.fault == nil && !table.file.bytes.isEmpty && !table.isBorrowed
    }
    let neighbors =
      sound.filter { $0.path.folder == path.folder }.nonEmpty ?? sound.filter { $0.name == name }.nonEmpty ?? sound
    let developmentFirst = neighbors.movingToFront { $0.languageFolder == languages[.development].folder }
    return developmentFirst.grouped(by: \.file.format).sorted { -$0.members.count }.first?.members.first
  }

  /// Why a table of this name cannot be made, or why one that exists is never edited.
  func obstacle(toEditing id: TableID?, named name: String) -> String? {
    guard let table = id.map({ tables[$0] }) else {
      if tables.contains(where: { $0.name == name && $0.isBorrowed }) {
        return "\(name).strings belongs to another bundle"
      }
      // A Mac would take the two for one file.
      if let twin = tables.first(where: { $0.name != name && $0.name.lowercased() == name.lowercased() }) {
        return "\(name.quoted) differs from the table \(twin.name.quoted) only in letter case"
      }
      return name.confined == name && !name.ends(with: ".strings")
        ? nil : "\(name.quoted) cannot name a table of the bundle"
    }
    if table.isBorrowed { return "\(table.path) is outside the bundle" }
    return table.file.fault.map { "\(Place(table.path, at: $0.position).fileAndLine) is damaged: \($0.message)" }
  }

  private static func summary(added: Int, changed: Int, removed: Int) -> String {
    let counts = [(added, "added"), (changed, "changed"), (removed, "removed")].filter { count, _ in count > 0 }
    let parts = counts.enumerated().map { index, part in
      let (count, verb) = part
      return "\(index == 0 ? counted(count, "entry", plural: "entries") : String(count)) \(verb)"
    }
    return parts.listed()
  }
}

extension SettingsBundle {
  /// The table that was assumed for a file which names none, if it has anything to put there or to find.
  func tableToName(in file: PageFile) -> String? {
    guard file.lookupRules == .settings, file.source.properties.text("StringsTable") == nil else { return nil }
    let uses = file.rows.filter { !$0.source.properties.hasAny(of: ["strings", "BundleTable"]) }.flatMap(\.allTexts)
    return uses.map { self[$0] }.first { $0.isTranslatable && $0.table != nil }?.table
  }
}
