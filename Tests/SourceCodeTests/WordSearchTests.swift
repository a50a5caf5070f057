import Basics
import Testing

@testable import SourceCode

@Test(arguments: [0, 1, 40, 5000])
func aFilesFilterHasEachOfItsWordsAndFewOthers(count: Int) {
  let names = (0..<count).map { number in "name\(number)" }
  let source = names.map { name in "let \(name) = f(\(name), 0)\n" }.joined()
  let filter = WordFilter(of: SourceFile(Bytes(source.utf8), path: "File", language: .swift).tokens)
  #expect(names.map(Word.init).allSatisfy(filter.mayHave))
  let others = (0..<1000).map { number in Word("other\(number)") }
  #expect(others.count(where: filter.mayHave) < 100)
}

@Test func anIndexGivesEveryPositionOfAWordInOrder() {
  let words = (0..<300).map { position in position % 7 == 0 ? nil : Word("name\(position % 100)") }
  let index = WordIndex(words)
  for number in 0...100 {
    let word = Word("name\(number)")
    #expect(index.positions(of: word) == words.indices.filter { position in words[position] == word })
  }
  #expect(WordIndex([]).positions(of: "name").isEmpty)
}
