import Basics

/// Whom a configuration or a target is for, as far as its name tells. The likeliest to ship comes first.
package enum Recipients: Comparable, Sendable {
  /// `AppStore`.
  case store
  /// `Release Production`.
  case production
  /// `Release` itself.
  case release
  /// `Lamp-Release`.
  case someRelease
  case unsaid
  /// `Beta`, `Ad Hoc` or `Release-Staging`.
  case insiders
  case debugging

  private static let storeWords: Set = ["appstore", "store"]
  private static let productionWords: Set = ["production", "prod", "prd"]
  private static let insiderWords: Set = [
    "adhoc", "alpha", "beta", "canary", "ci", "demo", "dev", "develop", "development", "dogfood", "enterprise",
    "example", "hoc", "house", "inhouse", "internal", "local", "mock", "nightly", "pre", "preprod", "preview",
    "profile", "qa", "sample", "sandbox", "screenshots", "stage", "staging", "stg", "test", "testflight", "testing",
    "tests", "uat",
  ]

  package init(ofName name: String) {
    let words = Set(Self.words(in: name))
    if words.contains("debug") {
      self = .debugging
    } else if !words.isDisjoint(with: Self.insiderWords) {
      self = .insiders
    } else if !words.isDisjoint(with: Self.storeWords) {
      self = .store
    } else if !words.isDisjoint(with: Self.productionWords) {
      self = .production
    } else if words.contains("release") {
      self = words.count == 1 ? .release : .someRelease
    } else {
      self = .unsaid
    }
  }

  /// In lower case. A word ends at punctuation, and where a capital follows a small letter.
  static func words(in name: String) -> [String] {
    var spaced = ""
    for character in name {
      if character.isUppercase, spaced.last?.isLowercase == true { spaced.append(" ") }
      spaced.append(character.isLetter ? character : " ")
    }
    return spaced.lowercased().split(on: " ")
  }
}
