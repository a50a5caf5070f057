import Mustache
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

/// The Changes page: every release's notes, with the rows before and after.
struct HistoryView {
  let site: Site
  let language: LanguageID
  let addresses: Addresses

  var fields: Fields {
    var options = ChangesView.Options()
    (options.listsCosmetic, options.headingLevel) = (true, 2)
    let current = Dictionary(site.keys.map { ($0.id, $0.rows[0]) }) { $1 }
    let releases = (site.history?.steps ?? []).map { step -> Fields in
      let notes = ChangesView(step.diff, language: site.bundle.languages[language], options: options).fields { change in
        [
          "oldMock": change.old.map { mock($0, in: step.diff.old.bundle) },
          "newMock": change.new.map { mock($0, in: step.diff.new.bundle) },
          "href": current[change.id].map { addresses.row($0, in: site.bundle, language: language) },
        ]
      }
      return notes + ["release": step.to ?? "Since \(step.from)", "previous": step.to == nil ? nil : step.from]
    }
    return ["id": addresses.id(nil, in: "changes"), "releases": releases]
  }

  private func mock(_ place: RowID, in bundle: SettingsBundle) -> Fields {
    let language = bundle.language(matching: site.bundle.languages[language])
    let row = bundle[bundle.counterpart(of: place, in: language)]
    return MockView(bundle: bundle, words: Words(language), addresses: addresses)
      .fields(of: row, showing: row.defaultValue, id: nil, name: .string(row.key ?? ""))
  }
}
