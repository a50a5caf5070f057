import Basics

/// The findings of an earlier JSON report, known by what they say and not by their lines.
package struct Baseline {
  private var known: [String: [String]] = [:]

  package init(_ bytes: Bytes, file: String) throws(Diagnostic) {
    let report = try JSON(parsing: bytes, file: file)
    guard report["formatVersion"]?.number == 1, case .array(let findings) = report["findings"] else {
      throw Diagnostic("is no baseline. Make one with prefdoc lint --format json.", file: file)
    }
    for finding in findings {
      let fingerprint =
        finding["fingerprint"]?.string
        ?? Self.fingerprint(
          rule: finding["rule"]?.string ?? "", file: finding["file"]?.string ?? "",
          message: finding["message"]?.string ?? "")
      known[fingerprint, default: []].append(finding["bundle"]?.string ?? "")
    }
  }

  /// Each known finding covers one new one, so a second fault of the same words is still reported.
  package func subtracted(from items: [LintReport.Item]) -> [LintReport.Item] {
    var known = known
    return items.filter { item in
      let fingerprint = item.fingerprint
      // The bundle's path is empty when the input is the bundle itself, and then it may be any.
      guard
        let index = known[fingerprint]?.firstIndex(where: { $0 == item.bundle || $0.isEmpty || item.bundle.isEmpty })
      else { return true }
      known[fingerprint]?.remove(at: index)
      return false
    }
  }

  static func fingerprint(rule: String, file: String, message: String) -> String {
    let words = message.split(on: " ")
    let steady = words.indices.filter {
      $0 == 0 || !["line", "row"].contains(words[$0 - 1]) || words[$0].first?.isNumber != true
    }
    return ([rule, file] + steady.map { words[$0] }).joined(separator: " ").hexDigest()
  }
}
