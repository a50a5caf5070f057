import Basics
import Mustache
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// One file of a page, as a mocked screen.
struct ScreenContext: TemplateContext {
  let id: FileID
  let viewpoint: Viewpoint

  static let name = "Screen"
  static let variables = Variables<Self> {
    Variable("file", means: "Its path in the bundle", \.file.path)
    Variable("variant", means: "The name on its tab", \.file.variant.label)
    Variable("fileCondition", means: "The devices that use it, in words", \.file.condition?.words)
    Variable("shownOn") { $0.viewpoint.site.availability.answers(forFile: $0.id).pickerCode }
    Variable("failure", means: "Set if the file cannot be read", \.failure)
    Variable("sections", means: "Its rows, by section", \.sections)
    Variable("hasRows") { !$0.file.rows.isEmpty }
    Variable("isInApp") { $0.file.lookupRules == .inapp }
    Variable("editsListItem", \.file.editsListItem)
    Variable("needsAppIdentifier", \.needsAppIdentifier)
    Variable("pageKeys") { $0.file.source.otherKeys.map { OtherKeyContext(entry: $0, longestLiteral: 200) } }
  }

  private var bundle: SettingsBundle { viewpoint.bundle }
  private var file: PageFile { bundle.files[id] }

  private var failure: FailureContext? {
    file.source.failure.map { FailureContext(failure: $0, location: bundle.location) }
  }

  /// Whether the rows' commands hold a stand-in for the identifier.
  private var needsAppIdentifier: Bool {
    file.belongsToApp && bundle.app.identifier == nil && viewpoint.site.settingCounts[file.page] > 0
  }

  private var sections: [SectionContext] {
    // Every row shows the path, so it is worked out once for each language.
    let tapPaths = bundle.languages.mapIDs { viewpoint.site.tapPaths.path(to: id, in: $0) }
    let tapPath = viewpoint.languages.text { tapPaths[$0] }
    return file.sections.map { SectionContext(file: id, indices: $0, tapPath: tapPath, viewpoint: viewpoint) }
  }
}

struct SectionContext: TemplateContext {
  let file: FileID
  let indices: Range<Int>
  let tapPath: TemplateText
  let viewpoint: Viewpoint

  static let name = "Section"
  static let variables = Variables<Self> {
    Variable("rows", means: "Its rows, the header included", \.rows)
    Variable("footer", means: "The text under them") { $0.viewpoint.context(of: $0.header?.text(.footer)) }
    Variable("footerAlignment", \.header?.appearance.footerAlignment?.className)
  }

  private var rows: [RowContext] {
    indices.map { RowContext(RowID(file: file, index: $0), tapPath: tapPath, from: viewpoint) }
  }

  /// The rows at the top of a page may have none.
  private var header: Row? {
    let first = viewpoint.bundle[RowID(file: file, index: indices.lowerBound)]
    return first.cell.opensSection ? first : nil
  }
}
