import Basics
import SettingsAnalysis
import SettingsGraph

/// The graph as a Mermaid flowchart, in which a guessed link is dotted.
extension GraphExport {
  private static let flowchartHeader = "flowchart LR"

  package var mermaid: ExportedFile {
    let pages = bundle.drawnPages
    let nodes = pages.map { page in "  \(Self.node(page))[\"\(Self.escaped(shortTitle(of: page)))\"]" }
    let edges = pages.flatMap { page in
      bundle.pages[page].openedFrom.map { opener in
        let arrow = isGuessed(opener) ? "-.->" : "-->"
        return "  \(Self.node(bundle.pageID(of: opener))) \(arrow) \(Self.node(page))"
      }
    }
    return ExportedFile(lines: [Self.flowchartHeader] + nodes + edges.distinct(), recognizedBy: Self.isFlowchart)
  }

  private static func isFlowchart(_ lines: [String]) -> Bool {
    let nodeOrEdge = /\ {2}p\d+(\["[^"]*"\]| -\.?-> p\d+)/.matchingSemantics(.unicodeScalar)
    return lines.first == flowchartHeader && lines.dropFirst().allSatisfy { $0.wholeMatch(of: nodeOrEdge) != nil }
  }

  private static func node(_ page: PageID) -> String { "p\(page.offset)" }

  /// Mermaid gives a meaning to most punctuation, so all of it is written by number.
  private static func escaped(_ title: String) -> String {
    func isPunctuation(_ byte: UInt8) -> Bool { byte.isASCII && !byte.isAlphanumeric && !byte.is(" ") }
    var bytes = Bytes()
    bytes.write(title, replacing: isPunctuation) { byte in "#\(byte);" }
    return bytes.text
  }
}
