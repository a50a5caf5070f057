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

  /// These run the project's own commands, from files that are not followed.
  private static let taskRunners: Set = [
    "bun", "fastlane", "just", "mise", "npm", "pnpm", "rake", "task", "yarn",
  ]
  private static let licenseTools = ["licenseplist", "swiftpackagelist"]

  /// Whether a program does what its name says, wherever it is installed.
  static func isKnown(_ program: String) -> Bool {
    harmlessTools.contains(program.fileName) || licenseTools.contains(program.fileName.folded)
  }

  /// The arguments that are no options.
  var operands: [String] { arguments.filter { argument in !argument.isOption } }

  func path(_ text: String) -> ScriptPath {
    ScriptPath(text, from: workingFolder)
  }

  /// What follows each use of the option, as the next argument or after an equals sign.
  func values(of option: String) -> [String] {
    let following = zip(arguments, arguments.dropFirst()).filter { argument, _ in argument == option }
    return following.map(\.1) + arguments.compactMap { argument in argument.withoutPrefix(option + "=") }
  }

  var effects: [ScriptEffect] {
    if let knownEffects { return knownEffects }
    let values = arguments.map { argument in argument.split(on: "=").last ?? argument }
    return values.filter { value in value.has(".bundle") }.map { value in .mention(path(value)) }
  }

  var runsTasks: Bool { Self.taskRunners.contains(name.fileName) && knownEffects == nil }

  /// Whether a tool that is not understood is led to the built app, or the tool itself is not known.
  var mayFillProduct: Bool {
    guard knownEffects == nil else { return false }
    let isLedToProduct = (arguments + [workingFolder]).contains { text in text.has(ScriptPath.products) }
    return isLedToProduct || name.hasSuffix(.unknownPart)
  }

  /// Nil for a tool that is not understood.
  private var knownEffects: [ScriptEffect]? {
    switch name.fileName {
    case "cp", "ditto", "rsync", "mv", "install", "ln": copies
    case "rm": operands.map { file in .remove(path(file)) }
    case "tee": operands.map { file in .write(path(file)) }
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
    let paths = operands.filter { operand in !patterns.contains(operand) }.map(path)
    guard let destination = paths.last else { return [] }
    return paths.dropLast().map { source in .copy(source, to: destination) }
  }

  private var effectsOfOtherTool: [ScriptEffect]? {
    // Package managers run tools by name, as in `mint run mono0926/LicensePlist@3`.
    let toolNames = ([name] + operands).map { word in String(word.fileName.prefix { $0 != "@" }).folded }
    if toolNames.contains("licenseplist") { return LicensePlist(call: self).effects }
    if toolNames.contains("swiftpackagelist") { return swiftPackageListEffects }
    if !name.isWhollyKnown, values(of: "-c").contains(where: { command in command.has("PreferenceSpecifiers") }) {
      return plistBuddyEffects
    }
    let isHarmless = Self.harmlessTools.contains(name.fileName) || toolNames.contains("prefdoc")
    return isHarmless ? [] : nil
  }

  /// It is given the folder around the bundle.
  private var swiftPackageListEffects: [ScriptEffect] {
    guard arguments.contains(where: { argument in argument.ends(with: "settings-bundle") }) else { return [] }
    let folder = path(values(of: "--output-path").last ?? ".")
    let bundleName = values(of: "--custom-file-name").last ?? "Settings"
    return [.addLicenses(to: folder.appending(bundleName + ".bundle"))]
  }
}

extension String {
  var isOption: Bool { hasPrefix("-") }
}
