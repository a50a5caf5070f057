import Basics
import SettingsGraph

extension LintRule {
  static let missingImage = LintRule(
    name: "missing-image", severity: .warning,
    summary: """
      A row names an image that the bundle lacks, or that is damaged. System symbols and images of the app pass.
      """,
    effect: "The row has no image.",
    fix: "Add the image, or correct its name."
  ) { context in
    context.allInEachRow { item in
      item.row.appearance.images.filter { $0.belongsInBundle && $0.found.allSatisfy { $0 == nil } }.map { image in
        let hint = suggestion(
          for: image.name, among: context.bundle.fileNames.lazy.filter { $0.ends(with: ".png") && $0 != image.name })
        return Fault(
          file: item.path, position: image.position,
          message: "\(item.name) names the image \(image.name.quoted), which is absent or unreadable\(hint)",
          row: item.place)
      }
    }
  }
}
