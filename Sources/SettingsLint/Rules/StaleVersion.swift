import Basics
import SettingsGraph

extension LintRule {
  static let staleVersion = LintRule(
    name: "stale-version",
    severity: .note,
    summary: """
      A read-only row shows a version number that differs from the app’s, and no build script or code updates it.
      """,
    effect: "Users and testers report the wrong version.",
    fix: "Update the value in a build phase or at launch, or correct it in the plist."
  ) { context in
    let bundle = context.bundle
    guard !bundle.build.maySetAnyRow, let version = bundle.app.version, let own = leadingVersion(in: version) else {
      return []
    }
    let rows = context.rows.filter(context.isAboutVersionOfApp)
    // Several keys of that name are the versions of several things.
    guard Set(rows.map(\.row.key)).count == 1 else { return [] }
    return rows.compactMap { linted in
      guard let text = linted.row.defaultValue?.text, text.has("."), let shown = leadingVersion(in: text),
        shown != own, context.isNeverSet(linted.row)
      else { return nil }
      let message = "\(linted.name) shows \(text.quoted), and the app’s version is \(version.excerpt())"
      return linted.finding(message, at: .defaultValue)
    }
  }
}

/// The 2.1 of "2.1 (48)" and of "v2.1".
private func leadingVersion(in text: String) -> SystemVersion? {
  let start = text.withoutPrefix("v") ?? text
  return SystemVersion(text: String(start.prefix { character in character.isNumber || character == "." }))
}

extension LintContext {
  private static let wordsAroundVersion: Set = [
    "about", "app", "application", "build", "bundle", "cf", "current", "id", "identifier", "info", "key", "marketing",
    "number", "pref", "preference", "release", "setting", "settings", "short", "string", "title", "version",
  ]
  private static let otherThingsWithVersions: Set = [
    "api", "core", "data", "database", "db", "engine", "firmware", "framework", "ios", "lib", "library", "os",
    "protocol", "schema", "sdk", "server",
  ]

  fileprivate func isAboutVersionOfApp(_ linted: LintedRow) -> Bool {
    guard linted.row.control.isReadOnly, linted.row.listedValues.isEmpty, let key = linted.row.key,
      !bundle.pages[linted.file.page].isLicense
    else { return false }
    let title = bundle.words(of: linted.row.title, in: .development) ?? ""
    let names = [title, key].map(\.lowercaseWords)
    guard !names.joined().contains(where: Self.otherThingsWithVersions.contains) else { return false }
    let wordsOfAppName = bundle.app.name?.lowercaseWords ?? []
    return names.contains { words in
      let others = Set(words).subtracting(Self.wordsAroundVersion).subtracting(wordsOfAppName)
      return words.contains("version") && others.isEmpty
    }
  }

  /// Code that merely names the key may store it in a way that is not understood.
  fileprivate func isNeverSet(_ row: Row) -> Bool {
    guard row.shipsAsWritten, let setting = row.setting, let code = bundle.code?.settings[setting] else { return false }
    let isOnlyRead = code.use == .yes && code.places.allSatisfy { $0.access == .read }
    return isOnlyRead || (code.use == .no && code.places.isEmpty)
  }
}

extension String {
  /// Also those of `appVersion` and `app_version`.
  fileprivate var lowercaseWords: [String] {
    var spaced = ""
    for character in self {
      if character.isUppercase, spaced.last?.isLowercase == true { spaced.append(" ") }
      spaced.append(character)
    }
    return spaced.lowercased().split { !$0.isLetter }.map(String.init)
  }
}
