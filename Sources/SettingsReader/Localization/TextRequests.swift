import Basics
import SettingsGraph

/// Makes the request for each text: finds its table, and its counterparts where languages have files of their own.
struct TextRequests {
  let files: PerFile<FileDraft>
  private let languages: Range<LanguageID>
  private let variants: VariantChoice
  private let anchors: PerFile<[String]>
  private let tableChoices: PerFile<TableChoice>
  /// Empty for a file that every language shows.
  private var lookupsBySpot: PerFile<[Spot: Lookup]>

  /// Where a text stands, in terms that every language's file of the page shares.
  private struct Spot: Hashable {
    /// Nil for the page's own title.
    let anchor: String?
    let field: String
  }

  init(
    files: PerFile<FileDraft>,
    languages: Range<LanguageID>,
    variants: VariantChoice,
    anchors: PerFile<[String]>,
    tableChoices: PerFile<TableChoice>
  ) {
    self.files = files
    self.languages = languages
    self.variants = variants
    self.anchors = anchors
    self.tableChoices = tableChoices
    lookupsBySpot = files.mapValues { _ in [:] }
    for file in files.indices where !variants.isShownInEveryLanguage(file) {
      lookupsBySpot[file] = lookups(in: file)
    }
  }

  /// `row` is nil for the page's own title.
  func request(for text: TextDraft, in row: RowDraft?, file: FileID) -> TextRequest {
    let lookup = tableChoices[file].lookup(of: text, in: row)
    guard !lookupsBySpot[file].isEmpty else { return TextRequest(lookup: lookup, standing: .shared) }
    return TextRequest(lookup: lookup, standing: standing(at: spot(of: text, in: row, file: file), in: file))
  }

  private func standing(at spot: Spot, in file: FileID) -> TextRequest.Standing {
    let original = variants.file(inPlaceOf: file, in: .development)
    guard file == original else {
      let showing = languages.filter { variants.file(inPlaceOf: file, in: $0) == file }
      return .translation(languages: Set(showing), original: lookupsBySpot[original][spot])
    }
    let counterparts = languages.map { language -> TextRequest.Counterpart in
      let shown = variants.file(inPlaceOf: file, in: language)
      guard shown != file else { return .itself }
      guard let lookup = lookupsBySpot[shown][spot] else { return .absent(from: shown) }
      return .text(lookup)
    }
    return .original(counterparts: PerLanguage(counterparts))
  }

  private func lookups(in file: FileID) -> [Spot: Lookup] {
    var lookups: [Spot: Lookup] = [:]
    func add(_ text: TextDraft, in row: RowDraft?) {
      lookups[spot(of: text, in: row, file: file)] = tableChoices[file].lookup(of: text, in: row)
    }
    if let title = files[file].title { add(title, in: nil) }
    for row in files[file].rows.flatMap(\.withNestedRows) {
      for text in row.texts { add(text, in: row) }
    }
    return lookups
  }

  /// A nested row has the index of the row that holds it, and fields that say where it stands in that.
  private func spot(of text: TextDraft, in row: RowDraft?, file: FileID) -> Spot {
    Spot(anchor: row.map { anchors[file][$0.index] }, field: text.field)
  }
}
