import Basics
import SettingsAnalysis
import SettingsGraph

/// The findings of one or more bundles, as `prefdoc lint` and release notes report them.
package struct LintReport {
  /// A finding, with its file in each of the ways that reports name it.
  package struct Item {
    package fileprivate(set) var finding: Diagnostic
    /// The bundle's place in the input.
    package let bundle: String
    /// From the bundle's folder.
    package let fileInBundle: String
    /// As the user's tools can open it.
    package let displayedFile: String
    /// The related places in the source, as the user's tools can open them.
    package let displayedInCode: [Place]

    /// "Warning in Root.plist: The row has no key."
    package var sentence: String {
      "\(finding.severity.rawValue.capitalizedFirst) in \(fileInBundle): \(finding.message)."
    }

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
    package var advice: String {
      let labeledFix = finding.fix.map { fix in "Fix: \(fix)" }
      return [finding.effect, labeledFix].compacted().joined(separator: " ")
    }
    package var messageWithAdvice: String { "\(finding.message.capitalizedFirst). \(advice)" }

    package var fingerprint: String {
      Fingerprint.ofSubject(rule: finding.ruleName, file: fileInBundle, subject: finding.subject)
    }

    package var fingerprintOfWording: String {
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
  package init(newIn diff: BundleDiff, by linter: Linter) {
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
}
