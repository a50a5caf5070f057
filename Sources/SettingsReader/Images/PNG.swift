import Basics
import CZlib

/// A PNG file's chunks. Xcode rewrites PNGs into a form (CgBI) that only Apple's decoders read; this undoes that.
package struct PNG {
  private static let signature: Bytes = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

  private let header: Bytes
  private let compressed: Bytes
  package let isAppleOptimized: Bool
  package let width: Int
  private let height: Int

  package init?(_ bytes: Bytes) {
    guard bytes.starts(with: Self.signature) else { return nil }
    var (header, compressed, isAppleOptimized, offset) = (Bytes(), Bytes(), false, 8)
    while offset + 12 <= bytes.count {
      let end = offset + 8 + Self.number(bytes[offset..<offset + 4])
      guard end + 4 <= bytes.count else { break }
      if bytes.has("CgBI", at: offset + 4) { isAppleOptimized = true }
      if bytes.has("IHDR", at: offset + 4) { header = Bytes(bytes[offset + 8..<end]) }
      if bytes.has("IDAT", at: offset + 4) { compressed += bytes[offset + 8..<end] }
      offset = end + 4
    }
    guard header.count == 13, !compressed.isEmpty else { return nil }
    (self.header, self.compressed, self.isAppleOptimized) = (header, compressed, isAppleOptimized)
    (width, height) = (Self.number(header[0..<4]), Self.number(header[4..<8]))
  }

  /// Apple's form has no zlib header, has blue first, and has alpha multiplied in. Nil if it is damaged or huge.
  package func standardized() -> Bytes? {
    guard header[8] == 8, header[9] == 6 || header[9] == 2, (1...4096).contains(width), (1...4096).contains(height)
    else { return nil }
    let channels = header[9] == 6 ? 4 : 3
    let passes = passSizes
    guard var pixels = inflated(count: passes.reduce(0) { $0 + $1.rows * (1 + $1.columns * channels) }) else {
      return nil
    }
    var start = 0
    for pass in passes {
      let stride = 1 + pass.columns * channels
      let lines = (0..<pass.rows).map { start + $0 * stride }
      for line in lines {
        guard Self.unfilter(&pixels, line: line, stride: stride, channels: channels, isFirst: line == start) else {
          return nil
        }
      }
      for line in lines {
        for pixel in Swift.stride(from: line + 1, to: line + stride, by: channels) {
          Self.restore(&pixels, at: pixel, hasAlpha: channels == 4)
        }
      }
      start += pass.rows * stride
    }
    var length = compressBound(uLong(pixels.count))
    var packed = Bytes(repeating: 0, count: Int(length))
    guard compress(&packed, &length, pixels, uLong(pixels.count)) == Z_OK else { return nil }
    return Self.signature + Self.chunk("IHDR", header) + Self.chunk("IDAT", Bytes(packed[..<Int(length)]))
      + Self.chunk("IEND", [])
  }

  /// One pass, or the seven of an interlaced image.
  private var passSizes: [(columns: Int, rows: Int)] {
    let grids =
      header[12] == 0
      ? [(0, 0, 1, 1)]
      : [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]
    let sizes = grids.map { (left: Int, top: Int, across: Int, down: Int) in
      (columns: (width - left + across - 1) / across, rows: (height - top + down - 1) / down)
    }
    return sizes.filter { $0.columns > 0 && $0.rows > 0 }
  }

  private func inflated(count: Int) -> Bytes? {
    // Deflate cannot shrink anything further than this, so a header that claims more is wrong.
    guard count <= compressed.count * 1040 else { return nil }
    var (input, output, stream) = (compressed, Bytes(repeating: 0, count: count), z_stream())
    let isComplete = input.withUnsafeMutableBufferPointer { input in
      output.withUnsafeMutableBufferPointer { output in
        withUnsafeMutablePointer(to: &stream) { stream in
          guard inflateInit2_(stream, -15, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size)) == Z_OK else {
            return false
          }
          defer { inflateEnd(stream) }
          (stream.pointee.next_in, stream.pointee.avail_in) = (input.baseAddress, uInt(input.count))
          (stream.pointee.next_out, stream.pointee.avail_out) = (output.baseAddress, uInt(output.count))
          inflate(stream, Z_FINISH)
          return stream.pointee.avail_out == 0
        }
      }
    }
    return isComplete ? output : nil
  }

  private static func unfilter(_ pixels: inout Bytes, line: Int, stride: Int, channels: Int, isFirst: Bool) -> Bool {
    let filter = pixels[line]
    pixels[line] = 0
    guard filter <= 4 else { return false }
    for offset in line + 1..<line + stride where filter > 0 {
      let hasLeft = offset - channels > line
      let left = hasLeft ? Int(pixels[offset - channels]) : 0
      let above = isFirst ? 0 : Int(pixels[offset - stride])
      let corner = hasLeft && !isFirst ? Int(pixels[offset - stride - channels]) : 0
      let (toLeft, toAbove, toCorner) = (abs(above - corner), abs(left - corner), abs(left + above - 2 * corner))
      let nearest = toLeft <= toAbove && toLeft <= toCorner ? left : toAbove <= toCorner ? above : corner
      pixels[offset] &+= UInt8(filter == 1 ? left : filter == 2 ? above : filter == 3 ? (left + above) / 2 : nearest)
    }
    return true
  }

  private static func restore(_ pixels: inout Bytes, at offset: Int, hasAlpha: Bool) {
    pixels.swapAt(offset, offset + 2)
    guard hasAlpha, case let alpha = Int(pixels[offset + 3]), alpha > 0 else { return }
    for channel in offset..<offset + 3 {
      pixels[channel] = UInt8(clamping: (Int(pixels[channel]) * 255 + alpha / 2) / alpha)
    }
  }

  private static func number(_ bytes: ArraySlice<UInt8>) -> Int { bytes.reduce(0) { $0 << 8 | Int($1) } }

  private static func chunk(_ name: String, _ content: Bytes) -> Bytes {
    func bigEndian(_ value: Int) -> Bytes { [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: value >> $0) } }
    let body = Bytes(name.utf8) + content
    return bigEndian(content.count) + body + bigEndian(Int(crc32(0, body, uInt(body.count))))
  }
}
