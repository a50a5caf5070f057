import Basics
import SettingsGraph

extension LintRule {
  static let outsideBundle = LintRule(
    name: "outside-bundle", severity: .error,
    summary: "A row or a symbolic link leads out of the bundle. prefdoc does not follow it.",
    effect: "The file is absent on the device, so the page is empty or the text untranslated.",
    fix: "Put the file inside the bundle."
  ) { context in
    let rows = context.eachRow { item in
      guard case .outside(let name) = item.row.link else { return nil }
      return item.fault("\(item.name) opens \(name.quoted), which is outside the bundle", at: "File")
    }
    return rows
      + context.bundle.unfollowedLinks.map {
        Fault(file: $0, position: nil, message: "this symbolic link leads out of the input, or nowhere")
      }
  }
}
