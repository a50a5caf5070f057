/// The files of Templates/ and Themes/, as they were when the program was built.
package enum BuiltInFiles {
  /// By their paths inside `folder`.
  package static func files(in folder: String) -> [String: [UInt8]] {
    let inside = embedded.filter { $0.path.hasPrefix(folder + "/") }
    return Dictionary(inside.map { (String($0.path.dropFirst(folder.count + 1)), Array($0.text.utf8)) }) { $1 }
  }
}
