import Basics
import TestSupport
import Testing
import Workspace

extension Scratch {
  fileprivate func loadSites() throws -> LoadedSites {
    var request = SiteRequest(input: self["Settings.bundle"])
    request.templatesFolder = self["own"]
    return try LoadedSites(request)
  }
}

private let toggleTemplate = "own/html/cells/toggle.mustache"

@Test func eachFileIsRenderedWhenItIsAskedFor() throws {
  let scratch = try Scratch.withBundle([toggleTemplate: "{{>nowhere}}"])
  let site = try LiveSite(try scratch.loadSites()) { _ in }

  #expect(site.response(to: "/problems.html").status == .ok)
  #expect(site.response(to: "/de/keys.html").body.text.has("Titel"))
  #expect(site.response(to: "/de/pages/root.html").status == .serverError)
  #expect(site.response(to: "/Settings.bundle/Root.plist").status == .notFound)
}

@Test func aFaultyTemplateLeavesTheLastSoundPageUnderItsError() throws {
  let scratch = try Scratch.withBundle([toggleTemplate: "MY SWITCH"])
  let site = try LiveSite(try scratch.loadSites()) { _ in }

  for faulty in ["{{>nowhere}}", "{{>elsewhere}}"] {
    try scratch.write(toggleTemplate, faulty)
    try site.show(try scratch.loadSites())
    #expect(site.response(to: "/en/pages/root.html").body.text.has("MY SWITCH"))
    #expect(site.response(to: "/.prefdoc/status").body.text.has("there is no template named"))
  }

  try scratch.write(toggleTemplate, "MENDED")
  try site.show(try scratch.loadSites())
  #expect(site.response(to: "/en/pages/root.html").body.text.has("MENDED"))
  #expect(site.response(to: "/.prefdoc/status").body.text.has(#""error":null"#))
}

@Test func anUnknownNameInAUsersTemplateIsAWarning() throws {
  let scratch = try Scratch.withBundle([toggleTemplate: "\n{{tilte}}"])
  let expected = "\(scratch[toggleTemplate]):2:1: there is no variable “tilte” here. Did you mean title?"
  #expect(try scratch.loadSites().warnings.filter { $0.severity == .warning }.map(\.description) == [expected])
}
