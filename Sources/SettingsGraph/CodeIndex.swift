import Basics
import PropertyLists

/// What an app's source does with stored keys. Its places count from the top of the project.
package struct CodeIndex: Sendable {
  /// There is one for each of the bundle's settings.
  package let settings: [SettingID: KeyCode]
  /// By key. Empty unless they were asked for, since they are not meant for everyone who may read a site.
  package let codeOnlyKeys: [CodeOnlyKey]
  /// The top of the project as messages name it.
  package let displayRoot: String
  /// Set where the input lacks a few of the target's files. `settings` then claims nothing that these could change.
  package let gap: SourceGap?

  package init(settings: [SettingID: KeyCode], codeOnlyKeys: [CodeOnlyKey], displayRoot: String, gap: SourceGap?) {
    self.gap = gap
    self.settings = settings
    self.codeOnlyKeys = codeOnlyKeys
    self.displayRoot = displayRoot
  }

  /// The place as the user's tools can open it.
  package func displayed(_ place: Place) -> Place {
    Place(displayRoot.followed(byPathInInput: place.file), at: place.position)
  }
}

/// A few files that the target compiles and the input lacks, such as an ignored `Secrets.swift`.
package struct SourceGap: Sendable {
  package let paths: [String]
  /// What the code does with each key, if these files have nothing to do with it.
  package let presumedSettings: [SettingID: KeyCode]

  package init(paths: [String], presumedSettings: [SettingID: KeyCode]) {
    self.paths = paths
    self.presumedSettings = presumedSettings
  }
}

/// Where code reads a key, though Settings writes it somewhere else.
package enum WrongStore: Sendable, Hashable {
  /// The app's own defaults.
  case app
  case group(String)
  /// A library puts this before the key.
  case prefix(String)
}

/// What the code does with one key.
package struct KeyCode: Sendable {
  /// The raw values are those of the JSON.
  package enum Use: String, Sendable {
    case yes, no
    /// Only a computed name reaches it.
    case dynamic
    case unknown
  }

  package let use: Use
  /// Reads first, and then by file and line.
  package let places: [CodePlace]
  package let fresh: FreshValue
  /// Where reads disagree about their fallbacks, so that `fresh` is unknown: those that are known.
  package let disagreeingFallbacks: [PlacedValue]
  /// Whether some code converts it to a number or a truth value.
  package let isReadAsNumber: Bool
  /// Where the code only ever asks whether it is one of some values: these. No value acts like all others.
  package let onlyValuesAskedFor: [PlistValue]?
  /// Set where all code that reads the key is sure to miss what Settings writes.
  package let wrongStore: WrongStore?

  package init(
    use: Use,
    places: [CodePlace],
    fresh: FreshValue,
    disagreeingFallbacks: [PlacedValue],
    isReadAsNumber: Bool,
    onlyValuesAskedFor: [PlistValue]?,
    wrongStore: WrongStore?
  ) {
    self.use = use
    self.places = places
    self.fresh = fresh
    self.disagreeingFallbacks = disagreeingFallbacks
    self.isReadAsNumber = isReadAsNumber
    self.onlyValuesAskedFor = onlyValuesAskedFor
    self.wrongStore = wrongStore
  }

  /// The same facts, with the values that pass the test marked as not to be shown.
  package func withholding(where isWithheld: (PlistValue) -> Bool) -> KeyCode {
    func marked(_ placed: PlacedValue) -> PlacedValue {
      var marked = placed
      marked.isWithheld = isWithheld(placed.value)
      return marked
    }
    return KeyCode(
      use: use,
      places: places,
      fresh: fresh.placedValue.map { .value(marked($0)) } ?? fresh,
      disagreeingFallbacks: disagreeingFallbacks.map(marked),
      isReadAsNumber: isReadAsNumber,
      onlyValuesAskedFor: onlyValuesAskedFor,
      wrongStore: wrongStore)
  }
}

/// One line that has to do with a key.
package struct CodePlace: Sendable, Hashable {
  /// The raw values are those of the JSON.
  package enum Access: String, Sendable, CaseIterable { case read, write, register, mention }

  package let place: Place
  package let access: Access

  package init(_ place: Place, access: Access) {
    self.place = place
    self.access = access
  }
}

/// A value, and where the code or a file of defaults gives it.
package struct PlacedValue: Sendable {
  /// Only for comparing. Output takes `shownValue`.
  package let value: PlistValue
  package let place: Place
  /// Whether it may be a secret.
  package fileprivate(set) var isWithheld = false
  /// Whether the code takes it for a stored zero or empty text too.
  package let replacesEmptyValue: Bool

  package init(_ value: PlistValue, at place: Place, replacesEmptyValue: Bool = false) {
    self.value = value
    self.place = place
    self.replacesEmptyValue = replacesEmptyValue
  }

  package var shownValue: PlistValue? { isWithheld ? nil : value }
}

/// What the code gets for a key on a fresh install.
package enum FreshValue: Sendable {
  case value(PlacedValue)
  /// The app registers the bundle's own default here.
  case bundle(Place)
  /// Nil, zero or false.
  case unset
  /// With the place that stands in the way of knowing, if there is one.
  case unknown(Place?)

  /// The raw values are those of the JSON.
  package enum Kind: String, Sendable { case value, bundle, unset, unknown }

  package var kind: Kind {
    switch self {
    case .value: .value
    case .bundle: .bundle
    case .unset: .unset
    case .unknown: .unknown
    }
  }

  package var placedValue: PlacedValue? {
    guard case .value(let placed) = self else { return nil }
    return placed
  }

  package var place: Place? {
    switch self {
    case .value(let placed): placed.place
    case .bundle(let place): place
    case .unset: nil
    case .unknown(let place): place
    }
  }
}

/// A key that the code stores or reads, and that no row has.
package struct CodeOnlyKey: Sendable {
  package let id: SettingID
  package let code: KeyCode
  /// Whether only a library that was copied into the project has it.
  package let isVendored: Bool

  package init(id: SettingID, code: KeyCode, isVendored: Bool) {
    self.id = id
    self.code = code
    self.isVendored = isVendored
  }
}
