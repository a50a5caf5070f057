import Basics
import SettingsGraph

/// Turns a finding into a note where it rests on what Settings would do with a file that Settings never reads.
struct Doubts: Sendable {
  /// Why the effect of a finding in a page's file is unknown, by that file's path from the input's top.
  private let causesByFile: [String: String]
  /// The source texts that only code looks up, wherever they stand.
  private let textsOfCode: Set<String>
  private let isEveryTextOfCode: Bool
  private let isLeftOutOfApp: Bool
  private let location: BundleLocation

  /// A file that cannot be parsed is at fault whoever reads it, and the rules about code make no claim about Settings.
  private static let rulesBeyondDoubt = Set(
    [LintRule.plistSyntax, .limitExceeded, .duplicatePlistKey].map(\.name) + LintRule.namesOfCodeRules)
  private static let rulesOfLookup = Set([LintRule.rawKeyShown, .missingTable, .shadowedTable].map(\.name))
  private static let causeOfLookup = "Users may not be affected, because your code looks this string up itself."

  init(_ bundle: SettingsBundle) {
    var causesByFile: [String: String] = [:]
    var textsOfCode = Set<String>()
    var textsOfSettings = Set<String>()
    for file in bundle.files {
      causesByFile[bundle.location.place(of: file.path).file] = Self.cause(in: file)
      for (_, use) in file.textUses {
        if file.source.codeUse != nil || use.role == .help {
          textsOfCode.insert(use.source)
        } else {
          textsOfSettings.insert(use.source)
        }
      }
    }
    self.causesByFile = causesByFile
    self.textsOfCode = textsOfCode.subtracting(textsOfSettings)
    isEveryTextOfCode = textsOfSettings.isEmpty && !textsOfCode.isEmpty
    isLeftOutOfApp = bundle.build.leavesOutBundle
    location = bundle.location
  }

  private static func cause(in file: PageFile) -> String? {
    if file.source.buildEffect == .written {
      return "Users may not be affected, because the build regenerates this page."
    }
    if file.source.codeUse == .readsPage {
      return "Users may not be affected, because your code reads this page itself."
    }
    return nil
  }

  func applied(to finding: Diagnostic) -> Diagnostic {
    guard finding.severity != .note, let cause = cause(of: finding) else { return finding }
    var note = finding
    note.severity = .note
    note.effect = cause
    return note
  }

  private func cause(of finding: Diagnostic) -> String? {
    if let place = finding.place, location.isOfScreens(place) { return nil }
    if isLeftOutOfApp, finding.ruleName != LintRule.bundleNotShipped.name {
      return "Users are not affected until the app includes the bundle."
    }
    guard !Self.rulesBeyondDoubt.contains(finding.ruleName), let place = finding.place else { return nil }
    if Self.rulesOfLookup.contains(finding.ruleName) {
      let isOfCode = isEveryTextOfCode || finding.subject.first.map(textsOfCode.contains) == true
      return isOfCode ? Self.causeOfLookup : nil
    }
    // A slip in a translation shows whoever draws the page.
    guard place.file.isPlistPath else { return nil }
    return ([place] + finding.related).firstResult { causesByFile[$0.file] }
  }
}
