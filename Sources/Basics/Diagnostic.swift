/// Something that prefdoc has to say about a file or a command line: an error, a warning or a lint finding.
///
/// It is also the one error type. A diagnostic holds no layout: each printer makes its own.
package struct Diagnostic: Error, Sendable, Equatable {
  package var kind: Kind
  package var severity: Severity
  /// What is wrong. It starts in lower case, so that it can follow a place.
  package var message: String
  package var place: Place?
  /// Other places that a reader needs, such as the row that shows a faulty translation.
  package var related: [Place]
  /// Lines of the app's source that a reader needs. These count from the top of the project.
  package var relatedInCode: [Place] = []
  /// The stored key that it is about, if it is about one.
  package var key: String?
  /// The names that tell this fault from others of its kind in the same file, however the message is worded.
  package var subject: [String]
  /// Findings of one rule that have the same cause are shown to people as one. Nil for one that stands alone.
  package var cause: [String]?
  /// The tag of the language that it is about, if it is about one.
  package var language: String?
  /// What the app's user will see, as a sentence.
  package var effect: String?
  /// What to do about it, as a sentence.
  package var fix: String?

  package init(
    _ message: String,
    kind: Kind = .general,
    severity: Severity = .error,
    at place: Place? = nil,
    related: [Place] = [],
    subject: [String] = [],
    fix: String? = nil
  ) {
    self.kind = kind
    self.severity = severity
    self.message = message
    self.place = place
    self.related = related
    self.subject = subject
    self.fix = fix
  }

  package init(_ message: String, file: String, at position: SourcePosition? = nil, fix: String? = nil) {
    self.init(message, at: Place(file, at: position), fix: fix)
  }

  package static func warning(_ message: String, at place: Place? = nil, subject: [String] = []) -> Diagnostic {
    Diagnostic(message, severity: .warning, at: place, subject: subject)
  }

  package var position: SourcePosition? { place?.position }

  /// The same diagnostic, about the same position in a file that goes by this path.
  package func naming(file: String) -> Diagnostic {
    var renamed = self
    renamed.place = Place(file, at: position, rowIndex: place?.rowIndex)
    return renamed
  }
}

extension Diagnostic {
  /// What code may tell diagnostics apart by. It never reads their messages.
  package enum Kind: Sendable, Hashable {
    case general
    /// A file cannot be read or parsed.
    case syntax
    case encoding
    /// A file is past one of prefdoc's limits.
    case limit
    /// Apple's parser reports success, but stops here. Only `.strings` files do this.
    case truncated
    /// A finding of the lint rule with this name.
    case rule(String)
  }

  package enum Severity: String, Sendable, CaseIterable {
    case error, warning, note

    package func isAtLeast(_ other: Severity) -> Bool {
      switch self {
      case .error: true
      case .warning: other != .error
      case .note: other == .note
      }
    }
  }
}

extension Diagnostic: CustomStringConvertible {
  /// `file:line:column: message. Fix.`, with the parts that it has.
  package var description: String {
    let text = fix.map { "\(message). \($0)" } ?? message
    guard let place else { return text }
    return "\(place): \(text)"
  }
}
