import Basics
import Mustache
import SettingsGraph
import SettingsLint
import SettingsWording

/// The page that leads to each of several bundles' sites.
struct BundleListContext: StandaloneContext {
  let bundles: [BundleEntryContext]

  static let template = "bundles"
  static let formats = SiteFormat.allCases
  static let name = "Bundle list"
  static let variables = Variables<Self> {
    Variable("bundles", \.bundles)
    // The list has no assets of its own, and takes those in this folder.
    Variable("first", \.bundles.first?.folder)
  }
}

struct BundleEntryContext: TemplateContext {
  let site: Site
  let folder: String

  static let name = "Bundle"
  static let variables = Variables<Self> {
    Variable("folder", \.folder)
    Variable("name", \.site.bundle.app.displayName)
    Variable("path", \.site.bundle.location.pathInInput)
    Variable("pageCount") { counted($0.site.bundle.pages.count, "page") }
    Variable("keyCount") { counted($0.site.keys.count, "key") }
    Variable("languageCount") { counted($0.site.languages.count, "language") }
    Variable("problemCount", \.site.findings.all.tally)
  }
}
