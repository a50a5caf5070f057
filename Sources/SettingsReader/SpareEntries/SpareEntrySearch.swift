import Basics
import PropertyLists
import SettingsGraph
import SourceCode

/// Looks through a whole project for whatever else may use the entries that a bundle's pages do not show.
///
/// Every file counts, whichever target has it, since an entry that is missed here may be deleted.
struct SpareEntrySearch {
  let tables: PerTable<StringsTable>
  let shownTexts: PerText<LocalizedText>
  let extent: ReadingOptions.SearchExtent

  private static let mostBytes = 256 << 20

  /// Files that C and its kin include, whatever their names say.
  private static let includedExtensions: Set = ["inc", "inl", "def"]

  /// What came of one file.
  private struct Searched<Find: Sendable>: Sendable {
    /// As messages name it.
    let file: String
    var found: Find?
    var failure: Diagnostic?
  }

  /// Those of the bundle's own tables that no page shows.
  private func spareKeys() -> [String] {
    let shownByTable = Dictionary(grouping: shownTexts, by: \.table).mapValues { texts in
      Set(texts.map { ExactString($0.source) })
    }
    let spare = tables.filter { !$0.isBorrowed }.flatMap { table in
      let shown = shownByTable[table.name] ?? []
      return table.file.entries.map(\.key).filter { !shown.contains(ExactString($0)) }
    }
    return spare.distinct(by: ExactString.init)
  }

  /// `project` is nil where the input is only the bundle.
  func run(in project: HostProject?, bundle: BundleLocation) throws(Diagnostic) -> SpareEntries {
    guard let project else {
      let gap = Diagnostic(
        "--prune needs your source code to tell which strings are unused, but the input is only the bundle",
        file: bundle.displayPath,
        fix: "Pass the project folder with --project.")
      return SpareEntries(unsearchedSource: extent == .exhaustive ? [gap] : [])
    }
    let coverage = extent == .exhaustive ? try SourceCoverage(of: project) : nil
    let keys = spareKeys()
    guard !keys.isEmpty else { return SpareEntries(unsearchedSource: coverage?.gaps ?? []) }

    let search = TextSearch(for: keys)
    let plists = try searchPlists(of: project, for: keys)
    var sources = extent == .pages ? [] : try searchSource(paths(toSearchIn: project), of: project.input, with: search)
    for folder in coverage?.passedOverFolders ?? [] {
      sources += try searchSource(folder.files.paths.filter(\.isSourceInAnyLanguage), of: folder, with: search)
    }

    let readSources = sources.filter { $0.found != nil }
    let uses = search.uses(in: readSources.compactMap(\.found))
    let inSource = uses.map { use in (key: use.text, file: readSources[use.file].file) }
    let inPlists = plists.flatMap { plist in (plist.found ?? []).map { (key: $0, file: plist.file) } }
    return SpareEntries(
      usingFiles: (inPlists + inSource).keyed { ExactString($0.key) }.mapValues(\.file),
      unsearchedPages: plists.compactMap(\.failure),
      unsearchedSource: (coverage?.gaps ?? []) + sources.compactMap(\.failure))
  }

  /// Another bundle's pages can borrow the tables, and code can take keys from any plist.
  private func searchPlists(of project: HostProject, for keys: [String]) throws(Diagnostic) -> [Searched<[String]>] {
    let paths = project.files.paths.filter { path in
      let isOwn = project.bundleFolder.map(path.isInside) == true
      let isInBuiltCopy = path.has(".app/\(project.bundleName)/")
      return path.isPlistPath && !isOwn && !isInBuiltCopy
    }
    let wanted = Set(keys.map(ExactString.init))
    return try project.files.limitingTotal(of: paths, to: Self.mostBytes).read(paths) { path, content in
      let file = project.input.location(of: path)
      do throws(Diagnostic) {
        let values = try PropertyList.parse(content.get(), file: path).value.withNestedValues
        let texts = values.compactMap(\.string) + values.compactMap(\.dictionary).flatMap(\.written).map(\.key)
        return Searched(file: file, found: texts.filter { wanted.contains(ExactString($0)) })
      } catch {
        let isPage = (try? content.get()).map { ParsedPlist.Resemblance($0) == .page } ?? true
        return Searched(file: file, failure: isPage || path.has(".bundle/") ? error.naming(file: file) : nil)
      }
    }
  }

  /// All source, the JSON that ships with the bundle, and the compiled libraries that do.
  private func paths(toSearchIn project: HostProject) -> [String] {
    let all = project.files.paths
    let builtSites = SourceScope.assetFoldersOfBuiltSites(among: all)
    let source = all.filter { path in
      let isSource = path.isSourceInAnyLanguage || Self.includedExtensions.contains(path.pathExtension)
      return isSource && !builtSites.contains(where: path.isInside)
    }
    let json = all.filter { $0.ends(with: ".json") && !$0.has(".xcassets/") }
    let shippedJSON = project.shippingTargets.flatMap { $0.resources(among: json) }
    let libraries = project.shippingTargets.flatMap(\.linkedPaths).flatMap { path in
      SourceScope.binaries(ofLibrary: path, in: project.files)
    }
    return (source + shippedJSON + libraries).distinct()
  }

  private func searchSource(_ paths: [String], of input: Input, with search: TextSearch) throws(Diagnostic)
    -> [Searched<TextSearch.Signs>]
  {
    try input.files.limitingTotal(of: paths, to: Self.mostBytes).read(paths) { path, content in
      let file = input.location(of: path)
      let isText = path.isSourceInAnyLanguage || Self.includedExtensions.contains(path.pathExtension)
      switch content {
      case .success(let bytes):
        let signs = search.signs(in: isText ? DecodedText(bytes).utf8 : bytes, language: SourceLanguage(path: path))
        return Searched(file: file, found: signs)
      case .failure(let error):
        // A compiled library or a large file of data is not the target's source.
        return Searched(file: file, failure: isText ? error.naming(file: file) : nil)
      }
    }
  }
}
