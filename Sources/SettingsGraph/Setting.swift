import Basics

/// The defaults domain that a row stores in.
package enum Store: Sendable, Hashable {
  case app
  case group(String)
  case named(String)
  case unknown

  package var kind: String {
    switch self {
    case .app: "app"
    case .group: "group"
    case .named: "named"
    case .unknown: "unknown"
    }
  }

  package var domain: String? {
    switch self {
    case .group(let name), .named(let name): name
    case .app, .unknown: nil
    }
  }

  package func label(app: AppInfo) -> String { domain ?? (self == .app ? app.identifier ?? "app" : "unknown") }
}

package struct SettingID: Sendable, Hashable {
  package let store: Store
  private let exactKey: ExactString

  package init(store: Store, key: String) { (self.store, exactKey) = (store, ExactString(key)) }

  package var key: String { exactKey.text }
}
