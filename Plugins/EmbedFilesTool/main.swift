import Foundation

// Usage: embed-files OUTPUT ROOT PATH...
let output = CommandLine.arguments[1]
let root = CommandLine.arguments[2]
let paths = CommandLine.arguments.dropFirst(3)

var source = "let embedded: [(path: String, text: String)] = [\n"
for path in paths {
  let text = try String(contentsOfFile: "\(root)/\(path)", encoding: .utf8)
  // A string's debug description is a Swift literal.
  source += "  (\(path.debugDescription), \(text.debugDescription)),\n"
}
source += "]\n"
try source.write(toFile: output, atomically: true, encoding: .utf8)
