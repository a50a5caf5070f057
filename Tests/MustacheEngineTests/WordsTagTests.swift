import Basics
import MustacheEngine
import Phrasing
import TestSupport
import Testing

private let backward = """
  "nav.keys" = "<Keys>";
  "count.keys" = "{count} k";
  "step.choose" = "{choice} <for> {title}";
  """

private func speaker(variant: Int = 0) throws -> Speaker {
  let book = WordBook(ownFiles: [try WordFile(backward.content, tag: "fi", file: "fi.strings")])
  return Speaker(try #require(book.table(for: "fi")), variant: variant)
}

private struct Choice: TemplateContext {
  static let name = "Choice"
  static let variables = Variables<Self> {
    Variable("title") { _ in TemplateText.deferred { variant in ["a&b", "c"][variant] } }
    Variable("lookAlikes") { _ in [Phrase.code("\u{E9}"), .code("e\u{301}"), .code("\u{E9}")] }
    Variable("number") { _ in 1200 }
    Variable("step") { _ in
      Words.step.choose(title: .varying(.init { variant in .appText(["x", "y"][variant]) }), choice: Words.on)
    }
  }
}

private func rendering(of source: String) throws -> SharedRendering {
  try templates(["page": source]).sharedRendering(of: "page", with: [Choice().templateValue])
}

@Test(arguments: [
  ("{{@nav.keys}}", "Keys", "&lt;Keys&gt;"),
  ("{{@count.keys count=number}}", "1,200 keys", "1\u{A0}200 k"),
  ("{{@step.choose title=title choice=number}}", "For a&amp;b, choose 1200", "1200 &lt;for&gt; c"),
  ("{{step}}", "For x, choose On", "On &lt;for&gt; y"),
  (
    "{{<@step.choose}}{{$choice}}<i>{{@on}}</i>{{/choice}}{{$title}}<b>{{title}}</b>{{/title}}{{/@step.choose}}\n",
    "For <b>a&amp;b</b>, choose <i>On</i>\n", "<i>On</i> &lt;for&gt; <b>c</b>\n"
  ),
])
func oneRenderingTakesEachSpeakersWords(source: String, english: String, other: String) throws {
  let rendering = try rendering(of: source)
  #expect(rendering.filled(by: .english).text == english)
  #expect(rendering.filled(by: try speaker(variant: 1)).text == other)
}

@Test(arguments: [
  ("{{@nav.keis}}", "there is no entry “nav.keis”. Did you mean nav.keys?"),
  ("{{@step.open}}", "step.open needs a value for path, and no other"),
  ("{{@on path=title}}", "on has no gaps"),
  ("{{@step.open title}}", "expected gap=variable, not “title”"),
  ("{{<@count.keys}}{{$count}}1{{/count}}{{/@count.keys}}", "count.keys needs a number: write {{@count.keys count=…}}"),
])
func aFaultyWordsTagIsAnError(source: String, message: String) throws {
  let error = try #require(throws: Diagnostic.self) { try templates(["page": source]) }
  #expect(error.description == "page:1:1: " + message)
}

@Test func keysThatOnlyLookAlikeKeepTheirBytes() throws {
  let filled = try rendering(of: "{{#lookAlikes}}{{.}},{{/lookAlikes}}").filled(by: .english)
  #expect(filled == Bytes("\u{E9},e\u{301},\u{E9},".utf8))
}

private func split(_ source: String, with values: [TemplateValue] = []) throws -> SplitRendering {
  let set = try templates(["page": source])
  let split = SplitRendering(of: set, after: [])
  try set.render("page", with: [Choice().templateValue] + values, usePiece: split.add)
  return split
}

@Test func aSplitRenderingHoldsEachTextOnce() throws {
  let split = try split("<p>{{step}}{{@on}}{{@on}}</p>")
  #expect(split.takeLayout().text == #"["<p>",[0,[1],[2]],2,2,"</p>"]"#)
  let texts = split.texts(by: [try speaker(variant: 1), try speaker(variant: 0)]).map(\.text)
  #expect(texts == [#"["<1> &lt;for&gt; <0>","y","On"]"#, #"["<1> &lt;for&gt; <0>","x","On"]"#])
}

private struct LongList: TemplateContext {
  static let name = "Long list"
  static let variables = Variables<Self> {
    Variable("numbers") { _ in Array(0..<20_000) }
  }
}

@Test(arguments: [
  ("{{#numbers}}<i>{{.}} {{title}}</i>{{/numbers}}", true),
  (
    "{{<@step.choose}}{{$choice}}{{#numbers}}{{.}}{{@on}}{{/numbers}}{{/choice}}{{$title}}{{/title}}{{/@step.choose}}",
    false
  ),
])
func aLongDocumentComesInPiecesButAnEntrysGapStaysWhole(source: String, isCut: Bool) throws {
  let set = try templates(["page": source])
  let values = [Choice().templateValue, LongList().templateValue]
  var pieces: [Bytes] = []
  try set.render("page", with: values) { piece in pieces.append(piece.filled(by: .english)) }
  #expect((pieces.count > 1) == isCut)
  #expect(Bytes(pieces.joined()) == (try set.sharedRendering(of: "page", with: values).filled(by: .english)))
}
