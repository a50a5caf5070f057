import Basics
import PropertyLists
import SettingsGraph

struct ParsedPlist: Sendable {
  /// What the words in a file say that it is, whether or not it parses.
  enum Resemblance {
    case page, entry

    init?(_ bytes: Bytes) {
      let text = bytes.has("bplist", at: 0) ? bytes : DecodedText(bytes).utf8
      func has(_ words: String...) -> Bool { words.allSatisfy { text.find($0) != nil } }
      if has("PreferenceSpecifiers") || has("items", "cell") {
        self = .page
      } else if has("entry", "cell") || has("entry", "bundle") {
        self = .entry
      } else {
        return nil
      }
    }
  }

  let path: String
  private(set) var dictionary: PlistDictionary?
  private(set) var error: Diagnostic?
  private(set) var isOpenStep = false
  /// Set only on a file with an error.
  private(set) var resemblance: Resemblance?

  init(path: String, content: Result<Bytes, Diagnostic>) {
    self.path = path
    do throws(Diagnostic) {
      let bytes = try content.get()
      guard !bytes.allSatisfy(\.isSpace) else { throw Diagnostic("the file is empty", kind: .syntax) }
      let top = try PropertyList.parse(bytes, file: path).value.dictionary
      try Self.requireArray("PreferenceSpecifiers", in: top)
      // Plists that are no pages have `items` of every kind.
      if isRoot || top?.has("entry") == true || top?.has("title") == true { try Self.requireArray("items", in: top) }
      (dictionary, isOpenStep) = (top, PropertyList.isOpenStep(bytes))
    } catch {
      (self.error, resemblance) = (error, (try? content.get()).flatMap(Resemblance.init))
    }
  }

  private static func requireArray(_ key: String, in top: PlistDictionary?) throws(Diagnostic) {
    guard let node = top?.entry(key)?.node, node.value.nodes == nil else { return }
    throw Diagnostic("\(key) must be an array, not \(node.value.literal.excerpt(30))", kind: .syntax, at: Place("", at: node.position))
  }

  static func isRoot(_ path: String) -> Bool { Variant(path: path.fileName).pageName == "Root" }

  var isRoot: Bool { Self.isRoot(path) }

  /// The row that a PreferenceLoader file adds to the main Settings list.
  var entry: PlistDictionary? { dictionary?["entry"]?.dictionary }

  /// Nil if the plist has no rows.
  var dialect: Dialect? {
    dictionary?["PreferenceSpecifiers"]?.nodes != nil
      ? .settings : dictionary?["items"]?.nodes != nil ? .preferences : nil
  }
}
