import Basics

/// What PlistBuddy, plutil, defaults and sed do to a page.
extension ToolCall {
  private static let rowsKey = "PreferenceSpecifiers"

  var plistBuddyEffects: [ScriptEffect] {
    let commands = values(of: "-c")
    // The file stands before the commands as often as after them.
    let isCommand = Set(commands).contains
    guard let file = operands.last(where: { operand in !isCommand(operand) }) else { return [] }
    // Without the option, its commands come from its input.
    guard !commands.isEmpty else { return [.rewrite(path(file))] }
    return commands.compactMap { command in
      let words = command.split(whereSeparator: \.isWhitespace).map { word in
        String(word.filter { !"'\"".contains($0) })
      }
      let keyPath = words[safe: 1]?.split(on: ":") ?? []
      switch words.first?.lowercased() {
      case "set", "add", "delete": return edit(at: keyPath, in: file)
      case "merge", "copy", "import", "clear": return .rewrite(path(file))
      default: return nil
      }
    }
  }

  var plutilEffects: [ScriptEffect] {
    if let output = values(of: "-o").last { return [.write(path(output))] }
    guard let file = arguments.last else { return [] }
    if arguments.contains("-create") { return [.write(path(file))] }
    let keyPaths = ["-replace", "-insert", "-remove"].flatMap(values)
    return keyPaths.map { keyPath in edit(at: keyPath.split(on: "."), in: file) }
  }

  /// It takes a path with or without its extension, and reaches only the keys at the top.
  var defaultsEffects: [ScriptEffect] {
    guard operands.count > 1, ["write", "delete", "import"].contains(operands[0]) else { return [] }
    return [.rewrite(path(operands[1].droppingSuffix(".plist") + ".plist"))]
  }

  private func edit(at keyPath: [String], in file: String) -> ScriptEffect {
    guard keyPath.first == Self.rowsKey else { return .rewrite(path(file)) }
    let page = pathOfPage(file)
    guard let field = keyPath[safe: 2], field.isWhollyKnown, !ScriptEffect.definingFields.contains(field) else {
      return .rewrite(page)
    }
    let rows = Int(keyPath[1]).map(ScriptEffect.Rows.index) ?? .searched
    return .set(field: field, of: rows, in: page)
  }

  /// A file that has rows is a page, even where the way to it is not known.
  private func pathOfPage(_ file: String) -> ScriptPath {
    let page = path(file)
    guard page.splitAtBundle == nil, page.pattern.has("*") else { return page }
    let fileName = page.pattern.fileName
    return .inAnyBundle(fileName.has("*") ? "Root.plist" : fileName)
  }

  // MARK: sed and perl

  var substitutions: [ScriptEffect] {
    let shortOptions = arguments.filter { argument in argument.isOption && !argument.hasPrefix("--") }
    let hasLongOption = arguments.contains { argument in argument.hasPrefix("--in-place") }
    let editsInPlace = hasLongOption || shortOptions.contains { option in option.has("i") }
    guard editsInPlace else { return [] }
    // What is neither a page nor a program is the ending for backups.
    let programs = operands.filter { operand in !operand.isEmpty && !operand.hasPrefix(".") && !operand.isPlistPath }
    let replaced = programs.map(Self.replacedText)
    let pages = operands.filter(\.isPlistPath).prefix(Self.mostFilesOfEdit).map(path)
    return pages.flatMap { page in replaced.prefix(Self.mostFilesOfEdit).map { text in .replace(text, in: page) } }
  }

  private static let mostFilesOfEdit = 32

  /// The `old` of `s/old/new/`, without the tags of a plist's string around it. Nil unless that is plain text.
  private static func replacedText(in program: String) -> String? {
    guard let rest = program.withoutPrefix("s"), let delimiter = rest.first, !delimiter.isLetter else { return nil }
    var text = ""
    var isEscaped = false
    for character in rest.dropFirst() {
      if isEscaped {
        // Before a letter or a round bracket, a backslash has a meaning of its own.
        guard !character.isLetter, character != "(" else { return nil }
        text.append(character)
        isEscaped = false
      } else if character == "\\" {
        isEscaped = true
      } else if character == delimiter {
        break
      } else {
        guard !"*+?[^".contains(character) else { return nil }
        text.append(character)
      }
    }
    let value = (text.withoutPrefix("<string>") ?? text).droppingSuffix("</string>")
    return value.isWhollyKnown && !value.has("<") ? value.nonEmpty : nil
  }
}
