import Basics
import MustacheEngine
import SettingsGraph

/// The addresses of the site's main documents, as seen from one document. A document that the site lacks has none.
struct LinksContext: TemplateContext {
  let site: Site
  let addresses: Addresses

  static let name = "Links"
  static let variables = Variables<Self> {
    Variable("home", means: "The site’s overview", \.home)
    Variable("pages", means: "The language’s overview", \.overview)
    Variable("first", means: "The first page", \.firstPage)
    Variable("keys", means: "The key index", \.keyIndex)
    Variable("capabilities", means: "The matrix of devices", \.capabilities)
    Variable("changes", means: "The changes, in a site that has earlier releases", \.changes)
    Variable("compare", means: "The languages’ coverage; not in a single file", \.coverage)
    Variable("review", means: "In HTML, the review of the whole bundle’s translations", \.review)
    Variable("problems", means: "The lint findings; not in a single file", \.problems)
    Variable("plan", means: "The test plan; not in a single file", \.plan)
    Variable("bundles", means: "The list of bundles, where there are several", \.bundleList)
  }

  // MARK: Documents that each language has

  private var overview: String { addresses.document(.overview) }
  private var keyIndex: String { addresses.document(.keys) }
  private var capabilities: String { addresses.document(.capabilities) }

  /// The documents that the site has once lead to the plan that it has once.
  private var plan: String? {
    guard addresses.isInLanguageFolder else { return addresses.document(SharedDocument.plan, of: site) }
    return addresses.document(.plan)
  }

  private var firstPage: String? {
    guard let page = site.bundle.pages.first else { return nil }
    return addresses.document(.page(page))
  }

  private var changes: String? {
    guard site.hasChanges else { return nil }
    return addresses.document(.changes)
  }

  // MARK: Documents that the site has once

  private var coverage: String? { addresses.document(.coverage, of: site) }
  private var problems: String? { addresses.document(.problems, of: site) }

  /// A single file has no home page, so the language's overview stands in.
  private var home: String { addresses.document(.home, of: site) ?? overview }

  private var review: String? {
    if addresses.isSingleFile {
      guard site.hasTranslations else { return nil }
      return "#" + addresses.reviewID
    }
    guard addresses.format == .html else { return nil }
    return addresses.document(.review(nil), of: site)
  }

  private var bundleList: String? {
    guard site.isOneOfSeveral else { return nil }
    return addresses.bundleList
  }
}
