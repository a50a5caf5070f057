/// What a row is drawn as, whichever dialect it was written in. Each case has a partial of its name in each format.
package enum Cell: String, Sendable, CaseIterable {
  case group, link, toggle, slider, value, field, list, radio, segments, stepper, color, date
  case textView = "text-view"
  case listGroup = "list-group"
  case button, url, mail, text, item, giant, spinner, image, custom, unknown

  /// Whether the row is drawn as a header, with the rows after it in its section.
  package var opensSection: Bool { self == .group || self == .radio || self == .listGroup }
}
