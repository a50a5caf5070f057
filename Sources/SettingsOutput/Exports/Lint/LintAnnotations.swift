import Basics
import SettingsLint

/// Findings as workflow commands, which GitHub Actions shows as annotations.
extension LintReport {
  package var github: String {
    items.map { Self.command(for: $0) + "\n" }.joined()
  }

  private static func command(for item: Item) -> String {
    let finding = item.finding
    let level = finding.severity == .note ? "notice" : finding.severity.rawValue
    var properties = ["file=\(escaped(item.displayedFile, reserving: "%\r\n:,"))"]
    if let position = finding.position { properties += ["line=\(position.line)", "col=\(position.column)"] }
    properties.append("title=\(finding.ruleName)")
    return "::\(level) \(properties.joined(separator: ","))::\(escaped(item.messageWithAdvice, reserving: "%\r\n"))"
  }

  private static func escaped(_ text: String, reserving reserved: String) -> String {
    var bytes = Bytes()
    bytes.write(text, replacing: { $0.isOne(of: reserved) }, with: { "%" + $0.hexadecimal(digits: 2).uppercased() })
    return bytes.text
  }
}
