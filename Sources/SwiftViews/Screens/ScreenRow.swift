import Basics
import SourceCode

/// One row of a screen, or the start of one of its sections.
package struct ScreenRow: Sendable, Hashable {
  package enum Kind: Sendable, Hashable {
    /// The rows after it are in it, up to the next one.
    case section
    /// With the setting's value in each position. Nil where that is not known.
    case toggle(on: Literal?, off: Literal?)
    case picker(ScreenChoices)
    /// The range is nil where it is not known, or a stepper has none.
    case slider(ScreenRange?)
    case stepper(ScreenRange?)
    case field(isSecure: Bool, Keyboard?)
    case editor
    case date(showsDay: Bool, showsTime: Bool)
    case color
    /// It opens another screen of the app.
    case link
    case button(isDestructive: Bool)
    /// It opens an address, which may not be known.
    case url(String?)
    /// A title with a value at its end.
    case value
    case text
    /// A view that is not understood. `viewName` is all that is known of it.
    case standIn
    /// Any number of rows, from data that only the running app has. `viewName` is that of the view for each.
    case dataRows
  }

  package enum Keyboard: Sendable { case digits, decimal, phone, url, email }

  package enum Destination: Sendable, Hashable {
    /// By its `Screen.name`.
    case screen(String)
    /// A view that holds no settings or is not understood, with its name if that is known.
    case view(String?)
  }

  package var kind: Kind
  /// The type that makes the row, such as `Toggle`.
  package var viewName: String
  /// Where its title is supplied, else where its view is made.
  package var place: Place
  /// Of a section, its header. Nil where there is none, or it is not known.
  package var title: ScreenText?
  package var subtitle: ScreenText?
  package var footer: ScreenText?
  package var placeholder: ScreenText?
  /// What stands at the row's trailing edge on a fresh install.
  package var detail: ScreenText?
  /// The name of the SF Symbol before its title.
  package var symbol: String?
  /// Set for every control that the user can change, and for no other row.
  package var setting: ScreenSetting?
  /// All must hold for the row to be shown. Those of its section are among them.
  package var conditions: [ScreenCondition] = []
  /// Whether it is a control that cannot be used on a fresh install.
  package var startsDisabled = false
  /// Whether `.disabled` can turn its control off, now or later.
  package var mayBeDisabled = false
  /// Set for every link. A stand-in or rows of data may have one too.
  package var destination: Destination?
}

/// What a picker offers.
package struct ScreenChoices: Sendable, Hashable {
  package enum Style: Sendable { case menu, inline, segmented }

  package struct Choice: Sendable, Hashable {
    /// Nil where it has none, or it is not known.
    package let title: ScreenText?
    /// As it is stored. Without a key, the tag's raw value or its case's name. Nil for a nil tag, or if not known.
    package let value: Literal?
  }

  package let style: Style
  package let choices: [Choice]
  /// False where the running app adds choices, or leaves some of these out.
  package let isComplete: Bool
}

package struct ScreenRange: Sendable, Hashable {
  package let minimum: Double
  package let maximum: Double
  /// Nil where a slider moves freely, or the step is not known.
  package let step: Double?
}
