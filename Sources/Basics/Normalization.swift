import Foundation

extension String {
  /// With “ä” as one scalar. Tools on a Mac often write a letter and an accent instead.
  package var precomposed: String { precomposedStringWithCanonicalMapping }

  /// "Creme" for "Crème".
  package var withoutAccents: String {
    let scalars = decomposedStringWithCanonicalMapping.unicodeScalars
    return String(
      String.UnicodeScalarView(scalars.filter { scalar in scalar.properties.generalCategory != .nonspacingMark }))
  }
}
