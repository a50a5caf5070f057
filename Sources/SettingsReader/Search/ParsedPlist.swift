import Basics
import Inputs
import PropertyLists
import SettingsGraph

/// A plist of the input, before it is known whether it is a page.
struct ParsedPlist: Sendable {
  /// What the words in a file say that it is, whether or not it parses.
  enum Resemblance {
    case page, entry

    init?(_ bytes: Bytes) {
      let text = PropertyList.searchableBytes(of: bytes)
      func has(_ word: String) -> Bool { text.find(word) != nil }
      if has("PreferenceSpecifiers") || (has("items") && has("cell")) {
        self = .page
      } else if has("entry") && (has("cell") || has("bundle")) {
        self = .entry
      } else {
        return nil
      }
    }
  }

  let path: String
  let pathFromTop: String
  /// Nil if the file has an error, or holds some other value.
  private(set) var dictionary: PlistDictionary?
  private(set) var error: Diagnostic?
  private(set) var isOpenStep = false
  /// Set only on a file with an error.
  private(set) var resemblance: Resemblance?

  init(path: String, pathFromTop: String, content: ReadResult) {
    self.path = path
    self.pathFromTop = pathFromTop
    do {
      let bytes = try content.get()
      dictionary = try topDictionary(in: bytes)
      isOpenStep = PropertyList.isOpenStep(bytes)
    } catch {
      self.error = error
      resemblance = (try? content.get()).flatMap(Resemblance.init)
    }
  }

  private func topDictionary(in bytes: Bytes) throws(Diagnostic) -> PlistDictionary? {
    guard !bytes.allSatisfy(\.isSpace) else { throw .damaged(pathFromTop, "the file is empty") }
    guard let top = try PropertyList.parse(bytes, file: pathFromTop).value.dictionary else { return nil }
    try requireArray("PreferenceSpecifiers", in: top)
    // Plists that are no pages have `items` of every kind.
    if isRoot || top.hasAny(of: ["entry", "title"]) { try requireArray("items", in: top) }
    return top
  }

  private func requireArray(_ key: String, in top: PlistDictionary) throws(Diagnostic) {
    guard let node = top.entry(key)?.node, node.value.kind != .array else { return }
    throw .damaged(pathFromTop, "\(key) must be an array, not \(node.value.literal.excerpt(30))", at: node.position)
  }

  static func isRoot(_ path: String) -> Bool {
    Variant(path: path.fileName).pageName == "Root"
  }

  var isRoot: Bool { Self.isRoot(path) }

  /// The row that a PreferenceLoader file adds to the main Settings list.
  var entry: PlistDictionary? { dictionary?["entry"]?.dictionary }

  /// Nil if the plist has no rows.
  var dialect: Dialect? {
    if dictionary?["PreferenceSpecifiers"]?.kind == .array { return .settings }
    if dictionary?["items"]?.kind == .array { return .preferences }
    return nil
  }
}

extension InputFiles {
  func plists(_ paths: [String], cache: ReadingCache? = nil) throws(Diagnostic) -> [ParsedPlist] {
    try read(paths) { path, content in
      func parse() -> ParsedPlist { ParsedPlist(path: path, pathFromTop: pathFromTop(path), content: content) }
      return cache?.plist(at: pathFromTop(path), inBundleAt: path, content: content, parse: parse) ?? parse()
    }
  }
}
