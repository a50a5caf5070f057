import Basics
import PropertyLists

/// The new content of one file of a bundle.
package struct FileEdit: Sendable {
  /// What an edit does to its file.
  enum Summary: Sendable {
    case editsEntries(added: Int, changed: Int, removed: Int)
    case createsFile(entryCount: Int)
    case namesTable(String)
  }

  /// An entry whose words are replaced.
  struct Replacement: Sendable {
    let key: String
    let old: String
    let new: String
  }

  /// From the bundle's folder.
  package let path: String
  /// What the file held when it was read. Nil for a new file.
  package let oldBytes: Bytes?
  package let result: EditedTable
  let summary: Summary
  var replacements: [Replacement] = []

  /// "3 entries added and 1 removed", or in a trial "3 entries would be added and 1 removed".
  package func summaryInWords(isTrial: Bool) -> String {
    let wouldBe = isTrial ? "would be " : ""
    func entries(_ count: Int) -> String { counted(count, "entry", plural: "entries") }
    switch summary {
    case .editsEntries(let added, let changed, let removed):
      var parts: [String] = []
      for (count, verb) in [(added, "added"), (changed, "changed"), (removed, "removed")] where count > 0 {
        parts.append(parts.isEmpty ? "\(entries(count)) \(wouldBe)\(verb)" : "\(count) \(verb)")
      }
      return parts.listed()
    case .createsFile(let entryCount):
      return "\(wouldBe)created with \(entries(entryCount))"
    case .namesTable(let name):
      return "StringsTable \(wouldBe)set to \(name)"
    }
  }

  /// A sentence about each replacement. Both texts are whole, so that the old one can be put back from it.
  package func details(isTrial: Bool) -> [String] {
    replacements.map { replacement in
      let key = replacement.key.quoted
      let old = "“\(replacement.old.withVisibleSpaces)”"
      let new = "“\(replacement.new.withVisibleSpaces)”"
      return isTrial ? "\(key) is \(old), and would become \(new)." : "\(key) was \(old), and is now \(new)."
    }
  }
}

/// What `sync` or `import` would do. Making one changes nothing.
package struct EditPlan: Sendable {
  package internal(set) var edits: [FileEdit] = []
  /// Warnings about what is left undone, and errors about what is refused. Places are as messages name them.
  package internal(set) var diagnostics: [Diagnostic] = []
  /// What else the user should know, as sentences.
  package internal(set) var remarks: [String] = []

  package var hasRefusals: Bool { diagnostics.contains { $0.severity == .error } }
}
