import TestSupport
import Testing

private func project(loop: String) -> Files {
  [
    "App/Settings.bundle/Root.plist": page(toggle("top"), toggle("text", default: "YES"), child("More")),
    "App/Settings.bundle/More.plist": page(toggle("deep")),
    "App/Use.swift": #"func use() { for key in ["top", "text", "deep"] { UserDefaults.standard.bool(forKey: key) } }"#,
    "App/Loop.swift": loop,
  ]
}

private func loop(bundle: String = "Settings", body: String) -> String {
  """
  func start() { load("Root") }
  func load(_ name: String) {
    let folder = Bundle.main.url(forResource: "\(bundle)", withExtension: "bundle")!
    let page = NSDictionary(contentsOf: folder.appendingPathComponent(name + ".plist"))!
    var all: [String: Any] = [:]
    for row in page["PreferenceSpecifiers"] as! [[String: Any]] {
      let key = row["Key"] as! String
      \(body)
    }
    UserDefaults.standard.register(defaults: all)
  }
  """
}

private let keepsAll = #"all[key] = row["DefaultValue"]"#

@Test(arguments: [
  Idiom("the first page", "bundle bundle unset", loop(body: keepsAll)),
  Idiom("child panes", "bundle bundle bundle", loop(body: keepsAll + #"; if let file = row["File"] { load(file) }"#)),
  Idiom("only strings", "unset bundle unset", loop(body: keepsAll + " as? String")),
  Idiom("stored", "bundle bundle unset", loop(body: #"UserDefaults.standard.set(row["DefaultValue"], forKey: key)"#)),
  Idiom("another bundle", "unknown unknown unknown", loop(bundle: "Other", body: keepsAll)),
  Idiom("only drawn", "unset unset unset", loop(body: #"draw(row["DefaultValue"])"#)),
])
func aLoopOverRowsCoversWhatItComesTo(idiom: Idiom) throws {
  let bundle = try readProject(project(loop: idiom.source))
  let kinds = try ["top", "text", "deep"].map { try bundle.code(of: $0).fresh.kind.rawValue }
  #expect(kinds.joined(separator: " ") == idiom.expected)
}
