import Basics
import CPrefdocYAML

extension JSON {
  /// The first document of a YAML file, with its aliases and merge keys resolved. Numbers stay as they are spelled.
  init(yaml bytes: Bytes, file: String) throws(Diagnostic) {
    guard bytes.count <= Limits.manifestBytes else {
      throw Diagnostic("the file is larger than the limit of 4 MB", kind: .limit, at: Place(file))
    }
    let text = DecodedText(bytes).utf8
    var builder = YAMLBuilder(file: file, byteCount: text.count)
    let result = text.withUnsafeBufferPointer { buffer in
      Result { () throws(Diagnostic) in try YAMLParser.parse(buffer, file: file, into: &builder) }
    }
    try result.get()
    self = builder.document ?? .null
  }
}

/// Hands libyaml's events to a builder.
private enum YAMLParser {
  static func parse(_ text: UnsafeBufferPointer<UInt8>, file: String, into builder: inout YAMLBuilder)
    throws(Diagnostic)
  {
    // libyaml keeps the parser's address.
    let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
    defer { parser.deallocate() }
    guard let start = text.baseAddress, yaml_parser_initialize(parser) == 1 else { return }
    defer { yaml_parser_delete(parser) }
    yaml_parser_set_input_string(parser, start, text.count)

    while builder.document == nil {
      var event = yaml_event_t()
      guard yaml_parser_parse(parser, &event) == 1 else { throw fault(of: parser.pointee, file: file) }
      defer { yaml_event_delete(&event) }
      guard event.type != YAML_STREAM_END_EVENT else { return }
      try hand(event, to: &builder)
    }
  }

  private static func hand(_ event: yaml_event_t, to builder: inout YAMLBuilder) throws(Diagnostic) {
    builder.position = position(of: event.start_mark)
    switch event.type {
    case YAML_SCALAR_EVENT:
      let scalar = event.data.scalar
      let text = String(decoding: UnsafeBufferPointer(start: scalar.value, count: scalar.length), as: UTF8.self)
      try builder.add(scalar: text, isPlain: scalar.plain_implicit == 1, anchor: name(scalar.anchor))
    case YAML_ALIAS_EVENT: try builder.add(aliasOf: name(event.data.alias.anchor) ?? "")
    case YAML_SEQUENCE_START_EVENT: try builder.begin(isMapping: false, anchor: name(event.data.sequence_start.anchor))
    case YAML_MAPPING_START_EVENT: try builder.begin(isMapping: true, anchor: name(event.data.mapping_start.anchor))
    case YAML_SEQUENCE_END_EVENT, YAML_MAPPING_END_EVENT: try builder.end()
    default: break
    }
  }

  private static func name(_ anchor: UnsafeMutablePointer<UInt8>?) -> String? {
    anchor.map { start in String(cString: start) }
  }

  private static func position(of mark: yaml_mark_t) -> SourcePosition {
    SourcePosition(line: mark.line + 1, column: mark.column + 1)
  }

  private static func fault(of parser: yaml_parser_t, file: String) -> Diagnostic {
    let problem = parser.problem.map { start in String(cString: start) } ?? "it cannot be parsed"
    // A fault in the bytes is found before lines are counted.
    let position = parser.error == YAML_READER_ERROR ? nil : position(of: parser.problem_mark)
    return Diagnostic("the YAML is damaged: \(problem)", kind: .syntax, at: Place(file, at: position))
  }
}
