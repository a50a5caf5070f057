import Basics

/// What a build defines for the compilers and the preprocessor.
extension BuildSettings {
  /// The macros and Swift flags, with their values.
  package var definitions: [String: String] {
    definitions(
      listedIn: ["GCC_PREPROCESSOR_DEFINITIONS", "SWIFT_ACTIVE_COMPILATION_CONDITIONS"],
      flagsIn: ["OTHER_CFLAGS", "OTHER_SWIFT_FLAGS"])
  }

  /// `lists` are settings that hold `NAME` or `NAME=VALUE`, and `flags` those that hold `-D` among other options.
  func definitions(listedIn lists: [String], flagsIn flags: [String]) -> [String: String] {
    let macros = lists.flatMap(words(of:)) + flags.map(words(of:)).flatMap(Self.macros(amongFlags:))
    var definitions: [String: String] = [:]
    for macro in macros {
      let name = String(macro.prefix { character in character != "=" })
      definitions[name] = macro.withoutPrefix(name + "=") ?? "1"
    }
    return definitions
  }

  /// Both `-DNAME` and `-D NAME`.
  private static func macros(amongFlags flags: [String]) -> [String] {
    flags.indices.compactMap { index in
      guard let attached = flags[index].withoutPrefix("-D") else { return nil }
      return attached.nonEmpty ?? flags[safe: index + 1]
    }
  }
}

extension Target {
  /// The macros and Swift flags that the build defines, with their values.
  package var definitions: [String: String] { settings.definitions }

  /// The flags that any of its configurations turns on.
  package var flagsOfAllConfigurations: Set<String> {
    let all = configurationNames.flatMap { name in settings(in: name).definitions }
    // Where the build turns a macro off, a header is likely to turn it on otherwise.
    return Set(all.filter { _, value in value != "0" }.map(\.key))
  }
}
