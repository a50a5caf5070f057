import Foundation

// Usage: embed-files OUTPUT ROOT PATH...
let arguments = CommandLine.arguments
let entries = try arguments.dropFirst(3).map { path in
  let text = try String(contentsOfFile: "\(arguments[2])/\(path)", encoding: .utf8)
  return "  (\(path.debugDescription), \(text.debugDescription)),\n"
}
try "let embedded: [(path: String, text: String)] = [\n\(entries.joined())]\n"
  .write(toFile: arguments[1], atomically: true, encoding: .utf8)
