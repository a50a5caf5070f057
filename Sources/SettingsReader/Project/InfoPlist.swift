import Basics
import BuildSystems
import Inputs
import PropertyLists

/// An app's Info.plist, with its values as the build fills them in.
struct InfoPlist {
  private(set) var written = PlistDictionary()
  private(set) var failure: Diagnostic?
  /// Why Flutter's version could not be read.
  private(set) var pubspecFailure: Diagnostic?
  private var settings: BuildSettings
  private var isPreprocessed = false
  private var hasTarget = true

  /// What Xcode puts into an Info.plist that it generates, beside the `INFOPLIST_KEY_` settings.
  private static let generatedKeys = [
    "CFBundleName": "PRODUCT_NAME",
    "CFBundleIdentifier": "PRODUCT_BUNDLE_IDENTIFIER",
    "CFBundleShortVersionString": "MARKETING_VERSION",
    "CFBundleDevelopmentRegion": "DEVELOPMENT_LANGUAGE",
  ]

  init(of target: Target, files: InputFiles) throws(Diagnostic) {
    settings = target.settings
    try addFileOrProperties(of: target, files: files)
    guard version == nil, let path = Pubspec.paths(for: target).first(where: files.has) else { return }
    try files.prepare([path])
    do {
      settings = settings.over(try Pubspec(files.content(of: path).get(), path: path).settings)
    } catch {
      pubspecFailure = error
    }
  }

  private mutating func addFileOrProperties(of target: Target, files: InputFiles) throws(Diagnostic) {
    if let properties = target.infoProperties {
      written = properties
      return
    }
    guard let path = target.path(inSetting: "INFOPLIST_FILE").flatMap(files.path(ignoringCase:)) else { return }
    try files.prepare([path])
    var content = files.content(of: path)
    let preprocessor = InfoPlistPreprocessor(for: target) { header in
      files.path(ignoringCase: header).flatMap(files.bytes)
    }
    if var preprocessor {
      isPreprocessed = true
      content = content.map { bytes in preprocessor.process(bytes) }
    }
    let plist = ParsedPlist(path: path, pathFromTop: files.pathFromTop(path), content: content)
    written = plist.dictionary ?? PlistDictionary()
    failure = plist.error
  }

  /// One that no target describes, so that none of its variables is known.
  init(_ plist: ParsedPlist) {
    settings = BuildSettings()
    written = plist.dictionary ?? PlistDictionary()
    failure = plist.error
    hasTarget = false
  }

  var name: String? { text("CFBundleDisplayName") ?? text("CFBundleName") }
  var developmentLanguage: String? { text("CFBundleDevelopmentRegion") ?? settings["DEVELOPMENT_LANGUAGE"] }

  /// Nil where an undefined variable has left a gap, as in `.lamp`.
  var identifier: String? {
    guard let identifier = text("CFBundleIdentifier") else { return nil }
    let hasGap = identifier.split(on: ".", keepingEmpty: true).contains("")
    return hasGap ? nil : identifier
  }

  /// The build number stands in only for an app from before there were versions.
  var version: String? {
    let key = "CFBundleShortVersionString"
    let isOlderThanVersions = !written.has(key) && !isGenerated
    guard let version = text(isOlderThanVersions ? "CFBundleVersion" : key) else { return nil }
    let hasGap = version.split(on: ".", keepingEmpty: true).contains("") || version.ends(with: "-", "+")
    return !hasGap && version.utf8.contains(where: \.isDigit) ? version : nil
  }

  /// Nil where a variable in it is not known.
  func expanding(_ text: String) -> String? {
    guard hasTarget || !text.hasVariable, let expanded = settings.expanding(text) else { return nil }
    // A header that the build generates may define it.
    let isMacro = isPreprocessed && expanded.has(ascii: "_") && expanded == expanded.uppercased()
    return isMacro ? nil : expanded
  }

  private var isGenerated: Bool { settings["GENERATE_INFOPLIST_FILE"] == "YES" }

  private func text(_ key: String) -> String? {
    let own = written.text(key).flatMap(expanding)
    guard isGenerated else { return own }
    return settings["INFOPLIST_KEY_" + key] ?? Self.generatedKeys[key].flatMap { name in settings[name] } ?? own
  }
}

extension String {
  /// Whether the build has yet to fill something in, such as `$(PRODUCT_NAME)`.
  var hasVariable: Bool { has("$(") || has("${") }
}
