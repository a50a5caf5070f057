import Basics
import Phrasing
import SettingsGraph

/// A site's script and style sheet, each with the entries that it names, in the tables that the site uses.
extension Site {
  var script: Bytes { script(of: theme) }
  var styles: Bytes { styles(of: theme) }

  func script(of theme: Theme) -> Bytes {
    let tablesByTag = tables.map { table in JSON.Member(table.tag, scriptData(of: table, for: theme)) }
    let tableTags = languages.map { language in
      JSON.Member(bundle.languages[language].tag, speakers[language].table.tag)
    }
    let words: JSON = ["tables": JSON.object(tablesByTag), "byLanguage": JSON.object(tableTags)]
    return theme.script(withWords: ScriptData.script(registering: words.compact, as: "words"))
  }

  /// The entry `code.start` is the variable `--words-code-start`.
  func styles(of theme: Theme) -> Bytes {
    let rules = tables.map { table in
      let declarations = theme.entriesOfStyles.map { entry in
        "\(Theme.variable(of: entry)): \(Self.cssString(table[entry].general.text(of: entry)));"
      }
      let selector = table === homeSpeaker.table ? ":root, " : ""
      return "\(selector)[lang=\"\(table.tag)\"] { \(declarations.joined(separator: " ")) }\n"
    }
    return theme.styles + rules.joined().utf8
  }

  /// The home language's comes first.
  private var tables: [WordTable] {
    languages.map { language in speakers[language].table }.distinct(by: \.tag)
  }

  private func scriptData(of table: WordTable, for theme: Theme) -> JSON {
    let entries = theme.entriesOfScript.map { entry in
      let forms = table[entry]
      let general = forms.general.text(of: entry)
      guard !forms.byCategory.isEmpty else { return JSON.Member(entry.name, general) }
      let byCategory = PluralCategory.allCases.map { category in
        let words = category == .other ? general : forms.byCategory[category]?.text(of: entry)
        return JSON.Member(category.rawValue, words)
      }
      return JSON.Member(entry.name, ["language": forms.tag, "forms": JSON.object(byCategory).withoutNulls] as JSON)
    }
    return ["isRightToLeft": table.isRightToLeft, "entries": JSON.object(entries)]
  }

  /// Words have no control characters. `<` could start a comment or a tag in a single file.
  private static func cssString(_ words: String) -> String {
    var bytes = Bytes()
    bytes.write(words, replacing: { $0.isOne(of: "\"\\<") }, with: { "\\\($0.hexadecimal(digits: 2)) " })
    return "\"\(bytes.text)\""
  }
}
