import Basics
import Inputs
import PropertyLists
import SettingsGraph

/// Finds the tables that pages name, and that stand among the app's own files instead of in the bundle.
struct TablesOfApp {
  let structure: PageStructure
  let project: HostProject?

  /// Enough languages to find one with a page's texts.
  private static let mostFilesOfOneName = 8

  /// For each file, the path of such a table if it translates one of the file's texts.
  func find(beside own: PerTable<StringsTable>) throws(Diagnostic) -> PerFile<String?> {
    let files = structure.graph.files
    let ownNames = Set(own.map { $0.name.lowercased() })
    let absentNames = files.mapIDs { file -> String? in
      guard structure.inheritance.lookupRules[file] == .settings else { return nil }
      guard let name = files[file].properties.text("StringsTable") else { return nil }
      return ownNames.contains(name.lowercased()) ? nil : name
    }
    let tablesByName = try tables(named: Set(absentNames.compactMap { $0 }))
    return files.mapIDs { file in
      guard let name = absentNames[file], let tables = tablesByName[name] else { return nil }
      let sources = files[file].rows.flatMap(\.texts).map(\.source)
      return tables.first { table in sources.contains(where: table.translatedKeys.contains) }?.path
    }
  }

  private struct Table: Sendable {
    let path: String
    let translatedKeys: Set<String>
  }

  private func tables(named names: Set<String>) throws(Diagnostic) -> [String: [Table]] {
    guard let project, !names.isEmpty else { return [:] }
    let candidates = project.files.paths.filter { path in
      path.isTablePath && path.folder.isLanguageFolder && names.contains(path.stem) && !path.has(".bundle/")
    }
    let paths = candidates.grouped(by: \.stem).flatMap { _, paths in paths.prefix(Self.mostFilesOfOneName) }
    let tables = try project.files.limitingTotal(of: paths).read(paths) { path, content in
      let entries = StringsFile(parsing: (try? content.get()) ?? [], file: path).entries
      let translated = entries.filter { entry in entry.key != entry.value }
      return Table(path: path, translatedKeys: Set(translated.map(\.key)))
    }
    return Dictionary(grouping: tables, by: \.path.stem)
  }
}
