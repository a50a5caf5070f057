import Basics
import BuildSystems

/// Choosing the build of a target that is documented.
extension Target {
  /// The target in the configuration that the user names, else in the one that ships.
  func configured(by options: ReadingOptions) throws(Diagnostic) -> Target {
    if let wanted = options.configuration, !configurationNames.contains(wanted) {
      let choices = configurationNames.nonEmpty.map { names in "Available configurations: \(names.listed(limit: 24))." }
      throw Diagnostic("the target \(name) has no build configuration \(wanted.quoted)", fix: choices)
    }
    guard let wanted = options.configuration ?? options.likelyConfiguration else { return self }
    return configured(as: wanted)
  }

  /// The target for the first of its platforms on which any configuration copies the bundle. Nil if there is none.
  func forPlatform(shipping bundle: String) -> Target? {
    if ships(bundle) { return self }
    guard lists(bundle) else { return nil }
    let variants = supportedPlatforms.map { platform in configured(as: configuration, for: platform) }
    return (variants.nonEmpty ?? [self]).first { variant in !variant.configurations(shipping: bundle).isEmpty }
  }

  /// Nil if it cannot be built for iOS.
  var forPhone: Target? {
    if platform == nil || platform == .iOS { return self }
    return supportedPlatforms.contains(.iOS) ? configured(as: configuration, for: .iOS) : nil
  }

  /// Those of its configurations that do not exclude the bundle.
  func configurations(shipping bundle: String) -> [String] {
    configurationNames.filter { name in configured(as: name).ships(bundle) }
  }

  /// Whom it is for. An identifier that ends in `.beta` says as much as a name.
  var recipients: Recipients {
    let lastPart = settings["PRODUCT_BUNDLE_IDENTIFIER"]?.pathExtension ?? ""
    let byIdentifier = Recipients(ofName: lastPart)
    return byIdentifier >= .insiders ? byIdentifier : Recipients(ofName: name)
  }
}
