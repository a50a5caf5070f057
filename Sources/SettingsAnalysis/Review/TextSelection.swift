import SettingsGraph

/// What `--state` takes: each `TextState`, and three more.
package enum TextSelection: String, CaseIterable, Sendable {
  case translated, same, source, missing, dropped, fallback, unlocalized
  case new, outdated
  /// All that needs a translator.
  case gaps

  package var needsEarlierRelease: Bool { self == .new || self == .outdated }

  package func includes(_ state: TextState, news: TextNews.Kind?) -> Bool {
    switch self {
    case .new: news == .new
    case .outdated: news == .outdated
    case .gaps: state.isProblem || news == .outdated
    case .translated, .same, .source, .missing, .dropped, .fallback, .unlocalized: rawValue == state.rawValue
    }
  }
}
