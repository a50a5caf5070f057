import Basics
import SettingsGraph

extension LintRule {
  static let misnamedLproj = LintRule(
    name: "misnamed-lproj", severity: .error,
    summary: "A folder looks like a language folder, but its name does not end in .lproj.",
    effect: "The translations in it are never used.",
    fix: "Rename the folder."
  ) { context in
    let folders = context.bundle.fileNames.filter { $0.ends(with: ".strings", ".plist") }.map(\.folder).distinct()
    return folders.compactMap { folder in
      guard folder.folder.isEmpty, !folder.ends(with: ".lproj"),
        let separator = folder.lastIndex(where: { ".-_ ,".contains($0) }),
        nearestName(to: String(folder[separator...].dropFirst()), among: ["lproj"], within: 1) != nil
      else { return nil }
      return Fault(
        file: folder, position: nil,
        message: "the folder \(folder.quoted) is no language (did you mean \(folder[..<separator]).lproj?)")
    }
  }
}
