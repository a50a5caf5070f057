import Basics
import SettingsGraph

extension LintRule {
  static let unexpandedVariable = LintRule.ofPlists(
    name: "unexpanded-variable",
    severity: .note,
    summary: """
      A string or value contains a build setting such as $(PRODUCT_NAME). Xcode does not expand these in a settings \
      bundle.
      """,
    effect: "The user sees the variable itself, unless a build script replaces it.",
    fix: "Use the actual value, or replace the variable in a build phase."
  ) { plists in
    plists.specifiers.flatMap { specifier in
      specifier.properties.written.compactMap { entry in
        guard let variable = entry.value.string.flatMap(firstVariable),
          !specifier.row.source.keysSetByBuild.contains(entry.key)
        else { return nil }
        return specifier.finding(
          "\(entry.key) of \(specifier.name) holds the variable \(variable)", at: entry.key, detail: entry.key)
      }
    }
  }
}

private func firstVariable(in text: String) -> String? {
  guard text.has(ascii: "$") || text.has(ascii: "@") else { return nil }
  let bytes = Bytes(text.utf8)
  return [("$(", ")"), ("${", "}"), ("@@", "@@")].firstResult { opening, closing in
    guard let start = bytes.find(opening) else { return nil }
    let nameStart = start + opening.utf8.count
    guard let nameEnd = bytes.find(closing, from: nameStart), let name = bytes[nameStart..<nameEnd].nonEmpty,
      name.allSatisfy({ $0.isAlphanumeric || $0.is("_") })
    else { return nil }
    return opening + name.text.excerpt() + closing
  }
}
