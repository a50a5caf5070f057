import Basics
import Mustache

/// The compiled templates and the theme.
package struct Design: Sendable {
  /// A template or theme file, and how errors name it.
  package struct File: Sendable {
    let bytes: Bytes
    let origin: String

    package init(_ bytes: Bytes, origin: String) { (self.bytes, self.origin) = (bytes, origin) }
  }

  package let html: TemplateSet
  package let markdown: TemplateSet
  let styles: Bytes
  let script: Bytes
  /// Whatever else the theme has, such as fonts and images.
  let otherFiles: [String: Bytes]

  /// `templates` have paths such as `html/cells/toggle.mustache`, and `theme` names such as `mock.css`.
  package init(templates: [String: File], theme: [String: File]) throws(Diagnostic) {
    func compile(_ folder: String) throws(Diagnostic) -> [String: Template] {
      var compiled: [String: Template] = [:]
      for (path, file) in templates.sorted(on: \.key) {
        guard let name = path.relative(to: folder)?.withoutSuffix(".mustache") else { continue }
        let typed = DecodedText(file.bytes).utf8
        var source = typed.contains(0x0A) ? typed.filter { $0 != 0x0D } : typed.map { $0 == 0x0D ? 0x0A : $0 }
        // A piece that stands inside a line must not bring its file's last line break along.
        if name.hasPrefix("inline/") || (folder == "markdown" && name.hasPrefix("cells/")), source.last == 0x0A {
          source.removeLast()
        }
        compiled[name] = try Template(source, file: file.origin)
      }
      return compiled
    }
    html = TemplateSet(try compile("html")) { text, _, output in output.write(xml: text) }
    markdown = TemplateSet(try compile("markdown"), escape: MarkdownEscaping.write)

    // base comes first because the others build on it, and theme last because it overrides them.
    let ordered = theme.sorted(on: { ($0.key.stem == "base" ? "0" : $0.key.stem == "theme" ? "2" : "1") + $0.key })
    styles = ordered.filter { $0.key.ends(with: ".css") }.flatMap { DecodedText($0.value.bytes).utf8 + [0x0A] }
    script = ordered.filter { $0.key.ends(with: ".js") }.flatMap { DecodedText($0.value.bytes).utf8 + [0x0A] }
    otherFiles = theme.filter { !$0.key.ends(with: ".css", ".js") }.mapValues(\.bytes)
  }
}
