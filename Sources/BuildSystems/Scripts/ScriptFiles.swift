import Basics

/// The files of the repository as far as scripts lead to them, and the work that reading all of those may take.
package final class ScriptFiles {
  /// Nil if the input lacks the path.
  private let read: (String) -> Bytes?
  private var scriptsByPath: [String: Script?] = [:]
  /// Counts commands and bytes, since functions, loops and calls can multiply a short script's work.
  private var workLeft = 8_000_000

  /// A larger file is a program, or generated.
  package static let mostBytes = 512 << 10

  /// `read` is asked for paths from the top of the input.
  package init(read: @escaping (String) -> Bytes?) {
    self.read = read
  }

  /// False once the work is used up.
  func spend(_ work: Int) -> Bool {
    workLeft = max(0, workLeft - work)
    return workLeft > 0
  }

  func script(at path: ScriptPath) -> Script? {
    path.inRepository.flatMap(script)
  }

  func script(at path: String) -> Script? {
    if let known = scriptsByPath[path] { return known }
    let script = load(path)
    scriptsByPath[path] = .some(script)
    return script
  }

  private func load(_ path: String) -> Script? {
    guard let bytes = read(path), bytes.count <= Self.mostBytes else { return nil }
    let text = DecodedText(bytes).utf8
    return text.contains(0) ? nil : Script(path: path, bytes: text)
  }
}

/// A text file of the repository that may be run.
struct Script {
  /// From the top of the input.
  let path: String
  let bytes: Bytes

  static let shells: Set = ["sh", "bash", "zsh", "dash", "ksh"]

  /// By its first line, else by its name.
  var isShell: Bool {
    guard bytes.has("#!", at: 0) else {
      let isNamedForItsTool = path.fileName.ends(with: "file")
      return path.ends(with: ".sh", ".bash", ".zsh", ".command") || (path.pathExtension.isEmpty && !isNamedForItsTool)
    }
    let firstLine = bytes.prefix { byte in !byte.is("\n") && !byte.is("\r") }.text
    return firstLine.split(whereSeparator: " /".contains).map(String.init).contains(where: Self.shells.contains)
  }
}
