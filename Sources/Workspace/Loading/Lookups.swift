import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsReader
import SettingsWording

/// Finds what the user has named, or says what there is.
extension SettingsBundle {
  package func requiredLanguage(named name: String) throws(Diagnostic) -> LanguageID {
    guard let found = language(named: name) else { throw unknownLanguageError(name) }
    return found
  }

  /// The tag of the bundle's language that is meant, or else that of a language which it does not have yet.
  package func tag(meantBy name: String) throws(Diagnostic) -> String {
    if let own = language(meantBy: name) { return languages[own].tag }
    guard let new = Language(typed: name) else { throw unknownLanguageError(name) }
    return new.tag
  }

  func unknownLanguageError(_ name: String) -> Diagnostic {
    Diagnostic("the app has no language \(name.quoted)", fix: "Available languages: \(languages.map(\.tag).listed()).")
  }

  /// The app's own store goes by its identifier, and by "app".
  package func requiredStore(named name: String) throws(Diagnostic) -> Store {
    let stores = keyIndex.map(\.id.store).distinct()
    if name == Store.Kind.app.rawValue, stores.contains(.app) { return .app }
    guard let found = stores.first(where: { $0.label(in: app) == name }) else {
      let names = stores.map { $0.label(in: app) }
      throw Diagnostic("no key is in the domain \(name.quoted)", fix: "Available domains: \(names.listed()).")
    }
    return found
  }
}

extension [Device] {
  package func required(named id: String) throws(Diagnostic) -> Device {
    guard let device = first(where: { $0.id == id }) else {
      throw Diagnostic("there is no device \(id.quoted)", fix: "Available devices: \(map(\.id).listed()).")
    }
    return device
  }
}
