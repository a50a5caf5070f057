import Basics
import Mustache
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

/// Lint findings, grouped by rule and linked to their rows.
struct ProblemsView {
  let site: Site
  let addresses: Addresses

  /// Past this many, the rest of a rule's findings are only counted. `prefdoc lint` lists them all.
  private static let shownPerRule = 200

  var fields: Fields {
    let pagesByFile = Dictionary(site.bundle.files.map { ($0.path, site.bundle.pages[$0.page]) }) { $1 }
    let rules = site.findings.grouped(by: \.rule.name).map { name, findings -> Fields in
      let first = findings[0]
      return [
        "rule": name, "severity": first.severity.rawValue, "count": findings.count, "summary": first.rule.summary,
        "effect": first.rule.effect, "fix": first.rule.fix, "isFolded": first.severity == .note || findings.count > 12,
        "more": max(0, findings.count - Self.shownPerRule).nonZero,
        "findings": findings.prefix(Self.shownPerRule).map { finding in
          let fault = finding.fault
          return [
            "place": Place(fault.file, at: fault.position).description, "message": fault.message.capitalizedFirst,
            "href": fault.row.map { addresses.row($0, in: site.bundle, language: site.home) }
              ?? pagesByFile[fault.file].map { addresses.page($0) },
          ] as Fields
        },
      ]
    }
    return ["rules": rules, "tally": site.findings.tally]
  }
}
