import Basics

/// What follows a colon in a variable, as in `$(NAME:lower)` or `$(NAME:default=Lamp)`.
struct SettingOperator {
  private let name: String
  private let argument: String?

  init(_ written: String) {
    name = String(written.prefix { character in character != "=" })
    argument = written.withoutPrefix(name + "=")
  }

  /// Nil for an operator that is not known.
  func applied(to text: String) -> String? {
    if let argument { return replacing(in: text, with: argument) }
    switch name {
    case "lower": return text.lowercased()
    case "upper": return text.uppercased()
    case "rfc1034identifier": return Self.identifier(from: text, filler: "-")
    case "identifier": return Self.identifier(from: text, filler: "_")
    case "c99extidentifier": return Self.identifier(from: text, filler: "_", keepsAllLetters: true)
    case "dir": return (text.folder.nonEmpty ?? ".").droppingSuffix("/") + "/"
    case "file": return text.fileName
    case "base": return text.stem
    case "suffix": return Self.suffix(of: text)
    case "standardizepath": return text.isAbsolutePath ? "/" + text.normalizedPath : text.normalizedPath
    case "quote": return Self.quoted(text)
    case "not": return text == "YES" ? "NO" : "YES"
    case "truncatedversion": return text.split(on: ".").prefix(3).joined(separator: ".")
    default: return nil
    }
  }

  private func replacing(in text: String, with argument: String) -> String? {
    guard !text.isEmpty else { return name == "default" ? argument : "" }
    switch name {
    case "default": return text
    case "dir": return argument.appending(path: text.fileName)
    case "file": return text.folder.appending(path: argument)
    case "base": return text.folder.appending(path: argument) + Self.suffix(of: text)
    case "suffix": return text.folder.appending(path: text.stem) + "." + (argument.pathExtension.nonEmpty ?? argument)
    default: return nil
    }
  }

  private static func suffix(of path: String) -> String {
    path.pathExtension.isEmpty ? "" : "." + path.pathExtension
  }

  private static func quoted(_ text: String) -> String {
    var escaped = Bytes()
    escaped.write(text, replacing: { byte in byte.isOne(of: " \"'\\") }, with: { byte in "\\" + [byte].text })
    return escaped.text
  }

  /// Keeps letters, and digits after the first place. Even a period gives way to the filler.
  private static func identifier(from text: String, filler: Character, keepsAllLetters: Bool = false) -> String {
    let characters = text.enumerated().map { offset, character in
      let isInAlphabet = character.isASCII || keepsAllLetters
      let isAllowed = character.isLetter || (character.isNumber && offset > 0)
      return isInAlphabet && isAllowed ? character : filler
    }
    return String(characters)
  }
}
