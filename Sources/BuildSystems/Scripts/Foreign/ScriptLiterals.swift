import Basics

/// A string in a script of any language, with whatever is interpolated as an unknown part.
struct ScriptLiteral {
  let text: String
  /// Where its opening quote stands.
  let offset: Int

  /// Those that end on their line, outside comments.
  static func all(in script: Script) -> [ScriptLiteral] {
    let hasSlashComments = script.path.ends(with: ".swift", ".js", ".mjs", ".cjs", ".ts")
    let bytes = script.bytes
    var literals: [ScriptLiteral] = []
    var rest = bytes[...]
    while let byte = rest.first {
      let offset = rest.startIndex
      let startsComment = hasSlashComments ? bytes.has("//", at: offset) : byte.is("#")
      rest.removeFirst()
      if startsComment {
        rest = rest.drop { !$0.isNewline }
      } else if byte.isOne(of: "\"'`"), let text = takeText(upTo: byte, from: &rest) {
        literals.append(ScriptLiteral(text: text, offset: offset))
      }
    }
    return literals
  }

  private static func takeText(upTo quote: UInt8, from rest: inout ArraySlice<UInt8>) -> String? {
    var text = Bytes()
    while let byte = rest.popFirst(), !byte.isNewline {
      if byte == quote { return text.text }
      if let closing = endOfInterpolation(startingWith: byte, rest.first) {
        rest = rest.drop { inner in !inner.is(closing) && !inner.isNewline }.dropFirst()
        text.write(.unknownPart)
      } else if byte.is("\\"), let escaped = rest.popFirst() {
        text.append(escaped)
      } else {
        text.append(byte)
      }
    }
    return nil
  }

  /// Swift's `\(x)`, Ruby's `#{x}`, JavaScript's `${x}` and Python's `{x}`.
  private static func endOfInterpolation(startingWith first: UInt8, _ second: UInt8?) -> Unicode.Scalar? {
    guard let second else { return nil }
    if first.is("\\"), second.is("(") { return ")" }
    let hasSign = first.isOne(of: "#$") && second.is("{")
    return hasSign || (first.is("{") && second.isLetter) ? "}" : nil
  }
}
