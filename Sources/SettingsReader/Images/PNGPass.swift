import Basics

/// A block of a PNG's lines: the whole image, or one of an interlaced image's seven passes.
struct PNGPass {
  let pixelsPerLine: Int
  let lineCount: Int
  let channelCount: Int

  /// Which pixels a pass holds.
  private struct Grid {
    var left = 0
    var top = 0
    var across = 1
    var down = 1
  }

  /// What a line's bytes are stored as differences from.
  private enum Filter: UInt8 {
    case none, left, above, average, paeth
  }

  private static let adam7 = [
    Grid(left: 0, top: 0, across: 8, down: 8),
    Grid(left: 4, top: 0, across: 8, down: 8),
    Grid(left: 0, top: 4, across: 4, down: 8),
    Grid(left: 2, top: 0, across: 4, down: 4),
    Grid(left: 0, top: 2, across: 2, down: 4),
    Grid(left: 1, top: 0, across: 2, down: 2),
    Grid(left: 0, top: 1, across: 1, down: 2),
  ]

  static func all(width: Int, height: Int, channelCount: Int, isInterlaced: Bool) -> [PNGPass] {
    let passes = (isInterlaced ? adam7 : [Grid()]).map { grid in
      PNGPass(
        pixelsPerLine: (width - grid.left + grid.across - 1) / grid.across,
        lineCount: (height - grid.top + grid.down - 1) / grid.down,
        channelCount: channelCount)
    }
    return passes.filter { $0.pixelsPerLine > 0 && $0.lineCount > 0 }
  }

  /// Each line starts with a byte that names its filter.
  private var lineLength: Int { 1 + pixelsPerLine * channelCount }
  var byteCount: Int { lineCount * lineLength }

  /// False if a line names a filter that does not exist.
  func removeFilters(from pixels: inout Bytes, startingAt start: Int) -> Bool {
    for line in stride(from: start, to: start + byteCount, by: lineLength) {
      guard let filter = Filter(rawValue: pixels[line]) else { return false }
      pixels[line] = Filter.none.rawValue
      let hasAbove = line > start
      for offset in line + 1..<line + lineLength {
        let hasLeft = offset - channelCount > line
        let left = hasLeft ? Int(pixels[offset - channelCount]) : 0
        let above = hasAbove ? Int(pixels[offset - lineLength]) : 0
        let corner = hasLeft && hasAbove ? Int(pixels[offset - lineLength - channelCount]) : 0
        pixels[offset] &+= UInt8(Self.prediction(by: filter, left: left, above: above, corner: corner))
      }
    }
    return true
  }

  private static func prediction(by filter: Filter, left: Int, above: Int, corner: Int) -> Int {
    switch filter {
    case .none: return 0
    case .left: return left
    case .above: return above
    case .average: return (left + above) / 2
    case .paeth:
      let estimate = left + above - corner
      let fromLeft = abs(estimate - left)
      let fromAbove = abs(estimate - above)
      let fromCorner = abs(estimate - corner)
      if fromLeft <= fromAbove, fromLeft <= fromCorner { return left }
      return fromAbove <= fromCorner ? above : corner
    }
  }

  /// Puts red first again, and divides the alpha out.
  func restoreColors(in pixels: inout Bytes, startingAt start: Int) {
    for line in stride(from: start, to: start + byteCount, by: lineLength) {
      for pixel in stride(from: line + 1, to: line + lineLength, by: channelCount) {
        pixels.swapAt(pixel, pixel + 2)
        let alpha = channelCount == 4 ? Int(pixels[pixel + 3]) : 255
        guard alpha > 0 else { continue }
        for channel in pixel..<pixel + 3 {
          pixels[channel] = UInt8(clamping: (Int(pixels[channel]) * 255 + alpha / 2) / alpha)
        }
      }
    }
  }
}
