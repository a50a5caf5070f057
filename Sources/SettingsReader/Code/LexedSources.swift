import Basics
import Inputs
import SourceCode

/// The files of a scope and those that they import, lexed on every core.
struct LexedSources {
  /// By path.
  private(set) var files: [SourceFile] = []
  /// Files that could not be read, or are too large to lex.
  private(set) var failures: [Diagnostic] = []
  /// Those of them that cannot even be searched.
  private(set) var unreadPaths: [String] = []
  /// Whether a file that was not lexed to its end may register defaults.
  private(set) var mayHideRegistrations = false

  private static let mostBytes = 256 << 20

  init(_ scope: SourceScope, in project: HostProject) throws(Diagnostic) {
    try self.init(scope.main + scope.companions, importable: scope.importable, scope.conditions, in: project)
  }

  /// The code of the app's own process, as it is compiled for a device.
  init(appIn scope: SourceScope, in project: HostProject) throws(Diagnostic) {
    try self.init(scope.main, importable: scope.importable, scope.conditions.onDevice, in: project)
  }

  private init(_ paths: [String], importable: [String], _ conditions: CompilationConditions, in project: HostProject)
    throws(Diagnostic)
  {
    let headers = importable.filter(SourceLanguage.isHeader)
    var pending = paths
    let input = project.files.limitingTotal(of: pending + headers, to: Self.mostBytes)
    // An archive is read in one pass, rather than in one for each level of imports.
    try input.prepare(pending + headers)

    let importableByName = Dictionary(grouping: importable, by: \.fileName)
    var seen = Set(pending)
    while !pending.isEmpty {
      let attempts = try input.read(pending) { [cache = project.cache] path, content in
        cache?.source(at: path, content: content, conditions: conditions)
          ?? LexedFile(lexing: content, at: path, conditions)
      }
      pending = []
      for attempt in attempts {
        if !attempt.wasRead { unreadPaths.append(attempt.path) }
        if attempt.mayHideRegistration { mayHideRegistrations = true }
        switch attempt.result {
        case .failure(let error):
          failures.append(error)
        case .success(let file):
          files.append(file)
          let imported = file.imports.flatMap { Self.paths(importedAs: $0, by: file.path, among: importableByName) }
          pending += imported.compactMap(input.realPath).filter { seen.insert($0).inserted }
        }
      }
    }
    files = files.sorted(on: \.path)
  }

  /// Search paths are not followed. Of several files with the name, one beside the importer is meant, else any may be.
  private static func paths(importedAs name: String, by importer: String, among known: [String: [String]]) -> [String] {
    guard let candidates = known[name.fileName] else { return [] }
    guard candidates.count > 1 else { return candidates }
    let beside = importer.folder.appending(path: name).normalizedPath
    return candidates.contains(beside) ? [beside] : candidates
  }
}

/// What came of lexing one file.
struct LexedFile: Sendable {
  let path: String
  let result: SourceFile.LexingResult
  let wasRead: Bool
  let mayHideRegistration: Bool

  init(lexing content: ReadResult, at path: String, _ conditions: CompilationConditions) {
    self.path = path
    result = SourceFile.lexing(content, path: path, conditions)
    let bytes = try? content.get()
    wasRead = bytes != nil
    let isLexedWhole = (try? result.get()).map { $0.fault == nil } ?? false
    mayHideRegistration = !isLexedWhole && bytes?.find("register") != nil
  }
}

extension SourceFile {
  typealias LexingResult = Result<SourceFile, Diagnostic>

  static func lexing(_ content: ReadResult, path: String, _ conditions: CompilationConditions) -> LexingResult {
    content.flatMap { bytes in
      guard bytes.count <= mostBytes else {
        return .failure(Diagnostic("the file is larger than the limit of 4 MB", kind: .limit, at: Place(path)))
      }
      let language = SourceLanguage(path: path) ?? .cFamily
      return .success(SourceFile(bytes, path: path, language: language, conditions: conditions))
    }
  }
}
