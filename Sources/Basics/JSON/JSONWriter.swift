extension JSON {
  /// The value on one line. It is safe inside an HTML script element.
  package var compact: Bytes {
    var output = Bytes()
    write(to: &output, depth: nil)
    return output
  }

  /// The value as an indented document. Containers of plain values stay on one line.
  package var document: Bytes {
    var output = Bytes()
    write(to: &output, depth: 0)
    return output + [0x0A]
  }

  private var isContainer: Bool { !members.isEmpty || !elements.isEmpty }

  private func write(to output: inout Bytes, depth: Int?) {
    switch self {
    case .null: output.write("null")
    case .bool(let flag): output.write(flag ? "true" : "false")
    case .number(let text): output.write(text)
    case .string(let text): output.write(jsonString: text, inScript: depth == nil)
    case .array(let elements):
      Self.write(elements, between: ("[", "]"), to: &output, depth: depth, value: { $0 }, prefix: { _, _ in })
    case .object(let members):
      Self.write(members, between: ("{", "}"), to: &output, depth: depth, value: \.value) { member, output in
        output.write(jsonString: member.name, inScript: depth == nil)
        output.write(depth == nil ? ":" : ": ")
      }
    }
  }

  private static func write<Item>(
    _ items: [Item], between brackets: (Unicode.Scalar, Unicode.Scalar), to output: inout Bytes, depth: Int?,
    value: (Item) -> JSON, prefix: (Item, inout Bytes) -> Void
  ) {
    let indent = depth.flatMap { $0 == 0 || items.contains { value($0).isContainer } ? $0 : nil }
    output.write(ascii: brackets.0)
    for (offset, item) in items.enumerated() {
      if offset > 0 { output.write(depth != nil && indent == nil ? ", " : ",") }
      if let indent { output.write("\n" + String(repeating: "  ", count: indent + 1)) }
      prefix(item, &output)
      value(item).write(to: &output, depth: depth.map { $0 + 1 })
    }
    if let indent { output.write("\n" + String(repeating: "  ", count: indent)) }
    output.write(ascii: brackets.1)
  }
}

extension [UInt8] {
  package mutating func write(jsonString text: String, inScript: Bool = false) {
    write(ascii: "\"")
    write(text) {
      $0 < 0x20 || $0 == 0x22 || $0 == 0x5C || (inScript && $0 == 0x3C)
    } with: { byte in
      switch byte {
      case "\"": "\\\""
      case "\\": "\\\\"
      case "\n": "\\n"
      case "\t": "\\t"
      default: "\\u" + String(byte, radix: 16).padded(to: 4)
      }
    }
    write(ascii: "\"")
  }

  /// Writes `text`, copying the runs between the bytes that need a replacement whole.
  @inlinable @inline(__always)
  package mutating func write(_ text: String, replacing isSpecial: (UInt8) -> Bool, with replacement: (UInt8) -> String)
  {
    var text = text
    text.withUTF8 { bytes in
      var start = 0
      for offset in 0..<bytes.count where isSpecial(bytes[offset]) {
        append(contentsOf: UnsafeBufferPointer(rebasing: bytes[start..<offset]))
        write(replacement(bytes[offset]))
        start = offset + 1
      }
      append(contentsOf: UnsafeBufferPointer(rebasing: bytes[start...]))
    }
  }
}
