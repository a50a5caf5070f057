import Basics

/// A Flutter app's `pubspec.yaml`, from which its build takes the version.
package struct Pubspec {
  /// What Flutter writes into `Generated.xcconfig`, a file that is rarely committed.
  package private(set) var settings: [Assignment] = []

  /// Where it may stand. The Xcode project is usually in `ios`.
  package static func paths(for target: Target) -> [String] {
    [target.sourceRoot, target.sourceRoot.folder].map { folder in folder.appending(path: "pubspec.yaml") }
  }

  package init(_ bytes: Bytes, path: String) throws(Diagnostic) {
    let parts = try JSON(yaml: bytes, file: path)["version"]?.string?.split(on: "+") ?? []
    guard let version = parts.first else { return }
    // For iOS, Flutter keeps only digits and periods.
    let numbers = version.utf8.filter { byte in byte.isDigit || byte.is(".") }.text.split(on: ".")
    guard !numbers.isEmpty else { return }
    let name = (numbers + Array(repeating: "0", count: max(0, 3 - numbers.count))).joined(separator: ".")
    settings = [Assignment("FLUTTER_BUILD_NAME", name), Assignment("FLUTTER_BUILD_NUMBER", parts[safe: 1] ?? name)]
  }
}
