import Basics
import SourceCode

/// Tuist's paths and file patterns, from the top of the input.
struct TuistPaths {
  let manifestFolder: String
  let root: String

  /// Nil if it is not known, or is no path.
  func path(_ value: ManifestValue) -> String? {
    if case .literal(.text(let written)) = value {
      let fromRoot = written.withoutPrefix("//").map(root.appending(path:))
      return (fromRoot ?? manifestFolder.appending(path: written)).normalizedPath
    }
    guard let inner = value.arguments.first?.value else { return nil }
    switch value.name {
    case "relativeToRoot":
      return inner.text.map { written in root.appending(path: written).normalizedPath }
    case "relativeToManifest", "path", "Path", "file", "glob", "folderReference", "folder", "init", "SourceFileGlob",
      "ResourceFileElement", "generated":
      return path(inner)
    default:
      return nil
    }
  }

  /// What a list of sources, resources or buildable folders covers. Nil if a part of it is not known.
  func folders(in list: ManifestValue?, use: MemberFolder.Use) -> [MemberFolder]? {
    guard let list else { return [] }
    guard let elements = elements(of: list) else { return nil }
    let folders = elements.compactMap { element -> MemberFolder? in
      guard let pattern = path(element) else { return nil }
      let excluded = element["excluding"].map { value in value.items ?? [value] } ?? []
      return MemberFolder(matching: pattern, excluding: excluded.compactMap(path), in: "", use: use)
    }
    return folders.count == elements.count ? folders : nil
  }

  private func elements(of list: ManifestValue) -> [ManifestValue]? {
    if let items = list.items { return items }
    if path(list) != nil { return [list] }
    let wrappers = ["sourceFilesList", "paths", "resources", "SourceFilesList", "ResourceFileElements", "init"]
    guard wrappers.contains(list.name ?? "") else { return nil }
    return list.arguments.first.flatMap { argument in elements(of: argument.value) }
  }
}
