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
    let addedCount = changes.assignments.count { !table.has($0.key) }
    return FileEdit(
      path: table.path,
      oldBytes: table.file.bytes,
      result: try table.file.edited(by: changes, name: displayedPlace(of: table.path).file),
      summary: .editsEntries(
        added: addedCount, changed: changes.assignments.count - addedCount, removed: changes.removals.count))
  }

  func edit(making name: String, in language: LanguageID, with assignments: [TableChanges.Assignment])
    throws(Diagnostic)
    -> FileEdit
  {
    let path = path(ofNewTable: name, in: language)
    let neighbor = model(forTableAt: path, named: name)
    return FileEdit(
      path: path,
      oldBytes: nil,
      result: try StringsFile.making(assignments, like: neighbor?.file, name: displayedPlace(of: path).file),
      summary: .createsFile(entryCount: assignments.count))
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

  /// Why a table that exists is never edited, or why one of this name cannot be made.
  func obstacle(toEditing id: TableID?, named name: String) -> String? {
    guard let id else { return obstacle(toMaking: name) }
    let table = tables[id]
    if table.isBorrowed { return "\(table.path) is outside the bundle" }
    return table.file.fault.map { "\(Place(table.path, at: $0.position).fileAndLine) is damaged: \($0.message)" }
  }

  private func obstacle(toMaking name: String) -> String? {
    if tables.contains(where: { $0.name == name && $0.isBorrowed }) {
      return "\(name.asTableFile) belongs to another bundle"
    }
    // A Mac would take the two for one file.
    if let twin = tables.first(where: { $0.name != name && $0.name.lowercased() == name.lowercased() }) {
      return "\(name.quoted) differs from \(twin.name.asTableFile) only in upper or lower case"
    }
    let isPlainName = name.confined == name && !name.isTablePath
    return isPlainName ? nil : "\(name.quoted) is not a valid name for a .strings file in the bundle"
  }
}

extension SettingsBundle {
  /// The table that was assumed for a file which names none, if it has anything to put there or to find.
  func tableToName(in file: PageFile) -> String? {
    guard file.lookupRules == .settings, file.source.table?.name?.nonEmpty == nil else { return nil }
    let uses = file.rows.filter { row in !row.source.fields.has(.table) }.flatMap(\.allTexts)
    return uses.map { self[$0] }.first { $0.isTranslatable && $0.table != nil }?.table
  }
}
