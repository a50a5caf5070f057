import Basics
import SettingsLint

/// Findings as SARIF 2.1.0, which code scanning services read.
extension LintReport {
  package func sarif(toolVersion: String) -> ExportedFile {
    let driver: JSON = ["name": "prefdoc", "version": toolVersion, "rules": LintRule.all.map(Self.descriptor)]
    let run: JSON = [
      "tool": ["driver": driver] as JSON,
      "columnKind": "unicodeCodePoints",
      "results": items.map(Self.result),
    ]
    return ExportedFile(json: ["version": "2.1.0", "runs": [run]]) { existing in
      existing["runs"]?.elements.only?["tool"]?["driver"]?["name"] == driver["name"]
    }
  }

  private static func descriptor(of rule: LintRule) -> JSON {
    [
      "id": rule.name,
      "shortDescription": ["text": rule.summary] as JSON,
      "help": ["text": "\(rule.effect) \(rule.fix)"] as JSON,
      "defaultConfiguration": ["level": rule.severity.rawValue] as JSON,
    ]
  }

  private static func result(for item: Item) -> JSON {
    [
      "ruleId": item.finding.ruleName,
      "level": item.finding.severity.rawValue,
      "message": ["text": item.messageWithAdvice] as JSON,
      "locations": [["physicalLocation": physicalLocation(of: item)] as JSON],
      "partialFingerprints": ["prefdoc/v1": item.fingerprintOfWording, "prefdoc/v2": item.fingerprint] as JSON,
    ]
  }

  private static func physicalLocation(of item: Item) -> JSON {
    let scheme = item.displayedFile.isAbsolutePath ? "file://" : ""
    let location: JSON = [
      "artifactLocation": ["uri": scheme + item.displayedFile.percentEncoded] as JSON,
      "region": item.finding.position.map { ["startLine": $0.line, "startColumn": $0.column] as JSON },
    ]
    return location.withoutNulls
  }
}
