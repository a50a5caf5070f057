import Basics
import SettingsGraph

extension LintRule {
  static let stringsSyntax = LintRule(
    name: "strings-syntax",
    severity: .error,
    summary: "A .strings file or String Catalog has a syntax error, such as a missing semicolon or an unescaped quote.",
    effect: "iOS ignores the whole file, so none of its translations appear.",
    fix: "Write each entry as \"key\" = \"text\"; and escape any quotes inside it."
  ) { context in
    let ofCatalogs = context.bundle.inventory.failures.filter { failure in
      failure.kind != .limit && failure.place?.file.fileKind == .stringCatalog
    }
    let withAdvice = ofCatalogs.map { failure in
      var finding = failure
      finding.effect = "Xcode cannot build the app."
      finding.fix = "Fix the JSON at this position."
      return finding
    }
    return context.tableFaults(.syntax) + withAdvice
  }
}
