import Basics
import SettingsGraph

extension LintRule {
  static let missingImage = LintRule(
    name: "missing-image",
    severity: .warning,
    summary: """
      A row’s image is missing from the bundle, or is damaged. SF Symbols and images in the app’s own bundle are not \
      checked.
      """,
    effect: "The row has no image.",
    fix: "Add the image, or correct its name."
  ) { context in
    var speller = Speller(context.bundle.inventory.paths.filter { $0.ends(with: ".png") })
    return context.rows.flatMap { linted in
      linted.row.appearance.images.filter(\.isMissing).map { image in
        let hint = suggestion(speller.nearest(to: image.name))
        return linted.finding(
          "\(linted.name) names the image \(image.name.quoted), which is absent or unreadable\(hint)",
          position: image.position, detail: image.name)
      }
    }
  }
}

extension ImageReference {
  fileprivate var isMissing: Bool { belongsInBundle && image.all.allSatisfy { $0 == nil } }
}
