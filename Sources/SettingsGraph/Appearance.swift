import Basics

/// How a row is drawn, beyond its cell and its texts.
package struct Appearance: Sendable {
  package enum Alignment: String, Sendable { case start, center, end }

  /// The raw values are HTML input modes.
  package enum Keyboard: String, Sendable { case numeric, decimal, tel, url, email }

  /// The raw values are the mock's CSS classes.
  package enum Trait: String, Sendable {
    case destructive, disabled, secure, checkmark, orange, loading, sorted, tinted, deletable, wheels
    case showsValue = "shows-value"
    case noChevron = "no-chevron"
    case noCorrection = "no-correction"
  }

  package var traits: [Trait] = []
  package var alignment: Alignment?
  package var footerAlignment: Alignment?
  package var height: Double?
  package var keyboard: Keyboard?
  /// `none`, `sentences`, `words` or `characters`.
  package var capitalization: String?
  /// The HTML input type of a date picker.
  package var dateMode: String?
  /// Text at the row's trailing edge that is not localized.
  package var detail: String?
  package var images: [ImageReference] = []

  package func has(_ trait: Trait) -> Bool { traits.contains(trait) }
}

package struct ImageReference: Sendable {
  package enum Place: Sendable, Equatable {
    case icon, minimum, maximum
    case choice(Int)
  }

  package let place: Place
  package let name: String
  package let position: SourcePosition?
  /// False for a symbol or an image of the app or the system, which is never missing from the bundle.
  package let belongsInBundle: Bool
  /// The image for each language, or just one if all share it.
  package var found: [Image?] = []

  package init(_ place: Place, name: String, position: SourcePosition?, belongsInBundle: Bool) {
    (self.place, self.name, self.position, self.belongsInBundle) = (place, name, position, belongsInBundle)
  }

  package func image(in language: LanguageID) -> Image? { found[safe: language] ?? found.first ?? nil }
}

/// An image that browsers can show.
package struct Image: Sendable {
  package let bytes: Bytes
  /// `png`, `jpeg` or `gif`.
  package let format: String
  /// In points, where the format tells.
  package let width: Int?
  /// A name made from the content.
  package let fileName: String

  package init(bytes: Bytes, format: String, width: Int?) {
    (self.bytes, self.format, self.width, fileName) = (bytes, format, width, "\(bytes.hexDigest()).\(format)")
  }
}
