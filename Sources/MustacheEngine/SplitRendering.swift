import Basics
import Phrasing

/// A rendering for a script to fill: a layout that all languages share, and a list of texts for each.
///
/// The layout lists parts. A string is markup, and a number stands for that text. An array has the number of a text with
/// gaps, written `<0>` and `<1>`, and then a layout for each gap. The texts are escaped already.
package final class SplitRendering {
  private enum Text: Hashable {
    /// It is marked as in a sentence, so that a title is one text in its heading and in its steps.
    case phrase(Phrase)
    /// Such as an attribute, which gets no marks.
    case plain(Phrase.Variants)
    /// An entry's words around its gaps. The count chooses their plural form.
    case pattern(Entry, count: Phrase?)
  }

  private let escaping: Escaping
  /// JSON. A large plan's would take several times the memory as a tree of values.
  private var layout: Bytes
  private var texts: [Text] = []
  private var numbers: [Text: Int] = [:]

  /// The layout is written as the next element of the JSON array that `start` leaves open, and so is never copied.
  package init(of templates: TemplateSet, after start: consuming Bytes) {
    escaping = templates.escaping
    layout = start
    layout.startElement()
    layout.write(ascii: "[")
  }

  package func add(_ piece: SharedRendering) {
    addParts(of: piece.whole, in: piece)
  }

  /// Gives back the bytes that it was started with, followed by the layout.
  package func takeLayout() -> Bytes {
    layout.write(ascii: "]")
    numbers = [:]
    defer { layout = [] }
    return layout
  }

  /// For each speaker a JSON array, in the order of the texts' numbers.
  package func texts(by speakers: [Speaker]) -> [Bytes] {
    var lists = speakers.map { _ in Bytes("[".utf8) }
    var markup = Bytes()
    // Reaching a text in memory takes longer than writing it, so each is written in all languages at once.
    for text in texts {
      for (position, speaker) in speakers.enumerated() {
        markup.removeAll(keepingCapacity: true)
        write(text, by: speaker, to: &markup)
        lists[position].startElement()
        lists[position].write(jsonString: markup[...])
      }
    }
    for position in lists.indices { lists[position].write(ascii: "]") }
    return lists
  }

  private func write(_ text: Text, by speaker: Speaker, to output: inout Bytes) {
    switch text {
    case .phrase(let phrase):
      speaker.forEachPiece(of: phrase, .amongWords) { piece in escaping.piece(piece, &output) }
    case .plain(let variants):
      escaping.write(.varying(variants), .text, by: speaker, to: &output)
    case .pattern(let entry, let count):
      let values = entry.gaps.map { _ in count ?? .verbatim("") }
      for part in speaker.table.pattern(of: entry, values: values).parts {
        switch part {
        case .words(let words): escaping.piece(.words(words), &output)
        case .gap(let position): output.write("<\(position)>")
        }
      }
    }
  }

  private func addParts(of span: RenderedSpan, in piece: SharedRendering) {
    var markupStart = span.bytes.lowerBound
    for placeholder in span.placeholders {
      addMarkup(piece.bytes[markupStart..<placeholder.replaced.lowerBound])
      markupStart = placeholder.replaced.upperBound
      switch placeholder.filling {
      case .label(let entry): addParts(for: .entry(entry, []))
      case .content(let position): addParts(of: piece.contents[position], in: piece)
      }
    }
    addMarkup(piece.bytes[markupStart..<span.bytes.upperBound])
  }

  private func addParts(of content: Content, in piece: SharedRendering) {
    switch content {
    case .text(let text, _):
      addNumber(of: .plain(Phrase.Variants { variant in .verbatim(text(variant)) }))
    case .phrase(let phrase, _):
      addParts(for: phrase)
    case .entryAround(let entry, let gaps):
      addList {
        addNumber(of: .pattern(entry, count: nil))
        for gap in gaps { addList { addParts(of: gap, in: piece) } }
      }
    case .spoken(let span, _):
      addParts(of: span, in: piece)
    }
  }

  /// Sentences around one of the app's titles are taken apart, so that each language has that title only once.
  private func addParts(for phrase: Phrase) {
    switch phrase {
    case .entry(let entry, let values) where phrase.hasVaryingPart:
      addList {
        addNumber(of: .pattern(entry, count: entry.countPosition.map { position in values[position] }))
        for value in values { addList { addParts(for: value) } }
      }
    case .joined(let sentences, .sentences) where phrase.hasVaryingPart:
      for (position, sentence) in sentences.enumerated() {
        if position > 0 { addParts(for: Words.separator.sentences) }
        addParts(for: sentence)
      }
    default:
      addNumber(of: .phrase(phrase))
    }
  }

  private func addList(_ addElements: () -> Void) {
    layout.startElement()
    layout.write(ascii: "[")
    addElements()
    layout.write(ascii: "]")
  }

  private func addMarkup(_ markup: ArraySlice<UInt8>) {
    guard !markup.isEmpty else { return }
    layout.startElement()
    layout.write(jsonString: markup)
  }

  private func addNumber(of text: Text) {
    let number = numbers[text] ?? texts.count
    if number == texts.count {
      numbers[text] = number
      texts.append(text)
    }
    layout.startElement()
    layout.write(String(number))
  }
}

extension Bytes {
  /// In a JSON array, writes the comma that all but the first element need.
  fileprivate mutating func startElement() {
    if let last, !last.is("[") { write(ascii: ",") }
  }
}

extension Phrase {
  fileprivate var hasVaryingPart: Bool {
    switch self {
    case .entry(_, let parts), .joined(let parts, .sentences): parts.contains(where: \.hasVaryingPart)
    case .varying: true
    default: false
    }
  }
}
