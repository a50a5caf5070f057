import Basics
import SettingsGraph

/// What the user knows about a bundle and the bundle does not say.
package struct ReadingOptions: Sendable {
  /// A row, picked by patterns. One that is left out matches every row.
  package struct RowPattern: Sendable {
    package var page: String?
    package var key: String?
    package var title: String?
    package var detail: String?

    package init(page: String? = nil, key: String? = nil, title: String? = nil, detail: String? = nil) {
      (self.page, self.key, self.title, self.detail) = (page, key, title, detail)
    }

    package func matches(_ row: Row, in file: PageFile) -> Bool {
      let pairs = [
        (page.map { $0.withoutSuffix(".plist") ?? $0 }, file.variant.pageName), (key, row.key),
        (title, row.title?.source),
        (detail, row.properties["detail"]?.string),
      ]
      return pairs.allSatisfy { pattern, text in pattern.map { text?.matches(glob: $0) == true } ?? true }
    }
  }

  /// A key of the project's own whose value says where a row is shown.
  package struct ConditionKey: Sendable {
    package let key: String
    package let capability: String
    package let isExcluded: Bool

    package init(key: String, capability: String, isExcluded: Bool) {
      (self.key, self.capability, self.isExcluded) = (key, capability, isExcluded)
    }
  }

  package var rules: Rules?
  package var appName: String?
  package var appIdentifier: String?
  package var developmentLanguage: String?
  /// A nil page says that the row opens none.
  package var links: [(row: RowPattern, page: String?)] = []
  /// Folders that hold the `.lproj` folders of another bundle.
  package var tableFolders: [String] = []
  /// Patterns of source texts that need no translation.
  package var untranslated: [String] = []
  package var conditionKeys: [ConditionKey] = []
  package var hiddenRows: [(row: RowPattern, condition: Condition)] = []

  package init() {}
}
