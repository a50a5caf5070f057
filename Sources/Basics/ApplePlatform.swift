/// One of Apple's operating systems. The raw values are Swift's names for them.
package enum Platform: String, Sendable {
  case iOS, tvOS, watchOS, visionOS, macOS
}
