import Basics

extension PlistValue {
  /// The value as a complete XML property list.
  package func xmlDocument() -> Bytes {
    var writer = XMLWriter(breaksLines: true)
    writer.output.write(
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
      <plist version="1.0">

      """)
    writer.write(self, depth: 0)
    writer.output.write("</plist>\n")
    return writer.output
  }

  /// The value's element on one line, as a launch argument takes it.
  package var xmlFragment: String {
    var writer = XMLWriter(breaksLines: false)
    writer.write(self, depth: 0)
    return writer.output.text
  }
}

private struct XMLWriter {
  let breaksLines: Bool
  var output = Bytes()

  mutating func write(_ value: PlistValue, depth: Int) {
    switch value {
    case .bool(let flag): writeTag("\(flag)/", depth: depth)
    case .integer, .real, .date: writeElement(value.kind.rawValue, value.literal, depth: depth)
    case .string(let text): writeElement("string", text, depth: depth)
    case .data(let bytes): writeElement("data", Base64.encode(bytes), depth: depth)
    case .array(let nodes):
      writeTag("array", depth: depth)
      for node in nodes { write(node.value, depth: depth + 1) }
      writeTag("/array", depth: depth)
    case .dictionary(let dictionary):
      writeTag("dict", depth: depth)
      for entry in dictionary.entries {
        writeElement("key", entry.key, depth: depth + 1)
        write(entry.value, depth: depth + 1)
      }
      writeTag("/dict", depth: depth)
    }
  }

  private mutating func writeTag(_ content: String, depth: Int) {
    startLine(depth: depth)
    output.write("<\(content)>")
    endLine()
  }

  private mutating func writeElement(_ name: String, _ text: String, depth: Int) {
    startLine(depth: depth)
    output.write("<\(name)>")
    output.write(xml: text, escapingQuotes: false)
    output.write("</\(name)>")
    endLine()
  }

  private mutating func startLine(depth: Int) {
    if breaksLines { output.write(String(repeating: "\t", count: depth)) }
  }

  private mutating func endLine() {
    if breaksLines { output.write(ascii: "\n") }
  }
}
