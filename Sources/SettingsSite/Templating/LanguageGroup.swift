import MustacheEngine
import Phrasing
import SettingsGraph
import SettingsWording

/// The languages that one rendering serves, and a context's only way to anything that depends on the language.
///
/// A context never learns which languages these are. It asks for a text, which is filled in for each of them later, or
/// for a value that they share. Languages in which that value differs leave the group, and get a rendering of their own.
/// So no document can show one language what is true only of another.
final class LanguageGroup {
  private let first: LanguageID
  private var others: [LanguageID]
  private let defersTexts: Bool

  /// A group that may shrink to its first language.
  init(_ first: LanguageID, and others: some Sequence<LanguageID>) {
    self.first = first
    self.others = Array(others)
    defersTexts = true
  }

  init(only language: LanguageID) {
    first = language
    others = []
    defersTexts = false
  }

  func text(_ text: @escaping (LanguageID) -> String) -> TemplateText {
    guard defersTexts else { return .known(text(first)) }
    return .deferred { variant in text(LanguageID(variant)) }
  }

  func phrase(_ phrase: @escaping (LanguageID) -> Phrase) -> Phrase {
    defersTexts ? .byLanguage(phrase) : phrase(first)
  }

  func shared<Value: Equatable>(_ value: (LanguageID) -> Value) -> Value {
    let ofFirst = value(first)
    others.removeAll { value($0) != ofFirst }
    return ofFirst
  }

  /// The languages that are still in the group. It takes the finished rendering, so that no context can ask.
  func servedLanguages(after rendering: some Rendering) -> [LanguageID] {
    [first] + others
  }
}

/// What comes of rendering a template for a group of languages.
protocol Rendering {}

extension SharedRendering: Rendering {}
extension SplitRendering: Rendering {}
