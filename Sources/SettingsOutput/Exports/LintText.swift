import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

extension LintReport {
  /// Compiler-style lines, grouped by rule. Unless `listsAll`, a rule with many findings shows a few and counts the rest.
  package func text(listsAll: Bool, isColored: Bool) -> String {
    func styled(_ text: String, _ code: Int) -> String { isColored ? "\u{1B}[\(code)m\(text)\u{1B}[0m" : text }
    let groups = Diagnostic.Severity.allCases.flatMap { severity in
      items.filter { $0.finding.severity == severity }.grouped(by: \.finding.rule.name).map(\.members)
    }
    // Each group also takes a line of advice and one for the rest; all of it fits 200 lines.
    let share = max(2, 190 / max(1, groups.count) - 2)
    var lines: [String] = []
    for group in groups {
      let (rule, severity) = (group[0].finding.rule, group[0].finding.severity)
      let limit = listsAll ? .max : min(share, severity == .error ? 40 : severity == .warning ? 8 : 3)
      // Where not all fit, one finding from each file says more than all from the first.
      let firsts = Set(group.indices.distinct { group[$0].path })
      let chosen = group.indices.sorted(on: { firsts.contains($0) ? 0 : 1 }).prefix(limit).sorted()
      for item in chosen.map({ group[$0] }) {
        let label = styled("\(severity.rawValue):", severity == .error ? 31 : severity == .warning ? 33 : 36)
        let place = Place(item.path, at: item.finding.fault.position).description.excerpt(1000)
        lines.append("\(styled(place + ":", 1)) \(label) \(item.finding.fault.message.excerpt(1000)) [\(rule.name)]")
      }
      if chosen.count < group.count {
        lines.append(
          "  … \(counted(group.count, "finding")) in all, in \(counted(firsts.count, "file")); --all lists them.")
      }
      lines.append(styled("  \(rule.effect) \(rule.fix)", 2))
    }
    return (lines + ["prefdoc found \(items.map(\.finding).tally)."]).joined(separator: "\n") + "\n"
  }
}
