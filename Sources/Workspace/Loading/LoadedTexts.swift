import Basics
import SettingsAnalysis
import SettingsGraph

/// The one bundle of a request with the languages that it names, even new ones, and what changed since a release.
package struct LoadedTexts {
  package let bundle: SettingsBundle
  package let namedLanguages: [LanguageID]
  /// Those of them that the bundle does not have yet.
  package let newLanguages: [LanguageID]
  package let news: TextNews?
  package let warnings: [Diagnostic]

  package init(_ request: SiteRequest) throws(Diagnostic) {
    var request = request
    var project = try request.loader.load(request.input, wantsOneBundle: true)
    let known = project.bundles[0]
    let tags = try request.languageNames.map(known.tag(meantBy:)).distinct()
    let newTags = tags.filter { tag in known.language(tagged: tag) == nil }
    if !newTags.isEmpty {
      request.loader = request.loader.forTranslating(into: newTags)
      project = try request.loader.load(request.input, wantsOneBundle: true)
    }

    let bundle = project.bundles[0]
    let earlier = try ReleaseFinder(for: request, among: [bundle]).releases(before: bundle)
    self.bundle = bundle
    namedLanguages = tags.compactMap(bundle.language(tagged:))
    newLanguages = newTags.compactMap(bundle.language(tagged:))
    news = earlier.releases.last.map { TextNews(of: bundle, since: $0.bundle) }
    warnings = project.warnings + earlier.warnings
  }
}
