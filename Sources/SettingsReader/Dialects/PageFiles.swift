import Basics
import PropertyLists
import SettingsGraph

/// Tells pages from other plists, and hands each to the reader of its dialect.
enum PageFiles {
  static func read(_ plists: [ParsedPlist], onlyPage: String?, options: ReadingOptions) -> [PageFile] {
    let usual = plists.lazy.compactMap(\.dialect).first
    var files = plists.parallelMap { plist -> PageFile? in
      if let error = plist.error, plist.path.fileName != "Info.plist" || plist.path == onlyPage {
        var file = PageFile(path: plist.path, dialect: usual ?? .settings)
        file.failure = error
        return file
      }
      let standsAlone = plist.entry != nil && (usual == nil || plist.path == onlyPage)
      guard let dialect = plist.dialect ?? (standsAlone ? .preferences : nil), let top = plist.dictionary else {
        return nil
      }
      var file = PageFile(path: plist.path, dialect: dialect)
      (file.properties, file.isOpenStep) = (top, plist.isOpenStep)
      if dialect == .settings { SettingsDialect.read(&file) } else { PreferencesDialect.read(&file) }
      file.assignAnchors()
      file.addConditions(options)
      return file
    }.compactMap { $0 }

    // A plist without rows is a page all the same when a row opens it: the device shows it empty.
    let opened = Set(
      files.flatMap(\.rows).compactMap { if case .missing(let name) = $0.link { name + ".plist" } else { nil } })
    let known = Set(files.map(\.path))
    for plist in plists where !known.contains(plist.path) {
      guard opened.contains(plist.path) || (plist.isRoot && usual == .settings) else { continue }
      var file = PageFile(path: plist.path, dialect: .settings)
      file.properties = plist.dictionary ?? PlistDictionary()
      if plist.dictionary == nil {
        file.failure = plist.error ?? Diagnostic("its top level is no dictionary", kind: .syntax)
      }
      files.append(file)
    }
    return files
  }
}
