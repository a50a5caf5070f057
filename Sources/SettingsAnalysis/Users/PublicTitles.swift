import Basics
import SettingsGraph

/// Which texts name rows and sections for users.
extension SettingsBundle {
  /// A field's only words may be a sample, such as an address. Alone under a header, it is then known by that.
  package func publicTitle(of id: RowID) -> TextUse? {
    guard let own = caption(of: id) else { return nil }
    let isAloneInSection = files[id.file].section(around: id.index).count == 2
    guard self[id].control.textInput != nil, isAloneInSection, self[own].original.isSampleInput else { return own }
    return sectionTitle(above: id) ?? own
  }

  /// The title of the group that the row stands in.
  package func sectionTitle(above row: RowID) -> TextUse? {
    let file = files[row.file]
    let opener = file.rows[file.section(around: row.index).lowerBound]
    return opener.cell == .group && opener.index != row.index ? opener.title : nil
  }

  /// False for an identifier, and for what stands in for a title that only the running app knows.
  package func isInWords(_ text: TextUse) -> Bool {
    let words = self[text].original
    return !words.folded.isEmpty && !words.isKey(for: words)
  }

  /// The row's title without case and punctuation.
  func looks(of row: RowID) -> String? {
    words(of: publicTitle(of: row), in: .development)?.folded
  }
}

extension String {
  /// Whether it reads like what a field may hold, or like a hint, rather than like the field's name.
  fileprivate var isSampleInput: Bool {
    let hasMarksOfData = droppingSuffix(":").contains { character in character.isNumber || ":@./…".contains(character) }
    return hasMarksOfData || ["optional", "required"].contains(folded)
  }
}
