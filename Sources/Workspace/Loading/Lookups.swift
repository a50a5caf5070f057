import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// Finds what the user has named, or says what there is.
extension SettingsBundle {
  package func requiredLanguage(named name: String) throws(Diagnostic) -> LanguageID {
    guard let found = language(named: name) else {
      throw Diagnostic(
        "there is no language \(name.quoted)", fix: "The languages are \(languages.map(\.tag).listed()).")
    }
    return found
  }

  /// The app's own store goes by its identifier, and by "app".
  package func requiredStore(named name: String) throws(Diagnostic) -> Store {
    let stores = keyIndex.map(\.id.store).distinct()
    let unknownApp = AppInfo(name: nil, identifier: nil, version: nil, icon: nil)
    guard let found = stores.first(where: { $0.label(in: app) == name || $0.label(in: unknownApp) == name }) else {
      let names = stores.map { $0.label(in: app) }
      throw Diagnostic("no key is in the domain \(name.quoted)", fix: "The domains are \(names.listed()).")
    }
    return found
  }
}

extension [Device] {
  package func required(named id: String) throws(Diagnostic) -> Device {
    guard let device = first(where: { $0.id == id }) else {
      throw Diagnostic("there is no device \(id.quoted)", fix: "The devices are \(map(\.id).listed()).")
    }
    return device
  }
}
