import PropertyLists

/// An Info.plist that a manifest gives as properties, and that exists only once the project is generated.
struct ManifestInfoPlist: Sendable {
  /// Where it is written, if `INFOPLIST_FILE` may name another file instead.
  var path: String?
  let properties: PlistDictionary
}

extension ManifestInfoPlist {
  private static let usualProperties = PlistDictionary(pairs: [
    ("CFBundleName", .string("$(PRODUCT_NAME)")),
    ("CFBundleIdentifier", .string("$(PRODUCT_BUNDLE_IDENTIFIER)")),
    ("CFBundleDevelopmentRegion", .string("$(DEVELOPMENT_LANGUAGE)")),
    ("CFBundleShortVersionString", .string("1.0")),
  ])

  /// The properties over those that generators fill in by themselves.
  init(extendingUsualWith own: PlistDictionary, at path: String? = nil) {
    self.init(path: path, properties: PlistDictionary(Self.usualProperties.written + own.written))
  }
}

extension Target {
  /// What a manifest writes into the Info.plist. Nil where that is a file of the input.
  package var infoProperties: PlistDictionary? {
    guard let manifestInfo else { return nil }
    let isInUse = manifestInfo.path == nil || manifestInfo.path == path(inSetting: "INFOPLIST_FILE")
    return isInUse ? manifestInfo.properties : nil
  }
}
