import Basics

/// What must be known of a tool's library to evaluate its manifests.
package struct ManifestLibrary: Sendable {
  /// By an argument's label, the types whose members it can name as `.name`.
  let typesByLabel: [String: [String]]

  /// A member of any other type is a plugin's, and is unknown whatever its name.
  let typeNames: Set<String>

  package init(typesByLabel: [String: [String]] = [:], otherTypes: [String]) {
    self.typesByLabel = typesByLabel
    typeNames = Set(typesByLabel.values.joined() + otherTypes)
  }

  /// The value of a constant at the top of the manifest, such as `project`, else that of the last one there.
  ///
  /// `helpers` are the files that it can use.
  package func value(ofConstant name: String, in manifest: SourceFile, helpers: [SourceFile]) -> ManifestValue {
    let code = Codebase([manifest] + helpers)
    let declared = code.symbols(named: name, ownedBy: nil).filter { symbol in symbol.fileIndex == 0 }
    let last = manifest.declarations.last { declaration in declaration.owner == nil && declaration.value != nil }
    guard let constant = declared.only ?? last.map({ Symbol($0, in: manifest, at: 0) }) else { return .unknown }

    let evaluator = Evaluator(code, manifestLibrary: self)
    let result = evaluator.evaluate(root: constant) { evaluator.storedValue(of: constant) }
    return ManifestValue(result)
  }
}
