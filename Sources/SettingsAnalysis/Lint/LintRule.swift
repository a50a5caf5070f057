import Basics
import SettingsGraph

package typealias Severity = Diagnostic.Severity

package struct LintRule: Sendable {
  package let name: String
  package let severity: Severity
  /// When the rule speaks. The manual's rule reference is made from these texts.
  package let summary: String
  /// What the user of the app will see.
  package let effect: String
  package let fix: String
  let check: @Sendable (LintContext) -> [Fault]

  package static let all: [LintRule] = [
    .plistSyntax, .stringsSyntax, .stringsTruncated, .stringsEncoding, .missingChildPage, .emptyKey, .missingType,
    .choiceCountMismatch, .defaultNotInValues, .defaultOutOfRange, .misnamedLproj, .outsideBundle, .limitExceeded,
    .missingDefault, .defaultTypeMismatch, .conflictingDefault, .duplicateKey, .duplicatePlistKey, .misspelledKey,
    .unknownCell, .unmetDependency, .listWithoutDetail, .linkCycle, .fileNameCase, .missingImage,
    .groupConditionDiffers,
    .duplicateString, .nearMissString, .rawKeyShown, .missingTable, .shadowedTable, .formatMismatch,
    .missingTranslation, .unusedString, .unlinkedPage, .unknownCapability, .unknownDomain, .unexpandedVariable,
  ]
}

/// What a rule found, and where.
package struct Fault: Sendable {
  package let file: String
  package let position: SourcePosition?
  package let message: String
  /// The row to link to, which for a fault in a table is one that shows the text.
  package var row: RowPlace?
}

package struct Finding: Sendable {
  package let rule: LintRule
  package let severity: Severity
  package let fault: Fault

  /// The same for one fault wherever its line or row moves. Baselines store it.
  package static func fingerprint(rule: String, file: String, message: String) -> String {
    let words = message.split(on: " ")
    let steady = words.indices.filter {
      $0 == 0 || !["line", "row"].contains(words[$0 - 1]) || words[$0].first?.isNumber != true
    }.map { words[$0] }
    return ([rule, file] + steady).joined(separator: " ").hexDigest()
  }

  package var fingerprint: String { Self.fingerprint(rule: rule.name, file: fault.file, message: fault.message) }
}

extension SettingsBundle {
  /// `grades` overrides severities by rule name; nil there switches a rule off.
  package func lint(grades: [String: Severity?] = [:], devices: [Device] = Device.builtIn) -> [Finding] {
    let context = LintContext(self, devices: devices)
    let findings = LintRule.all.parallelMap { rule -> [Finding] in
      guard let severity = grades[rule.name] ?? rule.severity else { return [] }
      return rule.check(context).map { Finding(rule: rule, severity: severity, fault: $0) }
    }
    return Severity.allCases.flatMap { severity in findings.filter { $0.first?.severity == severity }.joined() }
  }
}

extension [Finding] {
  /// "1 error and 3 notes", or "no problems".
  package var tally: String {
    Severity.allCases.compactMap { severity in
      count { $0.severity == severity }.nonZero.map { counted($0, severity.rawValue) }
    }
    .listed().nonEmpty ?? "no problems"
  }
}
