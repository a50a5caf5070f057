/// What tapping a row opens.
package enum Link: Sendable, Equatable {
  case page(PageID, Evidence)
  /// A page name as written. Once the bundle is read, it is one that no file has.
  case missing(String)
  /// A page name that leads out of the bundle.
  case outside(String)
  /// A screen that this class or identifier builds.
  case code(String)
  case url(String)

  package enum Evidence: String, Sendable {
    case declared, configured, source
    case rowValue = "row-value"
    case className = "class-name"
    case label

    package var isGuess: Bool { self == .rowValue || self == .className || self == .label }

    package var words: String {
      switch self {
      case .declared: "the row names it"
      case .configured: "the configuration says so"
      case .source: "the controller’s source loads it"
      case .rowValue: "a value of the row is the page’s name"
      case .className: "the controller is named after it"
      case .label: "the label matches it"
      }
    }
  }

  package var page: PageID? { if case .page(let page, _) = self { page } else { nil } }
  package var evidence: Evidence? { if case .page(_, let evidence) = self { evidence } else { nil } }
}
