import Basics
import Mustache
import SettingsAnalysis
import SettingsGraph
import SettingsWording

struct ChangeGroupContext: TemplateContext {
  let changes: [ChangeContext]

  static let name = "Group of changes"
  static let variables = Variables<Self> {
    Variable("changes", means: "Its changes", \.changes)
    Variable("hasHints") { $0.changes.contains { $0.hint != nil } }
  }
}

struct ChangeContext: TemplateContext {
  let change: Change
  let notes: ReleaseNotes
  let illustrations: ChangeIllustrations?

  static let name = "Change"
  static let variables = Variables<Self> {
    Variable("key", means: "The setting’s key", \.change.id.key)
    Variable("title", means: "Its title") { $0.notes.title(of: $0.change) }
    Variable("page", means: "The way to its row") { $0.notes.page(of: $0.change) }
    Variable("change", means: "What changed, in words", \.change.kind.label)
    Variable("severity", means: "`breaking`, `behavior`, `additive` or `cosmetic`", \.change.severity.rawValue)
    Variable("domain") { $0.notes.namesDomains ? $0.change.id.store.domain : nil }
    Variable("before", means: "What it was") { $0.notes.before($0.change).contexts }
    Variable("after", means: "What it is") { $0.notes.after($0.change).contexts }
    Variable("hint", means: "Where it probably went, or came from", \.hint)
    Variable("onlyIn", means: "The files, if the change is not in all that have the key", \.onlyIn)
    Variable("oldMock") { $0.illustrations?.mock(of: $0.change.old, in: $0.notes.old.bundle) }
    Variable("newMock") { $0.illustrations?.mock(of: $0.change.new, in: $0.notes.new.bundle) }
    Variable("href") { $0.illustrations?.address(of: $0.change.id) }
  }

  fileprivate var hint: HintContext? { notes.hint(for: change).map(HintContext.init) }
  private var onlyIn: String? { change.isPartial ? change.files.listed() : nil }
}

struct HintContext: TemplateContext {
  let hint: ReleaseNotes.Hint

  static let name = "Hint"
  static let variables = Variables<Self> {
    Variable("words", means: "Words such as “Probably renamed to”", \.hint.words)
    Variable("name", means: "The other key or domain", \.hint.name)
  }
}
