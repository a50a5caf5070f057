import Basics
import SettingsGraph

extension LintRule {
  static let unexpandedVariable = LintRule(
    name: "unexpanded-variable", severity: .note,
    summary: """
      A text or value holds a build variable such as $(PRODUCT_NAME). Xcode does not expand these in a settings \
      bundle.
      """,
    effect: "The variable shows as written, unless a build script replaces it.",
    fix: "Write the value out, or replace it in a build phase."
  ) { context in
    context.allInEachRow { item in
      item.row.properties.written.compactMap { entry in
        guard let text = entry.value.string, text.utf8.contains(where: { $0.is("$") || $0.is("@") }),
          let variable = variable(in: text)
        else { return nil }
        return item.fault("\(entry.key) of \(item.name) holds the variable \(variable)", at: entry.key)
      }
    }
  }
}

private func variable(in text: String) -> String? {
  let bytes = Bytes(text.utf8)
  for (opening, closing) in [("$(", ")"), ("${", "}"), ("@@", "@@")] {
    guard let start = bytes.find(opening), let end = bytes.find(closing, from: start + 2), end > start + 2,
      bytes[start + 2..<end].allSatisfy({ $0.isAlphanumeric || $0.is("_") })
    else { continue }
    return opening + Bytes(bytes[start + 2..<end]).text.excerpt() + closing
  }
  return nil
}
