import Basics
import SettingsGraph

/// One thing that can be wrong with a bundle. The manual's rule reference is made from these texts.
package struct LintRule: Sendable {
  package let name: String
  package let severity: Diagnostic.Severity
  /// When the rule speaks.
  package let summary: String
  /// What the user of the app will see.
  package let effect: String
  package let fix: String
  /// Gives each finding its message, place and subject. The rule adds the rest, but leaves a note a note.
  let check: @Sendable (LintContext) -> [Diagnostic]

  /// In the order of reports.
  package static let all: [LintRule] = errors + warnings + notes

  /// The rules that speak only where source was read.
  package static let namesOfCodeRules = [LintRule.unreadKey, .defaultDiffers, .unregisteredDefault, .wrongStore].map(
    \.name)

  private static let errors: [LintRule] = [
    .plistSyntax, .stringsSyntax, .stringsTruncated, .stringsEncoding, .missingChildPage, .emptyKey, .missingType,
    .choiceCountMismatch, .defaultNotInValues, .defaultOutOfRange, .misnamedLproj, .outsideBundle, .limitExceeded,
  ]
  private static let warnings: [LintRule] = [
    .missingDefault, .defaultTypeMismatch, .conflictingDefault, .duplicateKey, .duplicatePlistKey, .misspelledKey,
    .unknownCell, .unmetDependency, .listWithoutDetail, .linkCycle, .fileNameCase, .missingImage,
    .groupConditionDiffers, .duplicateString, .nearMissString, .rawKeyShown, .missingTable, .shadowedTable,
    .formatMismatch, .unreadKey, .defaultDiffers, .unregisteredDefault, .sameTranslation, .emptyTranslation,
    .unknownLanguage, .notAPage, .missingRequiredKey, .tableNotFound, .missingAppGroup, .unknownValue, .mixedValueTypes,
    .misplacedBundle, .escapeShown, .wrongStore, .bundleNotShipped,
  ]
  private static let notes: [LintRule] = [
    .missingTranslation, .unusedString, .unlinkedPage, .unknownCapability, .unknownDomain, .unexpandedVariable,
    .missingLanguage, .missingSourceEntry, .untranslatedCopy, .straySpace, .inconsistentTranslation, .emptyPage,
    .staleVersion,
  ]

  func findings(in context: LintContext, severity: Diagnostic.Severity) -> [Diagnostic] {
    check(context).map { found in
      var finding = found
      finding.kind = .rule(name)
      finding.severity = found.severity == .note ? .note : severity
      finding.effect = found.effect ?? effect
      finding.fix = found.fix ?? fix
      return finding
    }
  }
}
