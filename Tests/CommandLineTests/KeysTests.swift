import Basics
import PropertyLists
import TestSupport
import Testing

private let readme = "<!-- prefdoc:begin -->\nold\n<!-- prefdoc:end -->"

@Test func checkShowsWhatAnInjectionWouldChange() throws {
  let scratch = try Scratch.withBundle(["README.md": readme])
  let result = try scratch.run("prefdoc keys --columns key --inject README.md --check")
  #expect(result.status == 1)
  #expect(result.output == "- old\n+ | Key |\n+ |---|\n+ | `k` |\n")
  #expect(scratch.text("README.md") == readme)
}

@Test func anInjectionIsUpToDateAndKeepsThePermissions() throws {
  let scratch = try Scratch.withBundle(["README.md": readme])
  try scratch.succeed("chmod 640 README.md && prefdoc keys --inject README.md")
  #expect(try scratch.run("prefdoc keys --inject README.md --check").status == 0)
  #expect(try scratch.succeed("ls -l README.md").hasPrefix("-rw-r-----"))
}

@Test func aTypedDestinationWinsOverAConfiguredInjection() throws {
  let scratch = try Scratch.withBundle(["prefdoc.json": #"{"keys": {"inject": "absent.md"}}"#])
  #expect(try scratch.succeed("prefdoc keys --format csv").has("key,title"))
  #expect(try scratch.succeed("prefdoc keys -o table.md && cat table.md").has("| `k` |"))
  #expect(try scratch.run("prefdoc keys --inject a.md -o b.md").errors.has("cannot be used together"))
}

@Test func defaultsThatTheDeviceNeverReachesAreNamed() throws {
  let scratch = try Scratch(["Settings.bundle/Root~ipad.plist": page(toggle("wide"))])
  #expect(try scratch.run("prefdoc keys --format plist").errors.has("no row that users can reach on iphone has wide"))
  #expect(try scratch.run("prefdoc keys --format plist --device ipad").errors == "")
}

@Test func defaultsOfSeveralDomainsNeedAChoice() throws {
  let scratch = try Scratch.withBundle([
    "Settings.bundle/Root.plist": page(toggle("k"), child("A")),
    "Settings.bundle/A.plist": page(slider("s")) + ["ApplicationGroupContainerIdentifier": "group.x"],
  ])
  #expect(try scratch.run("prefdoc keys --format plist").errors.has("--domain: app or group.x"))

  let plist = try scratch.succeed("prefdoc keys --format plist --domain group.x")
  #expect(try PropertyList.parse(plist.content, file: "").value == ["s": 0])
}
