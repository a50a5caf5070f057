import Basics
import BuiltInFiles
import SettingsOutput
import SettingsReader
import SystemCalls

/// The built-in templates and themes, with the user's files laid over them.
enum DesignFiles {
  static let themeNames = ["default", "classic"]

  static var templates: [String: Bytes] { BuiltInFiles.files(in: "Templates") }

  static func theme(named name: String) -> [String: Bytes] {
    BuiltInFiles.files(in: "Themes/shared").merging(BuiltInFiles.files(in: "Themes/" + name)) { $1 }
  }

  static func design(templates folder: String? = nil, theme: String? = nil) throws(Diagnostic) -> (
    templates: Templates, theme: Theme
  ) {
    func builtIn(_ files: [String: Bytes]) -> [String: Templates.Source] {
      Dictionary(files.map { ($0.key, Templates.Source($0.value, file: "(built in) " + $0.key)) }) { $1 }
    }
    var themeFiles = builtIn(Self.theme(named: themeNames.first { $0 == theme } ?? "default"))
    if let theme, !themeNames.contains(theme) {
      guard Disk.status(of: theme)?.kind == .folder else {
        throw Diagnostic(
          "the theme \(theme.quoted) is neither \(themeNames.listed("nor")), and no folder.\(didYouMean(theme, among: themeNames))"
        )
      }
      let own = try files(in: theme)
      if own.keys.contains(where: { $0.hasPrefix("theme/") && $0.ends(with: ".css") }), own["theme.css"] == nil {
        throw Diagnostic("the theme’s files are one folder down: use \(theme.appending(path: "theme"))", file: theme)
      }
      themeFiles.merge(own) { $1 }
    }
    var templateFiles = builtIn(templates)
    if let folder {
      let own = try files(in: folder)
      if let stray = own.keys.sorted().first(where: {
        $0.ends(with: ".mustache") && !$0.hasPrefix("html/") && !$0.hasPrefix("markdown/")
      }) {
        throw Diagnostic(
          "a template must stand in html/ or markdown/, as prefdoc eject lays them out",
          file: folder.appending(path: stray))
      }
      templateFiles.merge(own) { $1 }
    }
    return (try Templates(sources: templateFiles), Theme(files: themeFiles.mapValues(\.bytes)))
  }

  private static func files(in folder: String) throws(Diagnostic) -> [String: Templates.Source] {
    var files: [String: Templates.Source] = [:]
    for entry in try FolderTree(whole: folder).entries {
      guard case .file = entry.kind, case let path = folder.appending(path: entry.path) else { continue }
      files[entry.path] = Templates.Source(try Disk.read(path), file: path)
    }
    return files
  }
}

extension Invocation {
  func design() throws(Diagnostic) -> (templates: Templates, theme: Theme) {
    try DesignFiles.design(templates: text(.templates), theme: text(.theme))
  }
}
