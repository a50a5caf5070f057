import Basics

/// Reads the `.xcconfig` files of one project, each of them once.
package struct XCConfigLoader {
  /// The assignments of a file and of those that it includes, in order.
  package struct Content: Sendable {
    package var assignments: [Assignment] = []
    /// The files that are absent, cannot be read or are past a limit.
    package var unreadPaths: [String] = []
  }

  private let sourceRoot: String
  private let read: (String) -> Bytes?
  private var files: [String: XCConfig?] = [:]
  private var contents: [String: Content] = [:]
  private var includesLeft = 0
  private var linesLeft = 0

  private static let mostIncludes = 200
  private static let mostLines = 50_000

  package init(sourceRoot: String, read: @escaping (String) -> Bytes?) {
    self.sourceRoot = sourceRoot
    self.read = read
  }

  /// A file that is past a limit has no assignments, since some of them would be worse.
  package mutating func content(ofFileAt path: String) -> Content {
    if let known = contents[path] { return known }
    includesLeft = Self.mostIncludes
    linesLeft = Self.mostLines
    var content = Content()
    add(path, includedBy: [], to: &content)
    if isPastLimit { content = Content(unreadPaths: [path]) }
    contents[path] = content
    return content
  }

  private var isPastLimit: Bool { includesLeft < 0 || linesLeft < 0 }

  private mutating func add(_ path: String, includedBy ancestors: [String], to content: inout Content) {
    guard !ancestors.contains(path) else { return }
    guard let file = file(at: path) else {
      if !Self.isWrittenByTool(path) { content.unreadPaths.append(path) }
      return
    }
    linesLeft -= file.lines.count
    for line in file.lines {
      guard !isPastLimit else { return }
      switch line {
      case .assignment(let assignment):
        content.assignments.append(assignment)
      case .include(let name, let isOptional):
        includesLeft -= 1
        let includers = ancestors + [path]
        let found = find(name, includedBy: includers)
        let beside = path.folder.appending(path: name).normalizedPath
        if found != nil || !isOptional { add(found ?? beside, includedBy: includers, to: &content) }
      }
    }
  }

  /// Beside each including file from the innermost, and then in the project's folder. The extension is optional.
  private mutating func find(_ name: String, includedBy includers: [String]) -> String? {
    guard !name.isAbsolutePath else { return nil }
    let folders = (includers.reversed().map(\.folder) + [sourceRoot]).distinct()
    let names = name.pathExtension.isEmpty ? [name, name + ".xcconfig"] : [name]
    let paths = folders.flatMap { folder in names.map(folder.appending(path:)) }.map(\.normalizedPath)
    return paths.first { path in file(at: path) != nil }
  }

  private mutating func file(at path: String) -> XCConfig? {
    if let known = files[path] { return known }
    let file = read(path).map(XCConfig.init)
    files[path] = .some(file)
    return file
  }

  /// CocoaPods and Flutter write files that are rarely committed, and that set nothing of the app's own.
  private static func isWrittenByTool(_ path: String) -> Bool {
    path.pathParts.contains("Pods") || path.fileName == "Generated.xcconfig"
  }
}
