import Basics
import SettingsGraph

/// Finds what a text was in an earlier release.
struct EarlierTexts {
  private let textsBySource: [ExactString: [LocalizedText]]

  init(_ earlier: SettingsBundle) {
    textsBySource = Dictionary(grouping: earlier.texts) { ExactString($0.source) }
  }

  /// A text that moves to another table keeps its source, so that is the second way to find it.
  func forerunners(of text: LocalizedText) -> [LocalizedText] {
    let sameSource = textsBySource[ExactString(text.source)] ?? []
    if let inSameTable = sameSource.filter({ $0.table == text.table }).nonEmpty { return inSameTable }
    return Array(ifPresent: sameSource.first { $0.table != nil } ?? sameSource.first)
  }
}
