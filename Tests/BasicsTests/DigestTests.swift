import Basics
import Testing

/// Addresses and manifests hold digests, so these values are a promise. They follow from docs/formats.md, and cover
/// none, one and several whole blocks, each with and without bytes left over.
@Test(arguments: [
  (0, "ee805ebcd2c3ed5a"),
  (1, "4e55381e189542a6"),
  (8, "425643e6eac201e5"),
  (31, "e96cd780fd1dde27"),
  (32, "b612dd9dba7a8237"),
  (33, "d3c54da46285d9de"),
  (63, "2afcc6a82810193c"),
  (64, "1b504bc44fdbeb45"),
  (65, "67b9ed25a831a2f1"),
  (1000, "7ead0ca34dc0cbe7"),
])
func digestsNeverChange(length: Int, expected: String) {
  let bytes = (0..<length).map { UInt8(truncatingIfNeeded: $0 * 37) }
  #expect(bytes.hexDigest() == expected)
}

@Test func aShortDigestIsTheStartOfTheWholeOne() {
  #expect("a#b?".hexDigest() == "989b94e9f37fcebe")
  #expect("a#b?".hexDigest(length: 6) == "989b94")
}
