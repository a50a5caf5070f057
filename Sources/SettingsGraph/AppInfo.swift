import Basics

/// The app or tweak that a bundle belongs to, as far as the input says.
package struct AppInfo: Sendable {
  package struct Icon: Sendable {
    package let image: Image
    /// From the top of the project.
    package let path: String

    package init(_ image: Image, path: String) {
      self.image = image
      self.path = path
    }
  }

  /// Which of an Xcode project's targets copy the bundle into their product.
  package enum Shipping: Sendable, Equatable {
    /// The input has no Xcode project.
    case unknown
    case byNoTarget
    /// The target that is documented, and the others.
    case by(String, others: [String])
  }

  /// In the development language.
  package let name: String?
  /// The names in `InfoPlist.strings` or its catalog, by language tag.
  package let localizedNames: [String: String]
  package let identifier: String?
  /// That of the build that runs in a simulator, where it is another.
  package let debugIdentifier: String?
  package let version: String?
  package let icon: Icon?
  package let shipping: Shipping
  /// The build configuration that is documented. Nil without a target.
  package let configuration: String?
  /// Those that the app itself is translated into.
  package let languages: [Language]
  /// Whether the bundle is for the app on Apple Watch, whose settings stand in the iPhone's Watch app.
  package let isOnWatch: Bool
  /// Whether the app keeps its settings outside the user defaults, so that no command can set them.
  package let hasCustomStore: Bool

  package init(
    name: String?,
    localizedNames: [String: String],
    identifier: String?,
    debugIdentifier: String?,
    version: String?,
    icon: Icon?,
    shipping: Shipping,
    configuration: String?,
    languages: [Language],
    isOnWatch: Bool,
    hasCustomStore: Bool
  ) {
    self.name = name
    self.localizedNames = localizedNames
    self.identifier = identifier
    self.debugIdentifier = debugIdentifier
    self.version = version
    self.icon = icon
    self.shipping = shipping
    self.configuration = configuration
    self.languages = languages
    self.isOnWatch = isOnWatch
    self.hasCustomStore = hasCustomStore
  }

  package var target: String? {
    guard case .by(let name, _) = shipping else { return nil }
    return name
  }

  package func name(in language: Language) -> String? {
    localizedNames[language.tag] ?? name
  }
}
