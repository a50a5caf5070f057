import Basics
import SettingsGraph

/// One place that shows a text, with what stands around it.
package struct TextPlace: Sendable {
  package let use: TextUse
  package let file: FileID
  /// Nil for the page's own title.
  package let row: RowID?
  /// The title of the section that the row stands in, or opens.
  package let header: TextUse?
}

extension SettingsBundle {
  /// In the order of the pages.
  package var textPlaces: [TextPlace] { pages.flatMap(\.files).flatMap(textPlaces(in:)) }

  package func textPlaces(in id: FileID) -> [TextPlace] {
    let file = files[id]
    var places = Array(ifPresent: file.title).map { TextPlace(use: $0, file: id, row: nil, header: nil) }
    var header: TextUse?
    for row in file.rows {
      if row.cell.opensSection { header = row.title }
      places += row.allTexts.map {
        TextPlace(use: $0, file: id, row: RowID(file: id, index: row.index), header: header)
      }
    }
    return places
  }
}
