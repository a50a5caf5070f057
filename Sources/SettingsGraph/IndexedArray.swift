/// An array with one element for each entity of a kind, which only that kind's identifiers can index.
///
/// It and `ID` are public only because the compiler specializes no other generic type across targets.
public struct IndexedArray<Entity, Element>: RandomAccessCollection, MutableCollection {
  @usableFromInline var elements: [Element]

  @inlinable public init(_ elements: [Element] = []) {
    self.elements = elements
  }

  @inlinable public var startIndex: ID<Entity> { ID(0) }
  @inlinable public var endIndex: ID<Entity> { ID(elements.count) }
  @inlinable public var indices: Range<ID<Entity>> { startIndex..<endIndex }
  @inlinable public var count: Int { elements.count }

  @inlinable public func index(after id: ID<Entity>) -> ID<Entity> { id.advanced(by: 1) }
  @inlinable public func index(before id: ID<Entity>) -> ID<Entity> { id.advanced(by: -1) }

  @inlinable public subscript(id: ID<Entity>) -> Element {
    _read { yield elements[id.offset] }
    _modify { yield &elements[id.offset] }
  }

  /// Something else for each of the same entities.
  @inlinable public func mapValues<Other>(_ transform: (Element) -> Other) -> IndexedArray<Entity, Other> {
    IndexedArray<Entity, Other>(elements.map(transform))
  }

  /// Something else for each of the same entities, made from its identifier.
  @inlinable public func mapIDs<Other>(_ transform: (ID<Entity>) -> Other) -> IndexedArray<Entity, Other> {
    IndexedArray<Entity, Other>(indices.map(transform))
  }

  /// Returns the new element's identifier.
  @inlinable @discardableResult
  public mutating func append(_ element: Element) -> ID<Entity> {
    elements.append(element)
    return ID(elements.count - 1)
  }
}

extension IndexedArray: Sendable where Element: Sendable {}
extension IndexedArray: Equatable where Element: Equatable {}
extension IndexedArray: Hashable where Element: Hashable {}

package typealias PerLanguage<Element> = IndexedArray<Language, Element>
package typealias PerPage<Element> = IndexedArray<Page, Element>
package typealias PerFile<Element> = IndexedArray<PageFile, Element>
package typealias PerText<Element> = IndexedArray<LocalizedText, Element>
package typealias PerTable<Element> = IndexedArray<StringsTable, Element>

/// Something that most bundles have alike in every language, such as an image, but that each language may have its own of.
package struct Localized<Value: Equatable & Sendable>: Sendable {
  package let development: Value
  /// Empty where all are alike.
  private let byLanguage: PerLanguage<Value>

  package init(everywhere value: Value) {
    development = value
    byLanguage = PerLanguage()
  }

  package init(_ values: PerLanguage<Value>) {
    let development = values[.development]
    self.development = development
    byLanguage = values.allSatisfy { $0 == development } ? PerLanguage() : values
  }

  /// A language that was added after reading, as pseudo-languages are, has the development language's.
  package subscript(language: LanguageID) -> Value {
    language < byLanguage.endIndex ? byLanguage[language] : development
  }

  /// What any language has, with repeats.
  package var all: [Value] { byLanguage.isEmpty ? [development] : Array(byLanguage) }
}
