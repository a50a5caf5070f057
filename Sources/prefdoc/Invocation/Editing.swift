import Basics
import Translating
import Workspace

/// What `sync` and `import` share.
extension Invocation {
  /// Reads the app's own screens only to find that there is no bundle to edit.
  var loaderForEditing: ProjectLoader { loader().readingScreens(.withoutBundle) }

  func sayThatTablesOfAppStay() {
    console.say("prefdoc does not edit the app’s own .strings files or String Catalogs. Use Xcode for those.")
  }

  /// Writes the edits, or with `isTrial` only shows them. False if something was refused.
  func carryOut(_ transaction: Transaction, of plans: [EditPlan], isTrial: Bool) throws(Diagnostic) -> Bool {
    console.report(plans.flatMap(\.diagnostics))
    if isTrial {
      try console.print(transaction.unifiedDiff)
    } else {
      try transaction.commit()
    }
    for line in transaction.summaries(isTrial: isTrial) + plans.flatMap(\.remarks) { console.say(line) }
    let hasRefusals = plans.contains(where: \.hasRefusals)
    if transaction.isEmpty {
      console.say(hasRefusals ? "Nothing was changed." : "Nothing to change.")
    } else if isTrial {
      console.say("Nothing was written.")
    }
    return !hasRefusals
  }
}
