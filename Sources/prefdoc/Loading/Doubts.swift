import Basics
import SettingsGraph
import SettingsLint
import SettingsOutput
import SettingsReader
import SettingsWording

/// Warnings about options and configuration that fit nothing in the bundles, and so are probably mistyped.
extension Invocation {
  func doubts(about bundles: [SettingsBundle]) -> [String] {
    (hasAnotherInput ? [] : unmatchedRows(in: bundles)) + absentLanguage(in: bundles) + foreignValues(for: bundles)
  }

  private func unmatchedRows(in bundles: [SettingsBundle]) -> [String] {
    let files = bundles.flatMap(\.files)
    guard !bundles.contains(where: { $0.isIncomplete || $0.location.onlyPage != nil }) else { return [] }
    return configuration.rowPatterns.filter { pattern, _ in
      !files.contains { file in file.rows.contains { pattern.matches($0, in: file) } }
    }.map { pattern, position in
      let hint =
        pattern.key.map { didYouMean($0, among: files.flatMap(\.rows).compactMap(\.key).distinct()) }
        ?? pattern.page.map { didYouMean($0, among: files.map(\.variant.pageName)) }
      return "\(Place(configuration.path, at: position).description): warning: this entry matches no row.\(hint ?? "")"
    }
  }

  /// A development language needs no folder if the plists are written in it. Raw keys say that they are not.
  private func absentLanguage(in bundles: [SettingsBundle]) -> [String] {
    guard let wanted = text(.developmentLanguage) else { return [] }
    return bundles.filter { bundle in
      bundle.languages[.development].folder == nil && bundle.languages.count > 1
        && bundle.texts.contains { $0.resolutions[.development].state == .missing }
    }.map { bundle in
      let others = bundle.languages.dropFirst().map(\.tag).listed(limit: 12)
      return
        "\(bundle.location.displayPath): warning: it has no tables in the development language \(wanted), only in \(others)"
    }
  }

  private func foreignValues(for bundles: [SettingsBundle]) -> [String] {
    guard command.options.contains(where: { $0.name == Option.values.name }) else { return [] }
    let stores = bundles.flatMap { bundle in
      bundle.files.flatMap(\.rows).compactMap(\.store).distinct().map {
        $0 == .app ? bundle.app.identifier : $0.domain
      }
    }
    // Where a domain is unknown, any name may be right.
    guard !stores.contains(nil), let domains = stores.compactMap({ $0 }).distinct().nonEmpty else { return [] }
    return list(.values).filter { !domains.contains($0.fileName.stem) }.map {
      "\($0): warning: it is not named after \(domains.listed("or")), so it may be another app’s. Its values are shown."
    }
  }
}
