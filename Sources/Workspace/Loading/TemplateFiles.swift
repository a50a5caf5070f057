import Basics
import BuiltInFiles
import Inputs
import SettingsReader
import SettingsSite
import SystemCalls

extension Theme {
  /// A built-in theme by its name, or a folder whose files are laid over a built-in theme's.
  package init(named name: String?, for use: Use = .teamSite) throws(Diagnostic) {
    let name = name ?? BuiltInTheme.default.rawValue
    if let builtIn = BuiltInTheme(rawValue: name) {
      self.init(files: try builtIn.files(), for: use)
    } else if Disk.isFolder(name) {
      self.init(files: try Self.files(ofThemeIn: name), for: use)
    } else {
      let names = BuiltInTheme.allCases.map(\.rawValue)
      let hint = didYouMean(name, among: names)
      throw Diagnostic("unknown theme \(name.quoted).\(hint) Use \(names.joined(separator: ", ")), or a folder.")
    }
  }

  /// The files that the user has written or changed, and the built-in ones for the rest.
  private static func files(ofThemeIn folder: String) throws(Diagnostic) -> [String: Bytes] {
    let own = try readFiles(in: folder)
    let ownStyles = own[BuiltInTheme.stylesPath]
    let hasStylesOneFolderDown = own.keys.contains { path in path.isInside("theme") && path.ends(with: ".css") }
    if ownStyles == nil, hasStylesOneFolderDown {
      throw Diagnostic("the theme’s files are in a subfolder: use \(folder.appending(path: "theme"))", file: folder)
    }

    let manifest = try EjectManifest.known(in: folder)
    var changed = own.filter { path, bytes in !manifest.isUnchanged(bytes, at: path) }
    let ejectedTheme = ownStyles.flatMap(manifest.theme(ejectedAs:))
    // Even an unchanged copy is needed if it is of a theme that only a newer prefdoc has.
    if ejectedTheme == nil { changed[BuiltInTheme.stylesPath] = ownStyles }

    let builtIn = try (ejectedTheme ?? .default).files()
    return builtIn.merging(changed) { _, changedFile in changedFile }
  }
}

extension Templates {
  /// By path, such as `html/page.mustache`.
  package static var builtInFiles: [String: Bytes] {
    BuiltInFiles.files(in: "Templates").filter { path, _ in path.ends(with: ".mustache") }
  }

  /// The built-in templates, with those that the user has changed in the place of their namesakes.
  package init(overriddenBy folder: String? = nil) throws(Diagnostic) {
    var sources: [String: Source] = [:]
    for (path, bytes) in Self.builtInFiles { sources[path] = Source(bytes, file: "(built in) " + path) }
    if let folder { try Self.override(&sources, withTemplatesIn: folder) }
    try self.init(sources: sources)
  }

  /// Versions 1.0 and 1.1 ejected one. Someone's changes to it must not go unused in silence.
  package static func warnings(aboutXLIFFTemplateIn folder: String) throws(Diagnostic) -> [Diagnostic] {
    let path = "html/xliff.mustache"
    guard let bytes = try readFiles(in: folder)[path], try !EjectManifest.known(in: folder).isUnchanged(bytes, at: path)
    else { return [] }
    return [.warning("this file is not used: XLIFF has no template", at: Place(folder.appending(path: path)))]
  }

  private static func override(_ sources: inout [String: Source], withTemplatesIn folder: String) throws(Diagnostic) {
    let own = try readFiles(in: folder)
    let manifest = try EjectManifest.known(in: folder)
    for (path, bytes) in own.sorted(on: \.key) where path.ends(with: ".mustache") {
      let file = folder.appending(path: path)
      let isInFolderOfFormat = SiteFormat.allCases.contains { format in path.isInside(format.rawValue) }
      guard isInFolderOfFormat else {
        throw Diagnostic("a template must be in html/ or markdown/, where prefdoc eject puts it", file: file)
      }
      // A template that is no longer built in stays even if it is unchanged, since a changed one may include it.
      let isChanged = !manifest.isUnchanged(bytes, at: path)
      if isChanged || sources[path] == nil { sources[path] = Source(bytes, file: file, isUsers: isChanged) }
    }
  }
}

/// By path in the folder.
private func readFiles(in folder: String) throws(Diagnostic) -> [String: Bytes] {
  var files: [String: Bytes] = [:]
  for entry in try FolderTree(whole: folder).entries {
    if case .file = entry.kind { files[entry.path] = try Disk.read(folder.appending(path: entry.path)) }
  }
  return files
}
