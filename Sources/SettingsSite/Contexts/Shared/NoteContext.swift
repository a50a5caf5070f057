import Basics
import MustacheEngine
import SettingsGraph

/// One of the notes that the site's author wrote in Markdown.
struct NoteContext: TemplateContext {
  let note: Note
  let viewpoint: Viewpoint

  private static let longestExcerpt = 120

  static let name = "Note"
  static let variables = Variables<Self> {
    Variable("body", means: "The note, rendered in the document’s format", \.body)
    Variable("indentedBody", \.indentedBody)
    Variable("plain", means: "The note as plain text", \.note.plainText)
    Variable("excerpt", means: "The start of the plain text", \.excerpt)
  }

  private var excerpt: String { note.plainText.excerpt(Self.longestExcerpt) }

  var body: String {
    let document = MarkdownDocument(note.source)
    document.resolveLinks { link in
      let target = try? viewpoint.site.notes.links.target(of: link, inNoteAt: note.path)
      return target.map(address)
    }
    return document.render(as: viewpoint.addresses.format)
  }

  /// As part of an item in a Markdown list.
  private var indentedBody: String {
    let lines = body.split(on: "\n", keepingEmpty: true)
    return lines.map { line in line.isEmpty ? line : "    " + line }.joined(separator: "\n")
  }

  private func address(of target: NoteLinks.Target) -> String {
    switch target {
    case .image(let image): viewpoint.addresses.image(image)
    case .row(let row): viewpoint.address(of: row)
    case .page(let page): viewpoint.address(of: page)
    case .external(let address): address
    }
  }
}

extension Viewpoint {
  /// The note that the document's language shows about the subject, if there is one.
  func note(about subject: Note.Subject) -> NoteContext? {
    guard site.notes.hasNote(about: subject) else { return nil }
    let note = languages.shared { language in site.notes.note(about: subject, in: language) }
    guard let note else { return nil }
    return NoteContext(note: note, viewpoint: self)
  }
}
