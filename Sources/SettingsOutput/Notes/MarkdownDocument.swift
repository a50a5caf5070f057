import Basics
import CMark
import SystemCalls

/// A note's syntax tree in libcmark.
final class MarkdownDocument {
  private typealias Node = OpaquePointer

  private let root: Node?

  init(_ source: String) {
    root = cmark_parse_document(source, source.utf8.count, CMARK_OPT_DEFAULT)
    turnHTMLIntoText()
  }

  deinit { cmark_node_free(root) }

  private var nodes: [Node] {
    guard let iterator = cmark_iter_new(root) else { return [] }
    defer { cmark_iter_free(iterator) }
    var nodes: [Node] = []
    while case let event = cmark_iter_next(iterator), event != CMARK_EVENT_DONE {
      if event == CMARK_EVENT_ENTER, let node = cmark_iter_get_node(iterator) { nodes.append(node) }
    }
    return nodes
  }

  private func nodes(of types: cmark_node_type...) -> [Node] {
    nodes.filter { types.contains(cmark_node_get_type($0)) }
  }

  private static func literal(of node: Node) -> String {
    cmark_node_get_literal(node).map { String(cString: $0) } ?? ""
  }

  /// Comments go. Other HTML is shown as it was typed, so that nothing is lost and nothing runs.
  private func turnHTMLIntoText() {
    for node in nodes(of: CMARK_NODE_HTML_BLOCK, CMARK_NODE_HTML_INLINE) {
      let html = Self.literal(of: node).trimmed
      if !html.hasPrefix("<!--") || !html.hasSuffix("-->") {
        let text = cmark_node_new(
          cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK ? CMARK_NODE_CODE_BLOCK : CMARK_NODE_TEXT)
        cmark_node_set_literal(text, html)
        cmark_node_insert_before(node, text)
      }
      cmark_node_free(node)
    }
  }

  /// The lines, from 1, of the `##` headings at the top level.
  var sectionLines: [Int] {
    nodes(of: CMARK_NODE_HEADING).filter { cmark_node_get_heading_level($0) == 2 && cmark_node_parent($0) == root }.map
    { Int(cmark_node_get_start_line($0)) }
  }

  /// Gives each link and image the address that `resolve` returns. For nil, only its text stays.
  func resolveLinks(_ resolve: (_ address: String, _ isImage: Bool, _ line: Int) -> String?) {
    for node in nodes(of: CMARK_NODE_LINK, CMARK_NODE_IMAGE) {
      let address = cmark_node_get_url(node).map { String(cString: $0) } ?? ""
      if let resolved = resolve(
        address, cmark_node_get_type(node) == CMARK_NODE_IMAGE, Int(cmark_node_get_start_line(node)))
      {
        cmark_node_set_url(node, resolved)
      } else {
        while let child = cmark_node_first_child(node) { cmark_node_insert_before(node, child) }
        cmark_node_free(node)
      }
    }
  }

  /// The document's own title is the only first-level heading, so the note's move down.
  func render(as format: SiteFormat) -> String {
    for node in nodes(of: CMARK_NODE_HEADING) {
      cmark_node_set_heading_level(node, min(6, cmark_node_get_heading_level(node) + 1))
    }
    guard
      let text = format == .html
        ? cmark_render_html(root, CMARK_OPT_DEFAULT) : cmark_render_commonmark(root, CMARK_OPT_DEFAULT, 0)
    else { return "" }
    defer { free(text) }
    return String(
      String.UnicodeScalarView(
        String(cString: text).unicodeScalars.filter { $0.value >= 0x20 || $0 == "\n" || $0 == "\t" })
    ).trimmed
  }

  var plainText: String {
    nodes.map { node in
      let type = cmark_node_get_type(node)
      return type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_PARAGRAPH || type == CMARK_NODE_HEADING
        ? " " : Self.literal(of: node)
    }.joined().trimmed
  }
}
