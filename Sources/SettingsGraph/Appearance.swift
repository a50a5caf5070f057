import Basics

/// How a row is drawn, beyond its cell and its texts.
package struct Appearance: Sendable {
  package enum Alignment: Sendable { case start, center, end }

  package enum Trait: Sendable {
    case secure, destructive, disabled, loading, tinted
    /// A switch that is orange while it is on.
    case alternateColors
    /// A slider with its number beside it.
    case showsValue
    case noChevron, noCorrection
    /// Choices in the order of their titles.
    case sorted
    /// A switch that is drawn as a check mark.
    case checkmark
    /// A date picker that is not compact.
    case wheels
    /// A list group whose items can be deleted.
    case deletable
    /// A label whose type gets smaller where it would not fit.
    case shrinks
    /// A list whose choices stand under its title, rather than on a page of their own.
    case unfolded
    /// A row whose title only the running app knows.
    case unknownTitle
    /// A row that stands for any number of its like.
    case repeated
    /// A control that stands under its title, rather than beside it.
    case stacked
    /// A control that the app grays out in some states. It is drawn as any other.
    case mayBeDisabled
  }

  /// What becomes of a row's title.
  package enum TitleDisplay: Sendable {
    /// It is the cell's label or header.
    case label
    /// The standard cell has no label, but the row's own cell class probably draws one.
    case byCellClass
    /// The cell has no label, and puts the title to another use, as a stepper makes it the pattern of its count.
    case repurposed
    /// The device never draws it.
    case hidden
  }

  package let titleDisplay: TitleDisplay
  package let traits: [Trait]
  package let alignment: Alignment?
  package let footerAlignment: Alignment?
  /// In points.
  package let height: Double?
  /// Text at the row's trailing edge that is not localized.
  package let detail: String?
  package let images: [ImageReference]

  package init(
    titleDisplay: TitleDisplay,
    traits: [Trait],
    alignment: Alignment?,
    footerAlignment: Alignment?,
    height: Double?,
    detail: String?,
    images: [ImageReference]
  ) {
    self.titleDisplay = titleDisplay
    self.traits = traits
    self.alignment = alignment
    self.footerAlignment = footerAlignment
    self.height = height
    self.detail = detail
    self.images = images
  }

  package func has(_ trait: Trait) -> Bool {
    traits.contains(trait)
  }

  package func image(at slot: ImageReference.Slot) -> ImageReference? {
    images.first { $0.slot == slot }
  }
}
