import Basics
import PropertyLists
import SettingsGraph

/// Every distinct text of a bundle, resolved in every language, and the uses that point to each.
struct TextCatalog {
  /// The texts of one file.
  struct Uses {
    let title: TextUse?
    /// For each row: its own texts, and then those of each row nested in it.
    let rows: [[[TextUse]]]
  }

  let texts: PerText<LocalizedText>
  let uses: PerFile<Uses>

  /// Neighboring texts are in the same tables, and two cores that share a table slow each other.
  private static let textsInRun = 128

  /// Whose tables a text is looked up in.
  private enum Request: Hashable {
    case ofBundle(TextRequest)
    case ofApp(TextRecipe)
  }

  init(
    _ requests: TextRequests, resolver: TextResolver, appResolver: AppTextResolver, nameLists: NameLists,
    cache: ReadingCache?
  ) {
    var distinct = PerText<Request>()
    var ids: [Request: TextID] = [:]
    // A text that is a name in one list still needs a translator if another row shows it.
    var shownAsWords: Set<TextID> = []
    func use(of text: TextDraft, in row: RowDraft?, file: FileID, names: Set<Int> = []) -> TextUse {
      let request = text.recipe.map(Request.ofApp) ?? .ofBundle(requests.request(for: text, in: row, file: file))
      let id = ids[request] ?? distinct.append(request)
      ids[request] = id
      let isName = text.choiceIndex.map(names.contains) == true
      if !isName { shownAsWords.insert(id) }
      return TextUse(
        id: id, field: text.field, role: text.role, owner: text.owner, source: text.source, position: text.position,
        isMacOnly: text.isMacOnly)
    }

    let files = requests.files
    let titles = files.mapIDs { file in files[file].title.map { use(of: $0, in: nil, file: file) } }
    uses = files.mapIDs { file in
      let rows = files[file].rows.map { outer in
        outer.withNestedRows.map { row in
          let names = nameLists.choices(in: row, file: file)
          return row.texts.map { text in use(of: text, in: row, file: file, names: names) }
        }
      }
      return Uses(title: titles[file], rows: rows)
    }
    let withKinds = distinct.indices.map { id in (request: distinct[id], isName: !shownAsWords.contains(id)) }
    let known = cache?.earlierTexts(for: resolver) ?? [:]
    let resolved = withKinds.parallelMap(inRunsOf: Self.textsInRun) { request, isName in
      switch request {
      case .ofBundle(let request):
        let question = TextResolver.Question(request: request, isName: isName)
        return known[question] ?? resolver.resolve(question)
      case .ofApp(let recipe):
        return appResolver.resolve(recipe, isName: isName)
      }
    }
    texts = PerText(resolved)

    guard let cache else { return }
    var answers = [TextResolver.Question: LocalizedText](minimumCapacity: resolved.count)
    for case ((.ofBundle(let request), let isName), let text) in zip(withKinds, resolved) {
      answers[TextResolver.Question(request: request, isName: isName)] = text
    }
    cache.keep(answers, resolvedBy: resolver)
  }

  /// A small table can make every row show one huge text, which no site could hold.
  func requireWithinLimit(_ languages: PerLanguage<Language>, bundle: BundleLocation) throws(Diagnostic) {
    var useCounts = texts.mapValues { _ in 0 }
    for use in uses.compactMap(\.title) { useCounts[use.id] += 1 }
    for use in uses.flatMap(\.rows).joined().joined() { useCounts[use.id] += 1 }
    var sizes = languages.mapValues { _ in 0 }
    for (text, useCount) in zip(texts, useCounts) {
      for language in languages.indices { sizes[language] += text.resolutions[language].shown.utf8.count * useCount }
    }
    guard let language = sizes.firstIndex(where: { $0 > Limits.shownBytes }) else { return }
    let message = "its pages show more text in \(languages[language].tag) than the limit of 64 MB"
    throw Diagnostic(message, kind: .limit, at: Place(bundle.displayPath))
  }
}
