// libFuzzer's entry point. Scripts/fuzz.sh compiles it into one module with the code under test.

private let target = environmentVariable("PREFDOC_FUZZ_TARGET")

@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  let bytes = Bytes(UnsafeBufferPointer(start: start, count: count))
  switch target {
  case "xml": use(try? XMLParser.parse(DecodedText(bytes), file: "").root)
  case "binary": use(try? BinaryParser.parse(bytes, file: ""))
  case "openstep": use(try? OpenStepParser.parse(DecodedText(bytes).utf8, file: ""))
  case "strings": check(StringsFile(parsing: bytes, file: ""))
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
  precondition(value.means(value))
  precondition(!value.literal.isEmpty)

  // Typed JSON nests twice as deep as its plist, so only a small one is sure to be within the JSON parser's limit.
  let json = value.json.compact
  precondition(json.count > 2000 || (try? JSON(parsing: json, file: "")) != nil)
  _ = (value.isTrue, value.number, value.texts, value.xmlDocument())
}

private func check(_ file: StringsFile) {
  precondition(file.readableCount <= file.entries.count)
  precondition(file.fault != nil || file.readableCount == file.entries.count)
  for ranges in file.entries.compactMap(\.ranges) {
    precondition(ranges.entry.upperBound <= file.bytes.count)
    precondition(ranges.value.clamped(to: ranges.entry) == ranges.value)
  }
}
