import Basics
import SettingsSite

/// What `prefdoc pictures` writes: the pictures, and `pictures.json` with the box of each text.
package enum PictureFolder {
  private static let indexName = "pictures.json"

  /// Nothing in the folder changes unless every picture is drawn.
  package static func write(
    _ screens: [PicturedScreen], to path: String, by photographer: Photographer, onProgress: (Int) -> Void
  ) throws(Diagnostic) -> OutputFolder.Report {
    let folder = try OutputFolder(path)
    var records: [JSON] = []
    try photographer.draw(screens, onProgress: onProgress) { picture throws(Diagnostic) in
      try folder.put(picture.screen.path, picture.png)
      records.append(record(of: picture))
    }
    let index: JSON = ["formatVersion": 1, "pictures": records]
    try folder.put(indexName, index.document)
    return try folder.finish()
  }

  private static func record(of picture: Photographer.Picture) -> JSON {
    [
      "file": picture.screen.path,
      "language": picture.screen.language.tag,
      "page": picture.screen.pageName,
      "width": picture.width,
      "height": picture.height,
      "texts": picture.texts.map(record(of:)),
    ]
  }

  private static func record(of placed: Photographer.PlacedText) -> JSON {
    [
      "table": placed.text.table,
      "source": placed.text.source,
      "shown": placed.text.shown,
      "x": placed.left,
      "y": placed.top,
      "width": placed.right - placed.left,
      "height": placed.bottom - placed.top,
      "isCutOff": placed.isCutOff,
    ]
  }
}
