import Basics
import MustacheEngine
import SettingsGraph

/// The styles, script and data of a single file, which a site otherwise has in files of their own.
struct InlineAssetsContext: TemplateContext {
  let site: Site

  static let name = "Inline assets"
  static let variables = Variables<Self> {
    Variable("styles", \.styles)
    Variable("script", \.script)
    Variable("data", \.data)
  }

  private var styles: String { escapingClosingTags(in: site.styles) + repeatedImageRules }
  private var script: String { escapingClosingTags(in: site.script) }

  private var data: String {
    let scripts = site.scriptData.flatMap { data in data.script(for: site) }
    return scripts.text
  }

  /// A CSS rule for each image that many rows show, so that the file holds its bytes only once.
  private var repeatedImageRules: String {
    let addresses = site.addresses(inSingleFileFor: site.homeLanguage)
    let rules = site.repeatedImages.sorted(on: \.key).map { digest, image in
      "img[src$='#\(digest)'] { content: url(\(addresses.image(image))); }\n"
    }
    return rules.joined()
  }

  /// A closing tag in the source would end the `<style>` or `<script>` element that holds it.
  private func escapingClosingTags(in source: Bytes) -> String {
    source.text.replacing("</", with: #"<\/"#)
  }
}
