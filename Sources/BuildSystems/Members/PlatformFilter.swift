import Basics

/// The platforms that a file or a dependency is limited to.
struct PlatformFilter: Sendable {
  /// In lower case. Without any, there is no limit.
  private let names: Set<String>

  init(_ names: [String] = []) {
    self.names = Set(names.map { name in name.lowercased() })
  }

  func allows(_ platform: Platform?) -> Bool {
    guard let platform, !names.isEmpty else { return true }
    return names.contains(platform.rawValue.lowercased()) || (platform == .visionOS && names.contains("xros"))
  }

  /// The filters by what they limit. What is listed twice is built wherever either listing allows it.
  static func table(of listings: [(name: String, platforms: [String])]) -> [String: PlatformFilter] {
    var platformsByName: [String: Set<String>] = [:]
    for (name, platforms) in listings where !platforms.isEmpty {
      platformsByName[name.lowercased(), default: []].formUnion(platforms)
    }
    guard !platformsByName.isEmpty else { return [:] }
    for (name, platforms) in listings where platforms.isEmpty { platformsByName[name.lowercased()] = nil }
    return platformsByName.mapValues { platforms in PlatformFilter(Array(platforms)) }
  }
}
