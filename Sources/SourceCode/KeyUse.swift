import Basics

/// The defaults that code reads or writes.
package enum Suite: Sendable, Hashable {
  case standard
  /// An app group, a tweak's domain, or the name of a preferences file.
  case named(String)
  /// User defaults, though which ones is not known.
  case unnamed
  /// Something that only its name or its use suggests to be defaults.
  case untraced
}

/// One thing that the code does with one key, in one place.
package struct KeyUse: Sendable, Hashable {
  package enum Action: Sendable, Hashable {
    case read(as: ReadType)
    case write
    case register(CodeValue, Circumstances)
    /// A write or a removal that may happen before the user has set anything.
    case initialize(CodeValue, Circumstances)
    /// What a read gives while nothing is stored or registered.
    case start(Start)
    case mention(Mention)
    /// The key is a pattern, with `*` for what is computed.
    case computeName
    /// The key's value is itself used as a key.
    case nameAnotherKey
  }

  package enum ReadType: Sendable { case number, other }

  package enum Start: Sendable, Hashable {
    /// Nil, zero or false.
    case nothing
    /// The same, and the code only asks whether it is one of these.
    case nothingButCompared(with: Set<Literal>)
    /// `replacesEmptyValue` says that a stored zero or empty text gives way to it too.
    case fallback(CodeValue, replacesEmptyValue: Bool)
    /// A getter returns nil, and leaves the rest to its callers.
    case leftToCaller
  }

  /// A place that has the key, and is not understood.
  package enum Mention: Sendable {
    case plain
    /// The code there may give the key a value: it is a dictionary's key, or goes into something that is not understood.
    case maySupplyValue
    /// A property of that name, which the runtime or a decoder may fill.
    case property
  }

  package let key: String
  package let suite: Suite
  package let action: Action
  package let place: Place

  package init(key: String, suite: Suite, action: Action, place: Place) {
    self.key = key
    self.suite = suite
    self.action = action
    self.place = place
  }
}

/// A value that code gives a key.
package enum CodeValue: Sendable, Hashable {
  case literal(Literal)
  /// The `DefaultValue` of a row that the code has read from a plist.
  case rowDefault
  case unknown
}

/// When a statement runs.
package struct Circumstances: Sendable, Hashable {
  package let guards: [Guard]
  package let isAtLaunch: Bool
}

/// A condition under which a statement runs.
package enum Guard: Sendable, Hashable {
  /// It holds while the key is unset, and perhaps at other times.
  case isUnset(key: String)
  /// It holds only if the key is set.
  case isSet(key: String)
  /// The object that a method is called on is not nil.
  case hasReceiver
  case unknown

  var isAboutUnsetKey: Bool {
    if case .isUnset = self { true } else { false }
  }

  var isAboutSetKey: Bool {
    if case .isSet = self { true } else { false }
  }
}

/// Defaults that are registered or stored without their keys standing in the code.
package struct BulkRegistration: Sendable, Hashable {
  package enum Source: Sendable, Hashable {
    /// A property list, by its name or path as the code spells it.
    case file(String)
    case rows(RowLoop)
    /// InAppSettingsKit stores the default of every row.
    case everyRow
    /// A registration of any keys that fit the pattern, other than the ones that it is known to have.
    case unknown(matching: String = "*", except: Set<String> = [])
    /// A write at launch whose key is not known.
    case unknownWrite
  }

  /// A loop over a page's `PreferenceSpecifiers`.
  package struct RowLoop: Sendable, Hashable {
    /// The texts around it, among which are the names of the bundle and the pages that it opens.
    package let texts: Set<String>
    package let keepsOnlyStrings: Bool

    package var followsChildPanes: Bool { texts.contains("File") }
  }

  package let source: Source
  package let suite: Suite
  package let place: Place
}

/// All that a project's code does with stored keys.
package struct CodeFacts: Sendable {
  package var uses: [KeyUse] = []
  package var bulkRegistrations: [BulkRegistration] = []
  /// The absolute paths of the property lists that the code loads.
  package var loadedFiles: [String] = []
  /// The stores from which code reads keys that are not known.
  package var suitesReadByUnknownKey: [Suite] = []
}
