import MustacheEngine

/// The context of a whole template, rather than of a section in one.
package protocol TemplateRoot: TemplateContext {
  /// The template's name under `html/` or `markdown/`.
  static var template: String { get }
  static var formats: [SiteFormat] { get }
  /// Whether the template also has the variables of `FrameContext`.
  static var isSiteDocument: Bool { get }
}

/// The context of one of a site's documents.
protocol DocumentContext: TemplateRoot {}

extension DocumentContext {
  static var formats: [SiteFormat] { SiteFormat.allCases }
  static var isSiteDocument: Bool { true }
}

/// The context of a template that has no site around it.
package protocol StandaloneContext: TemplateRoot {}

extension StandaloneContext {
  package static var formats: [SiteFormat] { [.markdown] }
  package static var isSiteDocument: Bool { false }
}

package enum TemplateRoots {
  /// The variables that every document of a site has beside its own.
  package static var frame: any TemplateContext.Type { FrameContext.self }

  package static let ofSite: [any TemplateRoot.Type] = [
    PageDocumentContext.self,
    OverviewContext.self,
    KeyIndexContext.self,
    CapabilitiesContext.self,
    CoverageContext.self,
    ProblemsContext.self,
    HistoryContext.self,
    PlanContext.self,
    PlanCasesContext.self,
    ReviewContext.self,
    SheetContext.self,
    SideBySideContext.self,
    SingleFileContext.self,
    BundleListContext.self,
    LiveReloadContext.self,
    HelpOverviewContext.self,
    HelpPageContext.self,
    HelpNewsContext.self,
    HelpListContext.self,
    HelpFileContext.self,
    PictureContext.self,
    MkDocsConfigurationContext.self,
    MkDocsPageContext.self,
    MkDocsStylesContext.self,
    WikiSidebarContext.self,
  ]
}
