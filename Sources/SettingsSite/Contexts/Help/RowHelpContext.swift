import Basics
import MustacheEngine
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsReports

/// What help says of a row, in words. Where the device shows an identifier, these are the development language's.
struct RowHelpContext: TemplateContext {
  private let id: RowID
  private let help: SettingHelp
  private let viewpoint: Viewpoint

  /// Beside a mock, which has them all.
  private static let mostChoicesShown = 12

  /// Nil in the team's site.
  init?(_ id: RowID, from viewpoint: Viewpoint) {
    guard viewpoint.site.audience == .users else { return nil }
    self.id = id
    self.viewpoint = viewpoint
    help = SettingHelp(id, in: viewpoint.site.bundle)
  }

  static let name = "Help for a row"
  static let variables = Variables<Self> {
    Variable("isSetting", means: "Whether users can change something with it", \.help.isSetting)
    Variable("caption", means: "Its title, or that of the text above it, if there is one", \.caption)
    Variable("hiddenTitle", means: "Its own title, if the device draws none", \.hiddenTitle)
    Variable("default", means: "Its default, if that is known", \.help.defaultValue)
    Variable("choices", means: "Its choices or its range") { $0.choices(atMost: .max) }
    Variable("firstChoices", means: "The first twelve of them, unless its mock shows all", \.firstChoices)
    Variable("explanations", means: "Its subtitle, help text and footer", \.help.explanations)
    Variable("helpText", means: "The one of them that its mock does not show", \.helpText)
    Variable("note", means: "The public note on its key") { $0.viewpoint.note(about: .row($0.id)) }
    Variable("isNew", means: "Whether the current release has brought it", \.isNew)
    Variable("shownOn", \.shownOn)
  }

  private var site: Site { viewpoint.site }
  private var caption: Phrase? { help.hasTitle && !namesRowBelow ? help.title : nil }

  /// Whether the row is only the label of a control that has none of its own.
  private var namesRowBelow: Bool {
    let below = site.bundle.files[id.file].rows[safe: id.index + 1]
    guard row.cell == .text, let title = row.title, below?.control.takesInput == true else { return false }
    return below?.title == nil && site.bundle.publicTitle(of: RowID(file: id.file, index: id.index + 1))?.id == title.id
  }

  private var row: Row { site.bundle[id] }

  private var hiddenTitle: Phrase? {
    row.title != nil && row.appearance.titleDisplay == .hidden ? caption : nil
  }

  private var firstChoices: Phrase? {
    row.showsItsChoices ? nil : choices(atMost: Self.mostChoicesShown)
  }

  private var isNew: Bool {
    site.help?.newRows.contains(site.bundle.counterpart(of: id, in: .development)) == true
  }

  private var helpText: Phrase? {
    guard let text = row.text(.help) else { return nil }
    return viewpoint.languages.phrase { [site] language in .appText(site.bundle[text].words(in: language)) }
  }

  /// Where only the running app knows, the picker has nothing to tell.
  private var shownOn: String? {
    let answers = site.availability.answers(for: id)
    return answers.contains(.no) ? answers.pickerCode : nil
  }

  private func choices(atMost limit: Int) -> Phrase? {
    guard !help.choices(in: .development).isEmpty else { return nil }
    return viewpoint.languages.phrase { [help] language in
      let all = help.choices(in: language)
      let rest = all.count(beyond: limit).map(Words.text.more)
      return (all.prefix(limit) + Array(ifPresent: rest)).joined(as: .items)
    }
  }
}
