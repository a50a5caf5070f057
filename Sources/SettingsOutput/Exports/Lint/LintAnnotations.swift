import Basics
import SettingsLint
import SystemCalls

/// Findings as workflow commands, which GitHub Actions shows as annotations.
extension LintReport {
  package var github: ExportedFile {
    ExportedFile(lines: items.map(Self.command)) { lines in lines.allSatisfy(Self.isCommand) }
  }

  private static func isCommand(_ line: String) -> Bool {
    let hasLevel = ["error", "warning", "notice"].contains { line.hasPrefix("::\($0) file=") }
    return hasLevel && LintRule.all.contains { line.has(",title=\($0.name)::") }
  }

  private static func command(for item: Item) -> String {
    let finding = item.finding
    let level = finding.severity == .note ? "notice" : finding.severity.rawValue
    var message = item.messageWithAdvice
    if let places = item.displayedInCode.nonEmpty { message += " See \(places.map(\.description).listed())." }
    let place = Place(item.displayedFile, at: finding.position)
    return WorkflowCommand.line(level: level, at: place, title: finding.ruleName, message: message)
  }
}

/// A line that GitHub Actions turns into an annotation.
enum WorkflowCommand {
  static func line(level: String, at place: Place, title: String, message: String) -> String {
    var properties = ["file=\(escaped(place.file.asServicesFindIt, reserving: "%\r\n:,"))"]
    if let position = place.position { properties += ["line=\(position.line)", "col=\(position.column)"] }
    properties.append("title=\(title)")
    return "::\(level) \(properties.joined(separator: ","))::\(escaped(message, reserving: "%\r\n"))"
  }

  private static func escaped(_ text: String, reserving reserved: String) -> String {
    var bytes = Bytes()
    bytes.write(text, replacing: { $0.isOne(of: reserved) }, with: { "%" + $0.hexadecimal(digits: 2).uppercased() })
    return bytes.text.printable
  }
}

extension String {
  /// GitHub counts paths from the repository's top, wherever the command has run. A revision's count so already.
  var asServicesFindIt: String {
    has(ascii: ":") ? self : Disk.pathInRepository(of: self) ?? self
  }
}
