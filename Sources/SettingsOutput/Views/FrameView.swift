import Basics
import Mustache
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

/// What every document has around its content: the app, the language, and the ways to other documents.
struct FrameView {
  let site: Site
  let words: Words
  let addresses: Addresses

  /// `name` is the document's path in a language's folder, or nil if it belongs to no language.
  func fields(document name: String?) -> Fields {
    let languages = site.bundle.languages
    func own(_ text: KeyPath<Language, String>) -> TemplateValue { words.each { languages[$0][keyPath: text] } }
    let app = site.bundle.app
    let hasPages = !addresses.isSingleFile
    let language: Fields = [
      "tag": own(\.tag), "nativeName": own(\.nativeName), "englishName": own(\.englishName),
      "direction": own(\.direction),
    ]
    let links: Fields = [
      "home": hasPages ? addresses.siteRoot + addresses.format.index : addresses.document("index"),
      "pages": addresses.document("index"),
      "first": addresses.page(site.bundle.pages[0]), "keys": addresses.document("keys"),
      "capabilities": addresses.document("capabilities"),
      "changes": site.history == nil ? nil : addresses.document("changes"),
      "compare": hasPages ? addresses.siteRoot + "compare/" + addresses.format.index : nil,
      "problems": hasPages ? addresses.siteRoot + "problems" + addresses.format.suffix : nil,
      "bundles": site.options.isOneOfSeveral
        ? addresses.siteRoot + (addresses.format == .html ? "../index.html" : "../../markdown/README.md") : nil,
    ]
    return [
      "app": [
        "name": app.displayName, "identifier": app.identifier, "version": app.version,
        "icon": app.icon.map(addresses.image),
      ] as Fields,
      "siteRoot": addresses.siteRoot, "languageRoot": addresses.languageRoot, "language": language, "links": links,
      "languages": site.languages.map { id in
        let other =
          hasPages
          ? Addresses(addresses.format, belowTop: 0, linkingTo: languages[id]) : Addresses(singleFileIn: languages[id])
        return Fields(languages[id]) + ["href": addresses.siteRoot + other.document(name ?? "index")]
      },
      "hasLanguages": site.languages.count > 1,
      "deviceOptions": site.availability.devices.map {
        ["id": $0.id, "label": $0.label, "name": $0.name, "system": $0.system?.description] as Fields
      },
      "counts": [
        "keys": site.keys.count, "capabilities": site.conditionalCount.nonZero, "problems": site.problemCount.nonZero,
        "languages": site.languages.count,
      ] as Fields,
    ]
  }
}
