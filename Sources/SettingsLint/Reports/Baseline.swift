import Basics

/// The findings of an earlier JSON report, which a later run does not report again.
package struct Baseline {
  private struct KnownFinding {
    /// Empty when the input was the bundle itself, and then it may be any.
    let bundle: String
    let rule: String
    let file: String
    let message: String
    let fingerprint: String

    init(_ json: JSON) {
      bundle = json["bundle"]?.string ?? ""
      rule = json["rule"]?.string ?? ""
      file = json["file"]?.string ?? ""
      message = json["message"]?.string ?? ""
      fingerprint = json["fingerprint"]?.string ?? Fingerprint.ofWording(rule: rule, file: file, message: message)
    }

    /// A run from a higher or lower folder has a longer or shorter path for the same bundle.
    func isOfSameBundle(as item: LintReport.Item, among linted: Set<String>) -> Bool {
      if bundle == item.bundle || bundle.isEmpty || item.bundle.isEmpty { return true }
      guard !linted.contains(bundle) else { return false }
      return bundle.hasSuffix("/" + item.bundle) || item.bundle.hasSuffix("/" + bundle)
    }
  }

  /// One way to tell that a finding is a known one: they have the same key, and pass a test.
  private struct Match {
    let keyOfKnown: (KnownFinding) -> String
    let keyOfItem: (LintReport.Item) -> String
    var accepts: (KnownFinding, LintReport.Item) -> Bool = { _, _ in true }
  }

  private let known: [KnownFinding]
  private let hasFingerprintsOfWording: Bool
  /// The rules that there were when it was written.
  private let rules: Set<String>

  /// A report that does not list its rules had these.
  private static let firstRules = [
    "choice-count-mismatch", "conflicting-default", "default-not-in-values", "default-out-of-range",
    "default-type-mismatch", "duplicate-key", "duplicate-plist-key", "duplicate-string", "empty-key", "file-name-case",
    "format-mismatch", "group-condition-differs", "limit-exceeded", "link-cycle", "list-without-detail",
    "misnamed-lproj", "missing-child-page", "missing-default", "missing-image", "missing-table", "missing-translation",
    "missing-type", "misspelled-key", "near-miss-string", "outside-bundle", "plist-syntax", "raw-key-shown",
    "shadowed-table", "strings-encoding", "strings-syntax", "strings-truncated", "unexpanded-variable",
    "unknown-capability", "unknown-cell", "unknown-domain", "unlinked-page", "unmet-dependency", "unused-string",
  ]

  package init(_ bytes: Bytes, file: String) throws(Diagnostic) {
    let report = try JSON(parsing: bytes, file: file)
    guard report["formatVersion"]?.number == 1, case .array(let findings) = report["findings"] else {
      throw Diagnostic("is not a lint baseline. Create one with prefdoc lint --format json.", file: file)
    }
    known = findings.map(KnownFinding.init)
    hasFingerprintsOfWording = report["fingerprintVersion"] == nil
    rules = Set(report["rules"]?.strings ?? Self.firstRules)
  }

  /// A rule that is newer than the baseline must not fail a pipeline that passed.
  package func knows(rule: String) -> Bool {
    rules.contains(rule)
  }

  /// Each known finding covers one new one, so a second fault of the same kind is still reported.
  /// `bundles` are the places in the input of all that were linted.
  package func subtracted(from items: [LintReport.Item], of bundles: Set<String> = []) -> [LintReport.Item] {
    var unused = known
    var uncovered = items
    for match in matches {
      var candidates = Dictionary(grouping: unused, by: match.keyOfKnown)
      uncovered.removeAll { item in
        let key = match.keyOfItem(item)
        let index = candidates[key]?.firstIndex { known in
          known.isOfSameBundle(as: item, among: bundles) && match.accepts(known, item)
        }
        guard let index else { return false }
        candidates[key]?.remove(at: index)
        return true
      }
      unused = candidates.sorted(on: \.key).flatMap(\.value)
    }
    return uncovered
  }

  /// The surest first, so that a looser match cannot use up what another finding fits exactly.
  private var matches: [Match] {
    let bySubject = Match(keyOfKnown: \.fingerprint, keyOfItem: \.fingerprint)
    guard hasFingerprintsOfWording else { return [bySubject] }

    let byWording = Match(keyOfKnown: \.fingerprint, keyOfItem: \.fingerprintOfWording)
    // Such a baseline has no subjects, but its messages name them.
    let byNamesInMessage = Match(
      keyOfKnown: { "\($0.rule) \($0.file)" },
      keyOfItem: { "\($0.finding.ruleName) \($0.fileInBundle)" },
      accepts: { known, item in item.finding.subject.allSatisfy(known.message.names) })
    return [bySubject, byWording, byNamesInMessage]
  }
}

extension String {
  /// Whether a message has the name in quotation marks, or as a word of its own outside them.
  fileprivate func names(_ name: String) -> Bool {
    if has(name.quoted) { return true }
    let unquotedParts = split(separator: "“").compactMap {
      $0.split(separator: "”", omittingEmptySubsequences: false).last
    }
    return unquotedParts.contains { part in part.split { " ,;".contains($0) }.contains(name[...]) }
  }
}
