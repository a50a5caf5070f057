/// What tapping a row opens.
package enum Link: Sendable, Equatable {
  case page(PageID, Evidence)
  /// A page name, as written, that no file has.
  case missing(String)
  /// A page name that no file has until the build writes one.
  case written(String)
  /// A page name that leads out of the bundle.
  case outside(String)
  /// A screen that this class or identifier builds.
  case code(String)
  case url(String)

  /// How prefdoc knows which page a row opens. The raw values are those of the JSON.
  package enum Evidence: String, Sendable {
    /// The row names the page.
    case declared
    case configured
    /// The source of the row's controller loads the page.
    case source
    case rowValue = "row-value"
    case className = "class-name"
    case label

    package var isGuess: Bool {
      switch self {
      case .declared, .configured, .source: false
      case .rowValue, .className, .label: true
      }
    }
  }

  package var page: PageID? {
    guard case .page(let page, _) = self else { return nil }
    return page
  }

  package var evidence: Evidence? {
    guard case .page(_, let evidence) = self else { return nil }
    return evidence
  }

  package var isGuess: Bool { evidence?.isGuess ?? false }
}
