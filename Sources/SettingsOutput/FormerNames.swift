import Basics
import Mustache
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

// The views and commands still read the model by these names. The file goes when they have moved to the model's own.

extension ID: ExpressibleByIntegerLiteral, JSONRepresentable, TemplateRepresentable {
  package init(integerLiteral offset: Int) { self.init(offset) }
  package var json: JSON { offset.json }
  package var templateValue: TemplateValue { offset.templateValue }
}

extension Array {
  package subscript<Entity>(id id: ID<Entity>) -> Element { self[id.offset] }
}

extension Row {
  package var properties: PlistDictionary { source.properties }
  package var choices: [PlistValue] { listedValues }
  package var range: ValueRange? { control.range }
  package var toggle: ToggleValues { control.toggle ?? .plain }
}

extension Page {
  var path: String { "pages/\(slug).html" }
}

extension Language {
  var direction: String { isRightToLeft ? "rtl" : "ltr" }
}

extension Image {
  var fileName: String { "\(digest).\(format.rawValue)" }
}

extension SettingID {
  var anchor: String {
    let domain = store.domain.map { $0.distinctSlug(separator: "/") } ?? store.kind.rawValue
    return "key-\(key.distinctSlug())" + (store == .app ? "" : "--\(domain)")
  }
}

package struct Finding: Sendable {
  package struct Fault: Sendable {
    package let file: String
    package let position: SourcePosition?
    package let message: String
    package let row: RowID?
  }

  package let rule: LintRule
  package let severity: Diagnostic.Severity
  package let fault: Fault

  package static func fingerprint(rule: String, file: String, message: String) -> String {
    let words = message.split(on: " ")
    let steady = words.indices.filter {
      $0 == 0 || !["line", "row"].contains(words[$0 - 1]) || words[$0].first?.isNumber != true
    }
    return ([rule, file] + steady.map { words[$0] }).joined(separator: " ").hexDigest()
  }

  package var fingerprint: String { Self.fingerprint(rule: rule.name, file: fault.file, message: fault.message) }
}

extension [Finding] {
  package var tally: String { map { Diagnostic("", severity: $0.severity) }.tally }
}

extension SettingsBundle {
  package var pathInInput: String { location.pathInInput }
  package var folderName: String { pathInInput.slug.lowercased().drop { $0 == "." }.trimmed.nonEmpty ?? "bundle" }

  package var unreadFiles: [(path: String, error: Diagnostic)] {
    inventory.unreadFiles.map { (location.inBundle($0.place ?? Place("")).file, $0) }
  }

  package func requiredLanguage(named name: String) throws(Diagnostic) -> LanguageID {
    guard let found = language(named: name) else {
      throw Diagnostic("there is no language \(name.quoted). The languages are \(languages.map(\.tag).listed()).")
    }
    return found
  }

  package func lint(grades: [String: Linter.Grade] = [:], devices: [Device] = Device.builtIn) -> [Finding] {
    let rules = LintRule.all.keyed(by: \.name)
    let filesByPath = files.indices.keyed { files[$0].path }
    return Linter(grades: grades, devices: devices).findings(in: self).compactMap { finding in
      guard let rule = rules[finding.ruleName], let place = finding.place.map(location.inBundle) else { return nil }
      let row = ([place] + finding.related.map(location.inBundle)).firstResult { place in
        filesByPath[place.file].flatMap { file in place.rowIndex.map { RowID(file: file, index: $0) } }
      }
      let fault = Finding.Fault(file: place.file, position: place.position, message: finding.message, row: row)
      return Finding(rule: rule, severity: finding.severity, fault: fault)
    }
  }
}
