import Basics

/// A path that a script names, as a pattern in which `*` stands for whatever only a run could tell.
package struct ScriptPath: Sendable, Hashable {
  /// These stand for the top of the input, and for the folder that the build puts the app into.
  static let repository = "/repository"
  static let products = "/products"
  static let appName = "App.app"
  static let builtApp = products + "/" + appName

  /// Without `.` and `..`. It starts with a slash or a star.
  package let pattern: String

  init(_ written: String, from workingFolder: String) {
    let text = written.withoutPrefix("~").map { inHome in .unknownPart + inHome } ?? Self.asAssigned(written)
    let startsAtTop = text.isAbsolutePath || text.hasPrefix(.unknownPart)
    let whole = startsAtTop ? text : workingFolder + "/" + text
    var parts: [String] = []
    for part in whole.replacing(String.unknownPart, with: "*").pathParts where part != "." {
      if part != ".." {
        parts.append(part)
      } else if let last = parts.popLast(), last.has("*") {
        // An unknown part may be any number of folders.
        parts.append("*")
      }
    }
    pattern = (whole.isAbsolutePath ? "/" : "") + parts.joined(separator: "/")
  }

  /// A variable that only one branch assigns starts with an unknown part. Where it serves as a path, that branch has run.
  private static func asAssigned(_ text: String) -> String {
    let known = String(text.drop(while: String.unknownPart.contains))
    return known.hasPrefix(repository) || known.hasPrefix(products) ? known : text
  }

  private init(pattern: String) {
    self.pattern = pattern
  }

  /// A file, or with an empty path the folder, of whichever Settings bundle the project has.
  static func inAnyBundle(_ path: String = "") -> ScriptPath {
    ScriptPath("Settings.bundle/" + path, from: .unknownPart)
  }

  /// The path as a script's variable holds it.
  var asValue: String { pattern.replacing("*", with: String.unknownPart) }

  func appending(_ path: String) -> ScriptPath {
    ScriptPath(path, from: asValue)
  }

  /// From the top of the input. Nil unless the path is known to lead into it.
  package var inRepository: String? {
    pattern == Self.repository ? "" : pattern.relative(to: Self.repository)
  }

  package var isInProducts: Bool { pattern == Self.products || pattern.isInside(Self.products) }

  /// The last folder on the way whose name ends in `.bundle`, and the rest of the way from there.
  package var splitAtBundle: (bundle: ScriptPath, rest: String)? {
    let parts = pattern.pathParts
    guard let index = parts.lastIndex(where: { part in part.ends(with: ".bundle") }) else { return nil }
    let folder = (pattern.isAbsolutePath ? "/" : "") + parts[...index].joined(separator: "/")
    return (ScriptPath(pattern: folder), parts[(index + 1)...].joined(separator: "/"))
  }

  /// Whether it may be this path from the top of the input. A Mac's disk ignores case.
  package func mayBe(_ path: String) -> Bool {
    Self.repository.appending(path: path).lowercased().matches(glob: pattern.lowercased())
  }
}
