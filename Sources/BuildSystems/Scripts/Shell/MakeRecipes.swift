import Basics

/// Makes a Makefile's variables and recipes readable as one shell script. Its rules are not told apart.
enum MakeRecipes {
  static func asShell(_ makefile: Bytes) -> Bytes {
    let lines = makefile.withoutCarriageReturns.text.replacing("\\\n", with: " ").split(on: "\n")
    let commands = lines.compactMap { line -> String? in
      if let recipe = line.withoutPrefix("\t") {
        // Each line has a shell of its own.
        return "(\(withShellVariables(String(recipe.drop(while: "@-+ ".contains))))\n)"
      }
      let leftSide = String(line.prefix { $0 != "=" })
      let name = String(leftSide.filter { !":?".contains($0) }).trimmed
      guard name.isShellName, let value = line.withoutPrefix(leftSide + "=") else { return nil }
      return "\(name)=\"\(withShellVariables(value.trimmed).replacing("\"", with: ""))\""
    }
    return Bytes(commands.joined(separator: "\n").utf8)
  }

  /// Turns `$(NAME)`, as Make and Xcode write it, into `${NAME}`, and `$$` into `$`.
  static func withShellVariables(_ text: String) -> String {
    let pieces = text.replacing("$$", with: "\0").split(on: "$", keepingEmpty: true)
    let converted = pieces.dropFirst().map { piece -> String in
      let name = String(piece.dropFirst().prefix { $0 != ")" })
      guard name.isShellName, let rest = piece.withoutPrefix("(\(name))") else { return piece }
      return "{\(name)}\(rest)"
    }
    return (pieces.prefix(1) + converted).joined(separator: "$").replacing("\0", with: "$")
  }
}
