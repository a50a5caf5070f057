import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

/// Findings of one or more bundles, in the formats that programs read.
package struct LintReport {
  package struct Item {
    package let finding: Finding
    /// The bundle's place in the input.
    package let bundle: String
    /// The file as the user's tools can open it.
    let path: String

    package init(_ finding: Finding, in bundle: SettingsBundle) {
      (self.finding, self.bundle, path) = (
        finding, bundle.pathInInput, bundle.location.displayPath.appending(path: finding.fault.file)
      )
    }
  }

  package let items: [Item]

  package init(_ items: [Item]) { self.items = items }

  package var json: JSON {
    let findings = items.map { item -> JSON in
      let (rule, fault) = (item.finding.rule, item.finding.fault)
      return [
        "rule": rule.name, "severity": item.finding.severity.rawValue, "bundle": item.bundle.nonEmpty,
        "file": fault.file,
        "line": fault.position?.line, "column": fault.position?.column, "message": fault.message, "effect": rule.effect,
        "fix": rule.fix,
        "fingerprint": item.finding.fingerprint,
      ]
    }
    return ["formatVersion": 1, "findings": findings]
  }

  /// Workflow commands, which GitHub Actions shows as annotations.
  package var github: String {
    func escaped(_ text: String, isProperty: Bool = false) -> String {
      var bytes = Bytes()
      bytes.write(text) {
        $0.is("%") || $0.isNewline || (isProperty && ($0.is(":") || $0.is(",")))
      } with: {
        "%" + String($0, radix: 16, uppercase: true).zeroPadded(to: 2)
      }
      return bytes.text
    }
    return items.map { item in
      let (rule, fault) = (item.finding.rule, item.finding.fault)
      let level = item.finding.severity == .note ? "notice" : item.finding.severity.rawValue
      let position = fault.position.map { ",line=\($0.line),col=\($0.column)" } ?? ""
      return
        "::\(level) file=\(escaped(item.path, isProperty: true))\(position),title=\(rule.name)::\(escaped(item.fullMessage))\n"
    }.joined()
  }

  package func sarif(version: String) -> JSON {
    let rules = LintRule.all.map { rule -> JSON in
      [
        "id": rule.name, "shortDescription": ["text": rule.summary] as JSON,
        "help": ["text": "\(rule.effect) \(rule.fix)"] as JSON,
        "defaultConfiguration": ["level": rule.severity.rawValue] as JSON,
      ]
    }
    let results = items.map { item -> JSON in
      let artifact = JSON.Member(
        "artifactLocation", ["uri": (item.path.isAbsolutePath ? "file://" : "") + item.path.percentEncoded] as JSON)
      let region = item.finding.fault.position.map {
        [JSON.Member("region", ["startLine": $0.line, "startColumn": $0.column] as JSON)]
      }
      return [
        "ruleId": item.finding.rule.name, "level": item.finding.severity.rawValue,
        "message": ["text": item.fullMessage] as JSON,
        "locations": [["physicalLocation": JSON.object([artifact] + (region ?? []))] as JSON],
        "partialFingerprints": ["prefdoc/v1": item.finding.fingerprint] as JSON,
      ]
    }
    let driver: JSON = ["name": "prefdoc", "version": version, "rules": rules]
    return [
      "version": "2.1.0",
      "runs": [["tool": ["driver": driver] as JSON, "columnKind": "unicodeCodePoints", "results": results] as JSON],
    ]
  }
}

extension LintReport.Item {
  fileprivate var fullMessage: String {
    "\(finding.fault.message.capitalizedFirst). \(finding.rule.effect) \(finding.rule.fix)"
  }
}
