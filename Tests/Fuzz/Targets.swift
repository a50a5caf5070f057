// libFuzzer's entry point. Scripts/fuzz.sh compiles it into one module with the code under test.

private let target = getenv("PREFDOC_FUZZ_TARGET").map { String(cString: $0) }

@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  let bytes = Bytes(UnsafeBufferPointer(start: start, count: count))
  switch target {
  case "xml": use(try? XMLParser.parse(DecodedText(bytes)))
  case "binary": use(try? BinaryParser.parse(bytes))
  case "openstep": use(try? OpenStepParser.parse(DecodedText(bytes).utf8))
  case "strings":
    let file = StringsFile(parsing: bytes)
    precondition(file.readableCount <= file.entries.count)
    precondition(file.fault != nil || file.readableCount == file.entries.count)
  case "png":
    guard let converted = PNG(bytes)?.standardized() else { break }
    precondition(PNG(converted)?.isAppleOptimized == false)
  default: preconditionFailure("PREFDOC_FUZZ_TARGET must be xml, binary, openstep, strings or png")
  }
  return 0
}

/// What was parsed must also survive everything that prefdoc does with a value.
private func use(_ node: PlistNode?) {
  guard let value = node?.value else { return }
  precondition(value.means(value) && !value.literal.isEmpty)
  precondition((try? JSON(parsing: value.json.compact, file: "")) != nil || value.json.compact.count > 2000)
  _ = (value.isTrue, value.number, value.texts, value.xmlDocument())
}
