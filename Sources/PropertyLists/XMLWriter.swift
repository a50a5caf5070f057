import Basics

extension PlistValue {
  /// The value as a complete XML property list.
  package func xmlDocument() -> Bytes {
    var output = Bytes()
    output.write(
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
      <plist version="1.0">

      """)
    writeXML(to: &output, indent: "")
    output.write("</plist>\n")
    return output
  }

  /// The value's element on one line, as a launch argument takes it.
  package var xmlFragment: String {
    var output = Bytes()
    writeXML(to: &output, indent: nil)
    return output.text
  }

  private func writeXML(to output: inout Bytes, indent: String?) {
    let (inner, newline) = (indent.map { $0 + "\t" }, indent == nil ? "" : "\n")
    func element(_ name: String, _ text: String, indent: String?) {
      output.write("\(indent ?? "")<\(name)>")
      output.write(xml: text, escapingQuotes: false)
      output.write("</\(name)>\(newline)")
    }
    func tag(_ content: String) { output.write("\(indent ?? "")<\(content)>\(newline)") }
    switch self {
    case .bool(let flag): tag("\(flag)/")
    case .integer, .real, .date: element(kind.rawValue, literal, indent: indent)
    case .string(let text): element("string", text, indent: indent)
    case .data(let bytes): element("data", Base64.encode(bytes), indent: indent)
    case .array(let nodes):
      tag("array")
      for node in nodes { node.value.writeXML(to: &output, indent: inner) }
      tag("/array")
    case .dictionary(let dictionary):
      tag("dict")
      for entry in dictionary.entries {
        element("key", entry.key, indent: inner)
        entry.value.writeXML(to: &output, indent: inner)
      }
      tag("/dict")
    }
  }
}
