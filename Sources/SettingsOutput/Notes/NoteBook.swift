import Basics
import Mustache
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

/// The author's notes, by what they are about and by language.
package struct NoteBook: Sendable {
  private enum Subject: Hashable {
    case index
    case page(slug: String)
    case key(String)
  }

  private struct Note {
    let source: String
    let path: String
    /// How many lines of the file stand before the note.
    let lineOffset: Int
    let plainText: String
  }

  /// Dead links, and notes about nothing, as `file:line: warning: …`.
  package private(set) var warnings: [String] = []
  private let folder: Notes
  private let bundle: SettingsBundle
  private let firstRows: [String: RowID]
  /// The inner key is nil for a note that serves every language.
  private var notes: [Subject: [LanguageID?: Note]] = [:]
  private var overridden: Set<LanguageID> = []

  init(_ folder: Notes, bundle: SettingsBundle, keys: [KeyEntry]) {
    (self.folder, self.bundle) = (folder, bundle)
    firstRows =
      folder.files.isEmpty
      ? [:] : Dictionary(keys.map { ($0.id.key, bundle.rows(of: $0, in: 0)[0]) }) { first, _ in first }
    for (path, source) in folder.files.sorted(on: \.key) { add(source, path: path) }
  }

  package var location: String { folder.location }
  var images: [Image] { folder.images.sorted(on: \.key).map(\.value) }

  func isOverridden(in language: LanguageID) -> Bool { overridden.contains(language) }

  func index(words: Words, addresses: Addresses) -> Fields? { fields(.index, words, addresses) }
  func page(_ page: Page, words: Words, addresses: Addresses) -> Fields? {
    fields(.page(slug: page.slug), words, addresses)
  }
  func key(_ key: String, words: Words, addresses: Addresses) -> Fields? {
    notes.isEmpty ? nil : fields(.key(key), words, addresses)
  }

  package func plainText(ofKey key: String, in language: LanguageID) -> String? {
    note(.key(key), in: language)?.plainText
  }

  /// By `key:<key>` and `page:<slug>`.
  func searchTexts(in language: LanguageID) -> JSON {
    let members = notes.keys.compactMap { subject -> JSON.Member? in
      switch subject {
      case .index: nil
      case .page(let slug): note(subject, in: language).map { .init("page:" + slug, $0.plainText) }
      case .key(let key): note(subject, in: language).map { .init("key:" + key, $0.plainText) }
      }
    }
    return .object(members.sorted(on: \.name))
  }

  private func note(_ subject: Subject, in language: LanguageID) -> Note? {
    notes[subject]?[language] ?? notes[subject]?[nil]
  }

  private func fields(_ subject: Subject, _ words: Words, _ addresses: Addresses) -> Fields? {
    guard let note = note(subject, in: words.language) else { return nil }
    let document = MarkdownDocument(note.source)
    document.resolveLinks { address, isImage, _ in
      try? resolve(address, isImage: isImage, in: note, language: words.language, addresses: addresses)
    }
    return [
      "body": document.render(as: addresses.format), "plain": note.plainText, "excerpt": note.plainText.excerpt(120),
    ]
  }

  private func resolve(_ address: String, isImage: Bool, in note: Note, language: LanguageID, addresses: Addresses)
    throws(Diagnostic) -> String
  {
    if isImage {
      let path = note.path.folder.appending(path: address.percentDecoded).confined
      guard let image = path.flatMap({ folder.images[$0] }) else {
        let tried = address.has(":") ? address : path ?? address
        throw Diagnostic("the notes folder has no PNG, JPEG or GIF at \(tried); the site loads nothing from elsewhere")
      }
      return addresses.image(image)
    }
    if let key = address.withoutPrefix("key:")?.percentDecoded {
      guard let place = firstRows[key] else {
        throw Diagnostic("dead link: no row stores \(key.quoted).\(didYouMean(key, among: firstRows.keys.sorted()))")
      }
      return addresses.row(place, in: bundle, language: language)
    }
    if let name = address.withoutPrefix("page:")?.percentDecoded {
      guard let page = bundle.page(named: name) else {
        throw Diagnostic(
          "dead link: there is no page \(name.quoted).\(didYouMean(name, among: bundle.pages.map(\.name)))")
      }
      return addresses.page(bundle.pages[page])
    }
    guard let external = Addresses.external(address) else {
      throw Diagnostic("dead link: \(address.quoted) starts with none of key:, page:, https:, http: and mailto:")
    }
    return external
  }

  private mutating func warn(_ message: String, path: String, line: Int? = nil) {
    warnings.append("\(folder.location.appending(path: path))\(line.map { ":\($0)" } ?? ""): warning: \(message)")
  }

  private mutating func add(_ source: String, path: String) {
    let top = path.split(on: "/")[0]
    let language =
      path == top || top.lowercased() == "pages" ? nil : bundle.language(named: top.withoutSuffix(".lproj") ?? top)
    let name = (language == nil ? path : path.relative(to: top) ?? path).withoutSuffix(".md") ?? path
    if name.lowercased() == "index" {
      add(source, about: .index, language: language, path: path)
    } else if name.lowercased() == "keys" {
      addKeyNotes(source, language: language, path: path)
    } else if name.lowercased().hasPrefix("pages/"), case let pageName = String(name.dropFirst(6)) {
      guard let page = bundle.page(named: pageName) else {
        return warn(
          "there is no page \(pageName.quoted).\(didYouMean(pageName, among: bundle.pages.map(\.name)))", path: path)
      }
      add(source, about: .page(slug: bundle.pages[page].slug), language: language, path: path)
    } else if name.lowercased() != "readme" {
      warn(
        "this note is not used: notes are index.md, keys.md and pages/<Page>.md, alone or in a language’s folder",
        path: path)
    }
  }

  private mutating func addKeyNotes(_ source: String, language: LanguageID?, path: String) {
    let lines = source.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" || $0 == "\r" }
    // Link definitions serve the whole file, wherever they stand.
    let definitions = lines.filter { $0.hasPrefix("[") && String($0).has("]: ") }
    let starts = MarkdownDocument(source).sectionLines.filter { lines[safe: $0 - 1]?.trimmed.hasPrefix("##") == true }
    var seen = Set<String>()
    for (start, end) in zip(starts, starts.dropFirst() + [lines.count + 1]) {
      // The heading as typed: Markdown would take a key such as __x__ for emphasis.
      let typed = lines[start - 1].trimmed.dropFirst(2).trimmed
      let key = firstRows[typed] != nil ? typed : MarkdownDocument(String(lines[start - 1])).plainText
      guard firstRows[key] != nil else {
        warn("no row stores \(key.quoted).\(didYouMean(key, among: firstRows.keys.sorted()))", path: path, line: start)
        continue
      }
      if !seen.insert(key).inserted {
        warn("\(key.quoted) has a note already; this one replaces it", path: path, line: start)
      }
      add(
        (lines[start..<end - 1] + [""] + definitions).joined(separator: "\n"), about: .key(key), language: language,
        path: path, lineOffset: start)
    }
  }

  private mutating func add(
    _ source: String, about subject: Subject, language: LanguageID?, path: String, lineOffset: Int = 0
  ) {
    let document = MarkdownDocument(source)
    let note = Note(source: source, path: path, lineOffset: lineOffset, plainText: document.plainText)
    document.resolveLinks { address, isImage, line in
      do throws(Diagnostic) {
        return try resolve(
          address, isImage: isImage, in: note, language: 0, addresses: Addresses(.html, belowLanguage: 0))
      } catch {
        warn(error.description, path: path, line: lineOffset + line)
        return nil
      }
    }
    guard !document.render(as: .html).isEmpty else { return }
    notes[subject, default: [:]][language] = note
    if let language { overridden.insert(language) }
  }
}
