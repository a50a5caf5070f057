import Basics
import SettingsAnalysis
import SettingsGraph

/// The one bundle of a request, and its tagged releases.
package struct LoadedHistory {
  package let bundle: SettingsBundle
  /// The oldest first.
  package let releases: [Release]
  /// The bundle, and those of its releases.
  package let allBundles: [SettingsBundle]
  package let warnings: [Diagnostic]
  /// Set where a shallow clone may lack releases.
  package let adviceForShallowClone: String?

  package init(_ request: SiteRequest) throws(Diagnostic) {
    let project = try request.loader.load(request.input, wantsOneBundle: true)
    bundle = project.bundles[0]
    let earlier = try ReleaseFinder(for: request, among: project.bundles).releases(before: bundle)
    releases = earlier.releases
    allBundles = [bundle] + earlier.releases.map(\.bundle)
    adviceForShallowClone = earlier.adviceForShallowClone
    warnings = project.warnings + earlier.warnings
  }
}
