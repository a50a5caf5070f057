import PropertyLists

/// Lets a test write a property list as Swift literals.
extension PlistValue: ExpressibleByStringInterpolation, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral,
  ExpressibleByBooleanLiteral, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral
{
  package init(stringLiteral text: String) { self = .string(text) }
  package init(integerLiteral value: Int) { self = .integer(Int128(value)) }
  package init(floatLiteral value: Double) { self = .real(value) }
  package init(booleanLiteral flag: Bool) { self = .bool(flag) }
  package init(arrayLiteral values: PlistValue...) { self = .list(values) }
  package init(dictionaryLiteral pairs: (String, PlistValue)...) { self = .dictionary(PlistDictionary(pairs: pairs)) }

  package static func list(_ values: [PlistValue]) -> PlistValue { .array(values.map { PlistNode($0) }) }

  /// Two dictionaries as one; the right one's values win.
  package static func + (left: PlistValue, right: PlistValue) -> PlistValue {
    let both = PlistDictionary([left, right].compactMap(\.dictionary).flatMap(\.written))
    return .dictionary(PlistDictionary(both.entries))
  }
}

// A Settings bundle's page and rows. A row's title is its key or file, unless it is given.

package func page(_ rows: PlistValue...) -> PlistValue {
  page(of: rows)
}

package func page(of rows: [PlistValue]) -> PlistValue {
  ["StringsTable": "Root", "PreferenceSpecifiers": .list(rows)]
}

package func pageWithoutTable(_ rows: PlistValue...) -> PlistValue {
  ["PreferenceSpecifiers": .list(rows)]
}

/// Keys to add to a row.
package let onlyOnPad: PlistValue = ["SupportedUserInterfaceIdioms": ["Pad"]]

package func group(_ title: String) -> PlistValue { ["Type": "PSGroupSpecifier", "Title": .string(title)] }
package func child(_ file: String) -> PlistValue {
  ["Type": "PSChildPaneSpecifier", "Title": .string(file), "File": .string(file)]
}

package func toggle(_ key: String, title: String? = nil, default value: PlistValue = true) -> PlistValue {
  ["Type": "PSToggleSwitchSpecifier", "Title": .string(title ?? key), "Key": .string(key), "DefaultValue": value]
}

package func field(_ key: String) -> PlistValue {
  ["Type": "PSTextFieldSpecifier", "Title": .string(key), "Key": .string(key)]
}

/// A list whose first value is its default, with the titles "Choice 1" and so on.
package func choice(_ key: String, _ values: PlistValue...) -> PlistValue {
  [
    "Type": "PSMultiValueSpecifier",
    "Title": .string(key),
    "Key": .string(key),
    "DefaultValue": values[0],
    "Values": .list(values),
    "Titles": .list(values.map { .string("Choice \($0.text ?? "")") }),
  ]
}

package func slider(_ key: String, upTo maximum: PlistValue = 1) -> PlistValue {
  ["Type": "PSSliderSpecifier", "Key": .string(key), "DefaultValue": 0, "MinimumValue": 0, "MaximumValue": maximum]
}

// A preference bundle's page and rows.

package func pane(_ rows: PlistValue...) -> PlistValue { ["items": .list(rows)] }

package func switchCell(_ key: String) -> PlistValue {
  [
    "cell": "PSSwitchCell", "label": .string(key), "key": .string(key), "defaults": "com.example.tweak",
    "default": true,
  ]
}

package func linkCell(_ label: String, detail: String) -> PlistValue {
  ["cell": "PSLinkCell", "label": .string(label), "detail": .string(detail)]
}
