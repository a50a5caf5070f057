import Basics

/// One thing that a script does to a file or folder.
package enum ScriptEffect: Sendable, Hashable {
  /// Which of a page's rows a script means.
  package enum Rows: Sendable, Hashable {
    case index(Int)
    case key(String)
    /// Those that it looks for while it runs, by a name among its words.
    case searched
  }

  case copy(ScriptPath, to: ScriptPath)
  case remove(ScriptPath)
  /// Gives one key of a row its value.
  case set(field: String, of: Rows, in: ScriptPath)
  /// Replaces a text wherever the file has it. Nil for a pattern that is more than a text.
  case replace(String?, in: ScriptPath)
  /// Makes the whole file.
  case write(ScriptPath)
  /// Adds, removes or moves a page's rows.
  case rewrite(ScriptPath)
  /// Saves the file, in a language whose steps are not followed.
  case save(ScriptPath)
  /// Puts pages of licenses into the bundle, under names that are not known.
  case addLicenses(to: ScriptPath)
  /// Hands the path to something that is not understood.
  case mention(ScriptPath)

  /// With another value under one of these keys, a row is another row.
  package static let definingFields: Set = ["Type", "Key", "File"]

  /// What it acts on: for a copy, the destination.
  package var path: ScriptPath {
    switch self {
    case .copy(_, let path), .remove(let path), .set(_, _, let path), .replace(_, let path), .write(let path),
      .rewrite(let path), .save(let path), .addLicenses(let path), .mention(let path):
      path
    }
  }
}

/// What was learned from one script, and from those that it calls.
package struct ScriptReading: Sendable {
  /// In the order of the script.
  package internal(set) var effects: [ScriptEffect] = []
  /// The texts that it compares or hands on, whole and in pieces. A row that it looks for has its key among them.
  package private(set) var words: Set<String> = []
  /// The scripts of the repository that it calls.
  package internal(set) var calledPaths: Set<String> = []
  /// Whether a part could not be read, so that it may do anything else.
  package internal(set) var isIncomplete = false
  /// Whether something that is not understood may put files into the built app.
  package internal(set) var mayFillProduct = false

  mutating func add(_ effect: ScriptEffect) {
    effects.append(effect)
  }

  mutating func addWords(in texts: [String]) {
    for text in texts {
      words.insert(text)
      // A dot may be part of a key, or of the pattern around it.
      for signsInKeys in ["_-.", "_-"] {
        let pieces = text.utf8.split { byte in !byte.isAlphanumeric && !byte.isOne(of: signsInKeys) }
        words.formUnion(pieces.map { piece in String(decoding: piece, as: UTF8.self) })
      }
    }
  }
}
