import Basics
import PropertyLists
import SettingsGraph

struct ParsedPlist: Sendable {
  let path: String
  private(set) var dictionary: PlistDictionary?
  private(set) var error: PlistError?
  private(set) var isOpenStep = false

  init(path: String, content: Result<Bytes, PlistError>) {
    self.path = path
    do {
      let bytes = try content.get()
      dictionary = try PropertyList.parse(bytes).value.dictionary
      isOpenStep = PropertyList.isOpenStep(bytes)
    } catch {
      self.error = error
    }
  }

  /// The row that a PreferenceLoader file adds to the main Settings list.
  var entry: PlistDictionary? { dictionary?["entry"]?.dictionary }

  /// Nil if the plist has no rows.
  var dialect: Dialect? {
    dictionary?["PreferenceSpecifiers"]?.nodes != nil
      ? .settings : dictionary?["items"]?.nodes != nil ? .preferences : nil
  }
}
