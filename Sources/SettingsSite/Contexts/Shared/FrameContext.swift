import Basics
import MustacheEngine
import Phrasing
import SettingsGraph
import SettingsWording

/// What every document has around its content: the app, the language, and the links to other documents.
struct FrameContext: TemplateContext {
  let viewpoint: Viewpoint
  /// The document that the links to other languages open.
  let document: LocalizedDocument

  static let name = "Every document"
  static let variables = Variables<Self> {
    Variable("app", means: "The app", \.app)
    Variable("language", means: "The document’s language", \.language)
    Variable("ui", means: "The language of prefdoc’s own words in it") { InterfaceContext(of: $0.viewpoint) }
    Variable("hasLanguages", means: "Whether the site has several languages") { $0.site.languages.count > 1 }
    Variable("languages", means: "The site’s languages", \.languageLinks)
    Variable("siteRoot", means: "The way to the top of the site", \.viewpoint.addresses.siteRoot)
    Variable("languageRoot", means: "The way to the language’s folder", \.viewpoint.addresses.languageRoot)
    Variable("links", means: "The other documents", \.links)
    Variable("counts", means: "How much the site holds", \.counts)
    Variable("hasConditions", means: "Whether any row or page depends on the device") { $0.site.conditionalCount > 0 }
    Variable("isMultilingual", means: "Whether the bundle has several languages") { $0.bundle.languages.count > 1 }
    Variable("hasPages", means: "Whether it has several pages") { $0.bundle.pages.count > 1 }
    Variable("hasScreens", means: "Whether the app’s own screens are among them", \.bundle.hasScreens)
    Variable("hasCode", means: "Whether the app’s source was read") { $0.bundle.code != nil }
    Variable(
      "hasCustomStore", means: "Whether the app keeps its settings where no command can set them",
      \.bundle.app.hasCustomStore)
    Variable("sharesTray") { frame in frame.site.sharesTray && !frame.viewpoint.addresses.isSingleFile }
    Variable("storageName", \.site.storageName)
    Variable("formerStorageName", \.site.formerStorageName)
    Variable("hasHostNavigation", means: "Whether a site generator puts its own navigation around the Markdown") {
      $0.site.flavor == .mkdocs
    }
    Variable("hasDevices") { !$0.site.availability.devices.isEmpty }
    Variable("deviceOptions", means: "The devices of the picker", \.devices)
  }

  private var site: Site { viewpoint.site }
  private var bundle: SettingsBundle { site.bundle }

  private var app: AppContext { AppContext(viewpoint: viewpoint) }
  private var language: LanguageContext { LanguageContext(of: viewpoint) }
  private var links: LinksContext { LinksContext(site: site, addresses: viewpoint.addresses) }
  private var counts: CountsContext { CountsContext(site: site) }
  private var devices: [DeviceContext] { site.availability.devices.map(DeviceContext.init) }

  private var languageLinks: [LanguageLinkContext] {
    site.languages.map { id in
      let language = bundle.languages[id]
      let address = viewpoint.addresses.document(document, in: language)
      return LanguageLinkContext(language: language, href: address, isLast: id == site.languages.last)
    }
  }
}

/// The app or tweak that the bundle belongs to.
struct AppContext: TemplateContext {
  let viewpoint: Viewpoint

  static let name = "App"
  static let variables = Variables<Self> {
    Variable("name", means: "Its name, or Settings where that is unknown", \.displayName)
    Variable("identifier", means: "Its bundle identifier", \.app.identifier)
    Variable("version", means: "Its version", \.app.version)
    Variable("icon", means: "The address of its icon", \.iconAddress)
  }

  private var app: AppInfo { viewpoint.bundle.app }

  private var displayName: Phrase {
    let bundle = viewpoint.bundle
    return viewpoint.languages.phrase { language in bundle.app.title(in: bundle.languages[language]) }
  }

  private var iconAddress: String? {
    guard let icon = app.icon else { return nil }
    return viewpoint.addresses.image(icon.image)
  }
}

/// The numbers beside the links to the site's documents.
struct CountsContext: TemplateContext {
  let site: Site

  static let name = "Counts"
  static let variables = Variables<Self> {
    Variable("keys", means: "Entries of the key index", \.site.keys.count)
    Variable("languages", means: "The site’s languages", \.site.languages.count)
    Variable("capabilities", means: "Rows and pages with conditions, if any", \.site.conditionalCount.nonZero)
    Variable("problems", means: "Errors and warnings, if any", \.site.findings.problems.count.nonZero)
  }
}

/// One device that the site's device picker offers.
struct DeviceContext: TemplateContext {
  let device: Device

  static let name = "Device"
  static let variables = Variables<Self> {
    Variable("id", means: "Its identifier, as `--device` takes it", \.device.id)
    Variable("label", means: "Its name and system version", \.device.label)
    Variable("name", means: "Its name", \.device.name)
    Variable("system", means: "Its version of iOS", \.device.system?.description)
  }
}
