import Foundation

extension String {
  /// The text as a path inside a URL.
  package var percentEncoded: String {
    percentEncoded(keeping: "-._~/")
  }

  /// Encodes all but ASCII letters, digits and the given punctuation.
  package func percentEncoded(keeping punctuation: String) -> String {
    let needsNoEncoding = utf8.allSatisfy { $0.isAlphanumeric || $0.isOne(of: punctuation) }
    if needsNoEncoding { return self }
    let alphanumerics = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
    let kept = CharacterSet(charactersIn: alphanumerics + punctuation)
    // Foundation refuses only unpaired surrogates, which a Swift string cannot hold.
    return addingPercentEncoding(withAllowedCharacters: kept) ?? ""
  }

  /// A text that is not validly encoded, such as `100%`, stands for itself.
  package var percentDecoded: String {
    removingPercentEncoding ?? self
  }
}
