import Basics
import MustacheEngine

extension Site {
  /// Each language's documents as one HTML document that needs no other file.
  package func singleFile() throws(Diagnostic) -> Bytes {
    let review = hasTranslations && audience == .team ? try InlineReviewContext(site: self) : nil
    let file = SingleFileContext(site: self, review: review)
    let template = audience == .team ? SingleFileContext.template : HelpFileContext.template
    let values = [file.parts[0].frame.templateValue, file.templateValue]
    return try templates[.html].sharedRendering(of: template, with: values).filled(by: homeSpeaker)
  }
}
