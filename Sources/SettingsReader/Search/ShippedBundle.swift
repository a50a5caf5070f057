import Basics
import BuildSystems

/// Chooses among an input's bundles by what its project does with them.
extension Input {
  /// The one that the iOS app ships, or the target that the user has named. Nil unless there is exactly one.
  package func onlyShippedBundle(among bundles: [FoundBundle], options: ReadingOptions) -> FoundBundle? {
    let shipped = bundles.compactMap { found -> (bundle: FoundBundle, isInPresentConfiguration: Bool)? in
      // What is wrong with a bundle or with the options is told once one is chosen.
      guard let files = try? BundleFiles(found, in: self),
        let project = try? HostProject(around: files, in: self, options: options),
        case .xcode(let target, _) = project.product, !project.shippingConfigurations.isEmpty
      else { return nil }
      let isPhoneApp = target.kind == .application && (target.platform ?? .iOS) == .iOS
      guard isPhoneApp || options.target != nil else { return nil }
      return (found, project.shippingConfigurations.contains(target.configuration))
    }
    let likeliest = shipped.filter(\.isInPresentConfiguration).nonEmpty ?? shipped
    return likeliest.only?.bundle
  }
}
