import Basics
import SettingsGraph
import Workspace

/// Tells the user what is wrong with what was read.
extension Invocation {
  private static let mostDamagedTables = 8

  /// Names damaged files and options that fit nothing, and gives the exit status that follows.
  @discardableResult
  func reportProblems(in bundles: [SettingsBundle]) -> ExitStatus {
    for bundle in bundles {
      console.report(bundle.unreadFileErrors + bundle.catalogWarnings)
      let tableWarnings = bundle.damagedTableWarnings
      console.report(tableWarnings.prefix(Self.mostDamagedTables))
      let unnamedCount = tableWarnings.count - Self.mostDamagedTables
      if unnamedCount > 0 {
        console.say(
          """
          \(counted(unnamedCount, "more .strings file is", plural: "more .strings files are")) damaged. Run prefdoc \
          lint for the full list.
          """
        )
      }
    }
    console.report(mismatches(with: bundles).distinct(by: \.description))
    return bundles.contains(where: \.isIncomplete) ? .incomplete : .done
  }

  @discardableResult
  func reportProblems(in sites: LoadedSites) -> ExitStatus {
    let status = reportProblems(in: sites.allBundles)
    console.report(sites.warnings)
    return status
  }

  private func mismatches(with bundles: [SettingsBundle]) -> [Diagnostic] {
    var warnings: [Diagnostic] = []
    if !hasAnotherInput { warnings += bundles.warnings(aboutUnmatched: configuration.rowPatterns) }
    if let tag = self[Options.developmentLanguage] { warnings += bundles.warnings(aboutDevelopmentLanguage: tag) }
    return warnings + bundles.warnings(aboutPreferencesFiles: isForUsers ? [] : self[Options.values])
  }
}
