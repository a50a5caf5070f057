import Basics
import SettingsExports
import SystemCalls

/// A folder that `-o` names, for a command that writes one file for each language.
package struct OutputFiles {
  private let files: [(path: String, content: ExportedFile)]
  private let isForced: Bool

  package init(_ named: [(name: String, content: ExportedFile)], in folder: String, isForced: Bool) throws(Diagnostic) {
    guard Disk.status(of: folder) == nil || Disk.isFolder(folder) else {
      throw Diagnostic("is not a folder, but one is needed to write a file for each language", file: folder)
    }
    files = named.map { name, content in (folder.appending(path: name), content) }
    self.isForced = isForced
  }

  /// The first file that holds something else than its new content.
  package var firstThatWouldLoseContent: String? {
    files.first { path, content in file(at: path).wouldLoseContent(to: content) }?.path
  }

  /// Writes none if one of them may hold someone's work.
  package func write() throws(Diagnostic) {
    for (path, content) in files { try file(at: path).requireReplaceable(by: content) }
    for (path, content) in files { try file(at: path).write(content) }
  }

  private func file(at path: String) -> OutputFile {
    OutputFile(path, isForced: isForced, remedy: "Choose another folder, or add --force.")
  }
}
