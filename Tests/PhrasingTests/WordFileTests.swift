import Basics
import Phrasing
import TestSupport
import Testing

/// The built-in tables, with a user's own by their tags.
func book(_ tables: KeyValuePairs<String, String>) throws -> WordBook {
  WordBook(ownFiles: try tables.map { tag, text in try WordFile(text.content, tag: tag, file: "\(tag).strings") })
}

extension WordBook {
  func say(_ phrase: Phrase, in tag: String) throws -> String {
    Speaker(try #require(table(for: tag))).say(phrase)
  }
}

@Test func aTableOfYourOwnAddsALanguageAndFallsBackToEnglish() throws {
  let book = try book(["fi": #""on" = "Päällä";"#])
  #expect(try book.say(Words.on, in: "fi-FI") == "Päällä")
  #expect(try book.say(Words.count.keys(count: 1), in: "fi") == "1 key")
  #expect(book.warnings == [])
}

@Test func aLanguageCanReorderGaps() throws {
  let book = try book(["fi": #""step.choose" = "Valitse { choice } kohdassa {title} {1} {";"#])
  let step = Words.step.choose(title: .appText("{choice}"), choice: .appText("Ylin"))
  #expect(try book.say(step, in: "fi") == "Valitse Ylin kohdassa {choice} {1} {")
}

@Test func anUntranslatedEntryCountsAsEnglishDoes() throws {
  let book = try book(["uk": #""on" = "Увімк.";"#])
  #expect(try book.say(Words.count.keys(count: 21), in: "uk") == "21 keys")
}

@Test func pluralFormsFollowTheLanguage() throws {
  let table = """
    "count.keys#one" = "jeden klucz"; "count.keys#few" = "{count} klucze";
    "count.keys#many" = "{count} kluczy"; "count.keys#other" = "{count} klucza";
    "count.pages" = "strony: {count}";
    """
  let book = try book(["pl": table])
  let counts = try [1, 2, 12, 22, 25].map { count in try book.say(Words.count.keys(count: count), in: "pl") }
  #expect(counts == ["jeden klucz", "2 klucze", "12 kluczy", "22 klucze", "25 kluczy"])
  #expect(try book.say(Words.count.pages(count: 1), in: "pl") == "strony: 1")
  #expect(book.warnings == [])
}

@Test func oneFormOfABuiltInLanguageCanBeReplacedAlone() throws {
  let book = try book(["en": #""count.keys#one" = "a key";"#])
  #expect(try [1, 2].map { count in try book.say(Words.count.keys(count: count), in: "en") } == ["a key", "2 keys"])
  #expect(book.warnings == [])
}

@Test func wordsAsPeopleTypeThemAreOneCleanLine() throws {
  let book = try book([
    "fi": #""on" = " Pää\nllä "; "off" = ""; "separator.items" = " / "; "nav.keys" = "a"; "nav.keys" = "b";"#
  ])
  #expect(try book.say([Words.on, Words.off, Words.nav.keys].joined(as: .items), in: "fi") == "Pää llä / Off / b")
}

@Test(arguments: [
  ("fi", "\n\"step.open\" = \"Avaa\";", "fi.strings:2:1: step.open lacks the placeholder {path}"),
  ("fi", #""step.open" = "Avaa {polku}";"#, "fi.strings:1:1: step.open has no placeholder {polku}"),
  ("uk", #""count.keys#one" = "один ключ";"#, "uk.strings:1:1: count.keys#one lacks the placeholder {count}"),
  ("fi", "\"on\" = \"a\"\n\"off\" = \"b\";", "fi.strings:1:"),
])
func aDamagedTableIsRefusedWithItsLine(tag: String, table: String, message: String) throws {
  let error = try #require(throws: Diagnostic.self) { try book([tag: table]) }
  #expect(error.description.hasPrefix(message))
}

@Test(arguments: [
  (#""onn" = "a";"#, "there is no entry “onn”. Did you mean on?"),
  (#""on#one" = "a";"#, "“on#one” is not used: on has no plural forms"),
  (#""count.keys#few" = "{count} a";"#, "“count.keys#few” is not used: the plural forms of fi are one and other"),
  (#""count.keys#other" = "{count} a";"#, "count.keys lacks #one, so some counts will read wrong"),
])
func aLineThatIsNotUsedGetsAWarning(table: String, message: String) throws {
  #expect(try book(["fi": table]).warnings.map(\.description) == ["fi.strings:1:1: " + message])
}

@Test(arguments: [
  ("zh-CN", "zh-Hans", true), ("pt-BR", "pt", true), ("zh-TW", "zh-Hant", true), ("de-1901", "de-1901", true),
  ("fi-FI", "fi", true), ("he", "iw", true),
  ("pt-BR", "pt-PT", false), ("de-CH", "de", false), ("de-1901", "de", false), ("en-x-pirate", "en", false),
])
func aTableServesTheLanguagesThatItsTagMeans(tableTag: String, pageTag: String, serves: Bool) throws {
  let file = try WordFile(#""on" = "Mine";"#.content, tag: tableTag, file: tableTag)
  #expect((try WordBook(ownFiles: [file]).say(Words.on, in: pageTag) == "Mine") == serves)
}

@Test func aRegionsWordsGiveWayToACorrectionButNotToACopy() throws {
  #expect(try book(["es": #""device.settings" = "Mía";"#]).say(Words.device.settings, in: "es-MX") == "Mía")
  let copy = try book(["es": #""device.settings" = "Ajustes";"#])
  #expect(try copy.say(Words.device.settings, in: "es-MX") == "Configuración")
}

@Test(arguments: ["", #""summary.languagesAdded" = "Languages added: {names}.";"#])
func anUntranslatedSentenceIsEnglishThroughout(line: String) throws {
  let book = try book(["fi": line + #""summary.languagesRemoved" = "Poistettu: {names}.";"#])
  let names = [Phrase.language("de"), .language("ja")].listed()
  #expect(try book.say(Words.summary.languagesAdded(names: names), in: "fi") == "Languages added: German and Japanese.")
  #expect(try book.say(Words.summary.languagesRemoved(names: names), in: "fi") == "Poistettu: saksa ja japani.")
}

@Test func anUntranslatedSentenceKeepsItsDirection() throws {
  let speaker = Speaker(try #require(try book(["he": #""on" = "פועל";"#]).table(for: "he")))
  #expect(speaker.say(Words.count.keys(count: 6)) == "\u{2066}6 keys\u{2069}")
  #expect(speaker.sayAsData(Words.count.keys(count: 6)) == "6 keys")
  #expect(speaker.say(Words.text.sentence(text: Words.on)) == "פועל.")
}

@Test func doubledBracesMakeAGapToo() throws {
  let book = try book(["fi": #""step.open" = "Avaa {{path}}";"#])
  #expect(try book.say(Words.step.open(path: .appText("Uuni")), in: "fi") == "Avaa Uuni")
}

@Test func onlyALineOfYourOwnIsMissedWhenALaterOneReplacesIt() throws {
  let atTop = try book(["fi": #"on = "Päällä";"# + "\non = On;"])
  #expect(atTop.warnings.map(\.message) == ["this line is not used: line 2 defines on again"])
  #expect(try book(["fi": #"on = On; on = "Päällä";"#]).warnings == [])
}

@Test func missingFormsGetOneWarningForATable() throws {
  let book = try book(["he": #""count.keys#other" = "{count} a"; "count.pages#other" = "{count} b";"#])
  let expected = "count.keys lacks #one and #two, so some counts will read wrong. In all, 2 entries lack a form"
  #expect(book.warnings.map(\.message) == [expected])
}
