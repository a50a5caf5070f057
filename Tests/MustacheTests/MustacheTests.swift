import Basics
import Mustache
import SystemCalls
import TestSupport
import Testing

private func templates(_ sources: [String: String], requiresPartials: Bool = true) throws -> TemplateSet {
  let compiled = try sources.map { ($0.key, try Template($0.value.content, file: $0.key)) }
  return TemplateSet(Dictionary(uniqueKeysWithValues: compiled), requiresPartials: requiresPartials) {
    text, _, output in output.write(xml: text)
  }
}

private func context(_ json: JSON) -> TemplateValue {
  switch json {
  case .null: .null
  case .bool(let flag): .bool(flag)
  case .number(let text), .string(let text): .string(Double(text)?.plain ?? text)
  case .array(let elements): .list(elements.map(context))
  case .object(let members): .fields(members.reduce(into: [:]) { $0.set(Name($1.name), context($1.value)) })
  }
}

@Test(
  .enabled(if: hasSpecifications),
  arguments: [
    "comments", "delimiters", "dynamic-names", "inheritance", "interpolation", "inverted", "partials", "sections",
  ])
func passesTheSpecification(module: String) throws {
  let path = specifications.appending(path: "mustache/\(module).json")
  for test in try #require(try JSON(parsing: try Disk.read(path), file: path)["tests"]?.elements.nonEmpty) {
    let partials = (test["partials"]?.members ?? []).map { ($0.name, $0.value.string ?? "") }
    let set = try templates(
      Dictionary(partials + [("(main)", test["template"]?.string ?? "")]) { $1 }, requiresPartials: false)
    #expect(
      try set.render("(main)", context(test["data"] ?? .null)).text == test["expected"]?.string,
      "\(test["name"]?.string ?? "")")
  }
}

@Test func layoutsSectionsAndPartialsWorkTogether() throws {
  let set = try templates([
    "layout": "<{{$body}}none{{/body}}>", "item": "{{name}};",
    "page": "{{<layout}}{{$body}}{{#items}}{{>*kind}}{{/items}}{{^absent}}!{{/absent}}{{/body}}{{/layout}}",
  ])
  let items: [Fields] = [["name": "a&b"], [:], ["name": String?.none]]
  #expect(
    try set.render("page", ["kind": "item", "name": "outer", "items": items] as Fields).text == "<a&amp;b;outer;;!>")
}

@Test func oneStencilServesManyFillings() throws {
  let stencil = try templates(["page": "{{#a}}[{{.}}]{{/a}}{{{a}}}{{b}}"]).stencil(
    "page", ["a": TemplateValue.hole(0), "b": 1] as Fields)
  #expect(stencil.filled(with: ["<"]).text == "[&lt;]<1")
  #expect(stencil.filled(with: ["x"]).text == "[x]x1")
}

@Test(arguments: [
  ("a\n {{#rows}}", "page:2:2: rows is never closed"),
  ("{{#a}}\n{{/b}}", "page:2:1: {{/b}} closes nothing; a on line 1 is still open"),
  ("\n{{name", "page:2:1: this tag has no closing }}"),
  ("{{>pgae}}", "page:1:1: there is no template named pgae. Did you mean page?"),
  ("{{>page}}", "page:1:1: page includes itself without end"),
])
func errorsNameFileAndLine(source: String, message: String) {
  let error = #expect(throws: Diagnostic.self) { try templates(["page": source]).render("page", [:] as Fields) }
  #expect(error?.description == message)
}
