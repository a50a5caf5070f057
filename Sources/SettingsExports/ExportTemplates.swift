import Basics
import SettingsSite

extension TemplateRoots {
  /// Every template that a user's own can replace. They are checked against these, and the manual is made from these.
  static let all = ofSite + ofExports

  private static let ofExports: [any TemplateRoot.Type] = [
    ReleaseNotesContext.self,
    ChangelogContext.self,
    TaskListContext.self,
    KeyTableContext.self,
    StringTableContext.self,
    UserNewsContext.self,
    UserChangelogContext.self,
  ]
}

extension Templates {
  /// A warning for each name in the templates that none of its contexts has.
  package var unknownNames: [Diagnostic] { unknownNames(reachedFrom: TemplateRoots.all) }
}
