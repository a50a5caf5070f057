import Basics
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsReports
import SettingsSite

/// The team's release notes, for a pull request or a message.
extension ReleaseNotes {
  package func markdown(with templates: Templates) throws(Diagnostic) -> ExportedFile {
    ExportedFile(markdown: try templates.renderToPaste(ReleaseNotesContext(notes: self), by: speaker))
  }

  var textLines: [String] {
    let cosmetic = options.listsCosmetic ? cosmeticSentences : []
    let failures =
      Self.sentences(aboutUnreadFilesOf: old.bundle, Words.notes.unreadableOld(file:cause:))
      + Self.sentences(aboutUnreadFilesOf: new.bundle, Words.notes.unreadableNew(file:cause:))
    let listed = listedRegressions
    let worse = listed.lines.map(sentence(for:)) + Array(ifPresent: listed.rest)
    let translations = Array(ifPresent: translationSummary) + sentencesAboutChangedTranslations + worse
    let items = failures + sentences + otherChanges + cosmetic + translations
    guard !items.isEmpty else { return [speaker.say(Words.notes.none).printableAtLineStart] }
    return items.map { item in "- " + speaker.say(item).printable }
  }

  /// People go on to edit plain notes, and only a digest can show that they have not.
  package var text: ExportedFile {
    ExportedFile(lines: textLines) { _ in false }
  }

  package func github(accepting accepted: AcceptedChanges?) -> ExportedFile {
    let ofSettings = requestedChanges.map { change in
      let isAccepted = accepted?.accepts(change, in: self) == true
      let key = change.id?.wholeKey.map { id in Words.text.labeled(label: Words.column.key, text: .code(id.key)) }
      return WorkflowCommand.line(
        level: isAccepted ? "notice" : change.severity.annotationLevel,
        at: annotatedPlace(of: change),
        title: change.kind.rawValue,
        message: speaker.sayAsData([sentence(about: [change]), key].compacted().joined(as: .sentences)))
    }
    let ofTranslations = regressionsByCause.map { alike in
      let regression = alike[0]
      let isAccepted = alike.allSatisfy { each in accepted?.accepts(each) == true }
      let others = (alike.count - 1).nonZero.map { count in Words.text.andMore(count: count).asSentence }
      let sentences = [sentence(for: line(for: [regression])), others]
      return WorkflowCommand.line(
        level: regression.kind.isFault && !isAccepted ? "warning" : "notice",
        at: place(toRepair: regression),
        title: regression.kind.nameAmongChanges,
        message: speaker.sayAsData(sentences.compacted().joined(as: .sentences)))
    }
    let titles = Change.Kind.allCases.map(\.rawValue) + TranslationRegression.Kind.allCases.map(\.nameAmongChanges)
    return ExportedFile(lines: ofSettings + ofTranslations) { lines in
      lines.allSatisfy { line in
        line.hasPrefix("::") && titles.contains { title in line.has(",title=\(title)::") }
      }
    }
  }

  private static func sentences(
    aboutUnreadFilesOf bundle: SettingsBundle, _ sentence: (_ file: Phrase, _ cause: Phrase) -> Phrase
  ) -> [Phrase] {
    bundle.inventory.unreadFiles.map { failure in
      let place = failure.place.map(bundle.location.inBundle)?.description ?? bundle.location.folderName
      return [Words.notes.incomplete, sentence(.code(place), .verbatim(failure.message))].joined(as: .sentences)
    }
  }

  /// What is gone has no line any more, so its file stands for it.
  private func annotatedPlace(of change: Change) -> Place {
    let location = new.bundle.location
    return location.displayed(change.new.map(new.bundle.place) ?? location.place(of: change.files.first ?? ""))
  }
}

extension Change.Severity {
  fileprivate var annotationLevel: String {
    switch self {
    case .breaking: "error"
    case .behavior: "warning"
    case .additive, .cosmetic: "notice"
    }
  }
}
