import Basics

/// A call of a program that is no script of the repository, and what it does to files.
struct ToolCall {
  let name: String
  let arguments: [String]
  let workingFolder: String
  let files: ScriptFiles

  /// Tools that are handed a bundle, and neither ship it nor give it a page.
  private static let harmlessTools: Set = [
    "bartycrouch", "basename", "cat", "chmod", "cmp", "codesign", "diff", "du", "genstrings", "git", "grep", "head",
    "iconv", "ls", "mkdir", "open", "prefdoc", "printf", "stat", "swiftgen", "swiftlint", "touch", "xattr", "xmllint",
  ]

  /// The arguments that are no options.
  var operands: [String] { arguments.filter { !$0.hasPrefix("-") } }

  func path(_ text: String) -> ScriptPath {
    ScriptPath(text, from: workingFolder)
  }

  /// What follows each use of the option, as the next argument or after an equals sign.
  func values(of option: String) -> [String] {
    let following = zip(arguments, arguments.dropFirst()).filter { argument, _ in argument == option }
    return following.map(\.1) + arguments.compactMap { $0.withoutPrefix(option + "=") }
  }

  var effects: [ScriptEffect] {
    switch name.fileName {
    case "cp", "ditto", "rsync", "mv", "install", "ln": copies
    case "rm": operands.map { .remove(path($0)) }
    case "tee": operands.map { .write(path($0)) }
    case "PlistBuddy": plistBuddyEffects
    case "plutil": plutilEffects
    case "defaults": defaultsEffects
    case "sed", "gsed", "perl": substitutions
    case "brew": []
    default: effectsOfOtherTool
    }
  }

  private var copies: [ScriptEffect] {
    let patterns = Set(values(of: "--exclude") + values(of: "--include"))
    let paths = operands.filter { !patterns.contains($0) }.map(path)
    guard let destination = paths.last else { return [] }
    return paths.dropLast().map { source in .copy(source, to: destination) }
  }

  private var effectsOfOtherTool: [ScriptEffect] {
    // Package managers run tools by name, as in `mint run mono0926/LicensePlist@3`.
    let toolNames = ([name] + operands).map { word in String(word.fileName.prefix { $0 != "@" }).folded }
    if toolNames.contains("licenseplist") { return LicensePlist(call: self).effects }
    if toolNames.contains("swiftpackagelist") { return swiftPackageListEffects }
    if !name.isWhollyKnown, values(of: "-c").contains(where: { $0.has("PreferenceSpecifiers") }) {
      return plistBuddyEffects
    }
    guard !Self.harmlessTools.contains(name.fileName), !toolNames.contains("prefdoc") else { return [] }
    let values = arguments.map { argument in argument.split(on: "=").last ?? argument }
    return values.filter { $0.has(".bundle") }.map { .mention(path($0)) }
  }

  /// It is given the folder around the bundle.
  private var swiftPackageListEffects: [ScriptEffect] {
    guard arguments.contains(where: { $0.ends(with: "settings-bundle") }) else { return [] }
    let folder = path(values(of: "--output-path").last ?? ".")
    let bundleName = values(of: "--custom-file-name").last ?? "Settings"
    return [.addLicenses(to: folder.appending(bundleName + ".bundle"))]
  }
}
