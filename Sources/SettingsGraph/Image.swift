import Basics

/// An image that browsers can show.
package struct Image: Sendable, Equatable {
  package enum Format: String, Sendable { case png, jpeg, gif }

  package let bytes: Bytes
  package let format: Format
  /// In points, where the format tells.
  package let width: Int?
  /// Of the bytes, so equal images have equal ones.
  package let digest: String

  package init(bytes: Bytes, format: Format, width: Int?) {
    self.bytes = bytes
    self.format = format
    self.width = width
    digest = bytes.hexDigest()
  }

  package static func == (left: Image, right: Image) -> Bool {
    left.digest == right.digest && left.width == right.width
  }
}

/// An image that a row names.
package struct ImageReference: Sendable {
  /// Where in the row it is drawn.
  package enum Slot: Sendable, Equatable {
    case icon
    /// An icon that only Mac Catalyst draws.
    case macIcon
    /// At the ends of a slider.
    case minimum, maximum
    case choice(Int)
  }

  package let slot: Slot
  package let name: String
  package let position: SourcePosition?
  /// False for a symbol or an image of the app or the system, which is never missing from the bundle.
  package let belongsInBundle: Bool
  /// Nil in a language for which the bundle has no such image.
  package let image: Localized<Image?>

  package init(slot: Slot, name: String, position: SourcePosition?, belongsInBundle: Bool, image: Localized<Image?>) {
    self.slot = slot
    self.name = name
    self.position = position
    self.belongsInBundle = belongsInBundle
    self.image = image
  }
}
