import Basics
import SettingsAnalysis
import SettingsGraph

/// The one bundle of a request, and its changes from each tagged release to the next.
package struct LoadedHistory {
  package let bundle: SettingsBundle
  package let history: History
  package let warnings: [Diagnostic]

  package init(_ request: SiteRequest) throws(Diagnostic) {
    let project = try request.loader.load(request.input, wantsOneBundle: true)
    bundle = project.bundles[0]
    let earlier = try ReleaseFinder(for: request, among: project.bundles).releases(before: bundle)
    history = History(releases: earlier.releases, current: bundle, options: request.diffOptions)
    warnings = project.warnings + earlier.warnings
  }
}
