import Basics
import SettingsAnalysis
import SettingsGraph

/// The author's notes, by what they are about and by language.
package struct NoteBook: Sendable {
  /// The folder as messages name it.
  package let location: String
  /// Dead links, and notes about nothing.
  package private(set) var warnings: [Diagnostic] = []

  let links: NoteLinks
  /// Those that a note shows.
  private(set) var images: [Image] = []

  private var bundle: SettingsBundle
  private let audience: Audience
  /// The inner key is nil for a note that serves every language.
  private var notes: [Note.Subject: [LanguageID?: Note]] = [:]

  /// A file of the notes folder.
  private struct File {
    let path: String
    /// Nil unless it stands in a language's folder.
    let language: LanguageID?
  }

  package init(_ folder: Notes, bundle: SettingsBundle, keys: [KeyEntry], audience: Audience = .team) {
    self.bundle = bundle
    self.audience = audience
    location = folder.location
    links = NoteLinks(folder, bundle: bundle, keys: keys, audience: audience)
    for (path, source) in folder.files.sorted(on: \.key) { addFile(source, at: path) }
  }

  /// Notes name keys and pages as the team knows them. What is looked up in this book names neither.
  package init(publicNotes folder: Notes, about publicBundle: PublicBundle) {
    let keys = publicBundle.withKeys.keyIndex
    self.init(folder, bundle: publicBundle.withKeys, keys: keys, audience: .users)
    bundle = publicBundle.readable
    for entry in keys {
      for row in entry.rows { notes[.row(row)] = notes[.key(entry.id.key)] }
    }
    for entry in keys { notes[.key(entry.id.key)] = nil }
  }

  func hasNote(about subject: Note.Subject) -> Bool {
    !notes.isEmpty && notes[subject] != nil
  }

  package func note(about subject: Note.Subject, in language: LanguageID) -> Note? {
    notes[subject]?[language] ?? notes[subject]?[nil]
  }

  /// The notes' plain texts, by `key:<key>`, `page:<slug>` and `row:<slug>#<anchor>`.
  func searchTexts(in language: LanguageID) -> JSON {
    let members = notes.keys.compactMap { subject -> JSON.Member? in
      guard let text = note(about: subject, in: language)?.plainText else { return nil }
      switch subject {
      case .index: return nil
      case .page(let page): return JSON.Member("page:" + bundle.pages[page].slug, text)
      case .key(let key): return JSON.Member("key:" + key, text)
      case .row(let row): return JSON.Member("row:\(bundle.page(of: row).slug)#\(bundle[row].anchor)", text)
      }
    }
    return .object(members.sorted(on: \.name))
  }

  private mutating func addFile(_ source: String, at path: String) {
    let topFolder = path.pathParts[0]
    let mayBeLanguage = topFolder != path && topFolder.lowercased() != "pages"
    let language = mayBeLanguage ? bundle.language(named: topFolder.languageOfFolder ?? topFolder) : nil
    let file = File(path: path, language: language)
    let pathInLanguage = language == nil ? path : path.relative(to: topFolder) ?? path
    let name = pathInLanguage.droppingSuffix(".md")

    switch name.lowercased() {
    case "readme": break
    case "index": add(source, about: .index, from: file)
    case "keys": addKeyNotes(source, from: file)
    case let lowercased where lowercased.hasPrefix("pages/"):
      do {
        add(source, about: .page(try links.page(named: String(name.dropFirst("pages/".count)))), from: file)
      } catch {
        warn(error, in: file)
      }
    default:
      let expected = "notes are index.md, keys.md and pages/<Page>.md, alone or in a language’s folder"
      warn(Diagnostic("this note is not used: \(expected)"), in: file)
    }
  }

  private mutating func addKeyNotes(_ source: String, from file: File) {
    var seen = Set<String>()
    for section in KeySection.all(in: source) {
      // Markdown would take a key such as __x__ for emphasis, so the heading is first tried as it is typed.
      let key = links.isKey(section.typedHeading) ? section.typedHeading : section.plainHeading
      do {
        _ = try links.row(storing: key)
      } catch {
        warn(error, in: file, line: section.headingLine)
        continue
      }
      if !seen.insert(key).inserted {
        warn(Diagnostic("\(key.quoted) has a note already; this one replaces it"), in: file, line: section.headingLine)
      }
      add(section.body, about: .key(key), from: file, afterLine: section.headingLine)
    }
  }

  private mutating func add(_ typed: String, about subject: Note.Subject, from file: File, afterLine: Int = 0) {
    let source = audience == .users ? links.titlingAutolinks(in: typed, language: file.language ?? .development) : typed
    let document = MarkdownDocument(source)
    let note = Note(source: source, path: file.path, plainText: document.plainText)
    document.resolveLinks { link in
      do throws(Diagnostic) {
        if case .image(let image) = try links.target(of: link, inNoteAt: file.path) { images.append(image) }
        return link.address
      } catch {
        warn(error, in: file, line: afterLine + link.line)
        return nil
      }
    }
    // A skeleton's notes hold only comments.
    guard !document.render(as: .html).isEmpty else { return }
    notes[subject, default: [:]][file.language] = note
  }

  private mutating func warn(_ problem: Diagnostic, in file: File, line: Int? = nil) {
    let place = Place(location.appending(path: file.path), at: line.map(SourcePosition.init))
    let hint = warnings.count < Speller.mostSearches ? links.hint(for: problem) : ""
    warnings.append(.warning(problem.message + hint, at: place, subject: problem.subject))
  }
}
