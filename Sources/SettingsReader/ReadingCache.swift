import Basics
import Inputs
import SettingsGraph
import SourceCode
import Synchronization

/// What one reading of an input leaves for the next: of a later save, or of an earlier release.
package final class ReadingCache: Sendable {
  /// One file is another page or table if the bundle's folder starts elsewhere.
  private struct BundleFileVersion: Equatable {
    let digest: UInt64
    let pathInBundle: String
  }

  private struct SourceVersion: Equatable {
    let digest: UInt64
    let conditions: CompilationConditions
  }

  private let plists = FileCache<BundleFileVersion, ParsedPlist>()
  private let tables = FileCache<BundleFileVersion, StringsTable>()
  /// Screens and keys are read under different conditions, so each has its own.
  private let sourcesForKeys = FileCache<SourceVersion, LexedFile>()
  private let sourcesForScreens = FileCache<SourceVersion, LexedFile>()
  private let resolvedTexts = Mutex<ResolvedTexts?>(nil)

  package init() {}

  func plist(at path: String, inBundleAt pathInBundle: String, content: ReadResult, parse: () -> ParsedPlist)
    -> ParsedPlist
  {
    guard let bytes = try? content.get() else { return parse() }
    return plists.value(
      at: path, version: BundleFileVersion(digest: digest(bytes), pathInBundle: pathInBundle), make: parse)
  }

  func table(at path: String, inBundleAt pathInBundle: String, content: ReadResult, parse: () -> StringsTable)
    -> StringsTable
  {
    guard let bytes = try? content.get() else { return parse() }
    return tables.value(
      at: path, version: BundleFileVersion(digest: digest(bytes), pathInBundle: pathInBundle), make: parse)
  }

  func source(at path: String, content: ReadResult, conditions: CompilationConditions) -> LexedFile {
    func lex() -> LexedFile { LexedFile(lexing: content, at: path, conditions) }
    guard let bytes = try? content.get() else { return lex() }
    let sources = conditions.isOnDevice ? sourcesForScreens : sourcesForKeys
    return sources.value(at: path, version: SourceVersion(digest: digest(bytes), conditions: conditions), make: lex)
  }

  /// The texts of the last reading, if this resolver would make the same of them.
  func earlierTexts(for resolver: TextResolver) -> [TextResolver.Question: LocalizedText] {
    guard let earlier = resolvedTexts.withLock({ texts in texts }), earlier.resolver.agrees(with: resolver) else {
      return [:]
    }
    return earlier.texts
  }

  func keep(_ texts: [TextResolver.Question: LocalizedText], resolvedBy resolver: TextResolver) {
    resolvedTexts.withLock { kept in kept = ResolvedTexts(resolver: resolver, texts: texts) }
  }
}

private struct ResolvedTexts {
  let resolver: TextResolver
  let texts: [TextResolver.Question: LocalizedText]
}
