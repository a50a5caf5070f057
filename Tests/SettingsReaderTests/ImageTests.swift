import Basics
import CZlib
import SettingsReader
import TestSupport
import Testing

/// A PNG in Apple's form, two pixels wide, with these filtered lines in one stored deflate block.
private func applePNG(_ lines: [Bytes]) -> Bytes {
  func chunk(_ name: String, _ content: Bytes) -> Bytes {
    [0, 0, 0, UInt8(content.count)] + name.content + content + [0, 0, 0, 0]
  }
  let pixels = Bytes(lines.joined())
  return [0x89] + "PNG\r\n\u{1A}\n".content + chunk("CgBI", [0, 0, 0, 0])
    + chunk("IHDR", [0, 0, 0, 2, 0, 0, 0, UInt8(lines.count), 8, 6, 0, 0, 0])
    + chunk("IDAT", [1, UInt8(pixels.count), 0, ~UInt8(pixels.count), 255] + pixels)
}

private let sample = applePNG([[1, 10, 20, 30, 255, 54, 12, 226, 129], [2, 1, 1, 1, 0, 0, 0, 0, 0]])

@Test func appleOptimizedImagesGetTheirColorsBack() throws {
  let png = try #require(PNG(sample)?.standardized())
  #expect(PNG(png)?.isAppleOptimized == false)
  let packed = Bytes(png[(try #require(png.find("IDAT")) + 4)...])
  var (pixels, length) = (Bytes(repeating: 0, count: 18), uLong(18))
  #expect(uncompress(&pixels, &length, packed, uLong(packed.count)) == Z_OK)
  #expect(pixels == [0, 30, 20, 10, 255, 0, 64, 128, 128, 0, 31, 21, 11, 255, 0, 64, 128, 128])
}

@Test func damagedImagesConvertOrAreRefused() {
  var random = SeededGenerator(seed: 2)
  let results = (0..<2000).map { _ in PNG(random.damaged(sample))?.standardized() }
  #expect(results.contains(nil) && results.contains { $0 != nil })
  #expect(results.allSatisfy { $0.map { PNG($0) != nil } ?? true })
}

@Test func theBestScaleIsTakenAndOnlyImagesAre() throws {
  let bundle = try readBundle([
    "Root.plist": page(toggle("a") + ["Icon": "icon"], toggle("b") + ["Icon": "fake.png"]), "icon.png": "GIF89a",
    "icon@2x.png": sample, "fake.png": "<svg onload=x>",
  ])
  let image = try #require(try bundle.row("a").appearance.images[0].image(in: 0))
  #expect((image.format, image.width) == ("png", 1))
  #expect(try bundle.row("b").appearance.images[0].image(in: 0) == nil)
}
