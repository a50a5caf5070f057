import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsLint

/// The findings of one or more bundles, in the formats of `prefdoc lint`.
package struct LintReport {
  /// A finding, with its file in each of the ways that reports name it.
  package struct Item {
    package fileprivate(set) var finding: Diagnostic
    /// The bundle's place in the input.
    let bundle: String
    /// From the bundle's folder.
    let fileInBundle: String
    /// As the user's tools can open it.
    let displayedFile: String
    /// The related places in the source, as the user's tools can open them.
    let displayedInCode: [Place]

    package init(_ finding: Diagnostic, in bundle: SettingsBundle) {
      let location = bundle.location
      self.finding = finding
      self.bundle = location.pathInInput
      displayedInCode = bundle.code.map { finding.relatedInCode.map($0.displayed) } ?? []
      let place = finding.place ?? location.place(of: "")
      fileInBundle = location.inBundle(place).file
      displayedFile = location.displayed(place).file
    }

    /// What the user will see, and what to do.
    var advice: String { [finding.effect, finding.fix].compacted().joined(separator: " ") }
    var messageWithAdvice: String { "\(finding.message.capitalizedFirst). \(advice)" }

    var fingerprint: String {
      Fingerprint.ofSubject(rule: finding.ruleName, file: fileInBundle, subject: finding.subject)
    }

    var fingerprintOfWording: String {
      Fingerprint.ofWording(rule: finding.ruleName, file: fileInBundle, message: finding.message)
    }
  }

  package let items: [Item]

  package init(_ items: [Item]) {
    self.items = items
  }

  package init(of bundles: [SettingsBundle], by linter: Linter = Linter()) {
    items = bundles.flatMap { bundle in linter.findings(in: bundle).map { Item($0, in: bundle) } }
  }

  /// The errors and warnings that a release brings.
  init(newIn diff: BundleDiff, by linter: Linter) {
    var earlier = Dictionary(grouping: LintReport(of: [diff.old.bundle], by: linter).items, by: \.fingerprint)
    // Without the old release's source, there is no telling whether a fault of the code is new.
    let knowsOldCode = diff.old.bundle.code != nil
    items = LintReport(of: [diff.new.bundle], by: linter).items.filter { item in
      let isComparable = knowsOldCode || !LintRule.namesOfCodeRules.contains(item.finding.ruleName)
      guard item.finding.severity != .note, isComparable else { return false }
      // Each earlier finding covers one new one.
      return earlier[item.fingerprint]?.popLast() == nil
    }
  }

  /// With one item for each cause, as people read it.
  package var folded: LintReport {
    let groups = items.grouped { [$0.bundle, $0.finding.ruleName] }.map(\.members)
    return LintReport(groups.flatMap(Self.folded))
  }

  private static func folded(_ items: [Item]) -> [Item] {
    let findings = items.map(\.finding)
    return zip(findings.indicesByCause, findings.folded).map { indices, finding in
      var item = items[indices[0]]
      item.finding = finding
      return item
    }
  }

  package var json: ExportedFile {
    let document: JSON = [
      "formatVersion": 1,
      "fingerprintVersion": Fingerprint.version,
      "rules": LintRule.all.map(\.name),
      "findings": items.map(\.json),
    ]
    return ExportedFile(json: document, listing: "findings")
  }
}

extension LintReport.Item {
  var json: JSON {
    [
      "rule": finding.ruleName,
      "severity": finding.severity.rawValue,
      "bundle": bundle.nonEmpty,
      "file": fileInBundle,
      "line": finding.position?.line,
      "column": finding.position?.column,
      "key": finding.key,
      "related": finding.relatedInCode.map { ["file": $0.file, "line": $0.position?.line] as JSON },
      "message": finding.message,
      "effect": finding.effect,
      "fix": finding.fix,
      "fingerprint": fingerprint,
    ]
  }
}
