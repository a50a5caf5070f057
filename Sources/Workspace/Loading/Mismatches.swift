import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsReader

/// Warnings about options and configuration that fit nothing in the bundles, and so are probably mistyped.
extension [SettingsBundle] {
  package func warnings(aboutUnmatched patterns: [RowPattern]) -> [Diagnostic] {
    // The row may be on a page that was not read.
    guard allSatisfy(\.seesEveryPage) else { return [] }
    let files = flatMap(\.files)
    let unmatched = patterns.filter { pattern in
      !files.contains { file in file.rows.contains { pattern.matches($0, in: file) } }
    }
    return unmatched.map { pattern in
      .warning("this entry matches no row.\(Self.hint(for: pattern, among: files))", at: pattern.place)
    }
  }

  /// A development language needs no folder if the plists are written in it. Raw keys say that they are not.
  package func warnings(aboutDevelopmentLanguage tag: String) -> [Diagnostic] {
    compactMap { bundle in
      let others = bundle.languages.dropFirst().map(\.tag)
      guard bundle.hasBundle, bundle.languages[.development].folder == nil, !others.isEmpty else { return nil }
      guard bundle.texts.contains(where: { $0.resolutions[.development].state == .missing }) else { return nil }
      let message =
        "the bundle has no .strings files in the development language \(tag), only in \(others.listed(limit: 12))"
      return .warning(message, at: Place(bundle.location.displayPath))
    }
  }

  /// A preferences file is named after its domain.
  package func warnings(aboutPreferencesFiles paths: [String]) -> [Diagnostic] {
    guard !paths.isEmpty else { return [] }
    let domainOfEachStore = flatMap { bundle in
      bundle.files.flatMap(\.rows).compactMap(\.store).distinct().map { $0.domain(in: bundle.app) }
    }
    // Where a domain is unknown, any name may be right.
    guard !domainOfEachStore.contains(nil), let domains = domainOfEachStore.compacted().distinct().nonEmpty else {
      return []
    }
    let message =
      "the file’s name does not match \(domains.listed("or")), so it may be another app’s. Its values are shown anyway."
    return paths.filter { !domains.contains($0.fileName.stem) }.map { .warning(message, at: Place($0)) }
  }

  private static func hint(for pattern: RowPattern, among files: [PageFile]) -> String {
    if let key = pattern.key { return didYouMean(key, among: files.flatMap(\.rows).compactMap(\.key).distinct()) }
    if let page = pattern.page { return didYouMean(page, among: files.map(\.variant.pageName)) }
    return ""
  }
}

extension [SettingsBundle] {
  /// One note for all, since one pair of options gives the name and the identifier.
  func notesAboutUnknownApps(needsIdentifier: Bool) -> [Diagnostic] {
    func lacksIdentifier(_ bundle: SettingsBundle) -> Bool { needsIdentifier && bundle.app.identifier == nil }
    let ofApps = filter { bundle in bundle.files.contains(where: \.belongsToApp) }
    guard let bundle = ofApps.first(where: { bundle in bundle.app.name == nil || lacksIdentifier(bundle) }) else {
      return []
    }

    var unknown: [(fact: String, option: String)] = []
    if bundle.app.name == nil { unknown.append(("name", "--app-name")) }
    if lacksIdentifier(bundle) { unknown.append(("bundle ID", "--app-id")) }
    let options = unknown.map(\.option).listed()
    return [
      Diagnostic(
        "could not find the app’s \(unknown.map(\.fact).listed("or"))", severity: .note,
        at: Place(bundle.location.displayPath),
        fix: bundle.isAlone ? "Pass the project folder with --project, or pass \(options)." : "Pass \(options).")
    ]
  }
}
