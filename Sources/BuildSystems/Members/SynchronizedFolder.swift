import Basics

/// One target's share of a folder that Xcode keeps in step with the disk.
struct SynchronizedFolder {
  let path: String
  /// Whether the target has the whole folder, but for the exceptions.
  var isOwn = false
  /// Members, from the folder, that are left out of an own folder and added from any other.
  var exceptions: [String] = []
  /// Members that are added to a build phase, such as one that copies files.
  var additions: [String] = []
  var platformsByMember: [(member: String, platforms: [String])] = []

  private var added: [String] { isOwn ? additions : exceptions + additions }

  /// The files that the target has one by one.
  var addedPaths: [String] {
    added.filter { member in Self.variants(of: member) == nil }.map(path.appending(path:))
  }

  var memberFolders: [MemberFolder] {
    let addedVariants = added.compactMap(Self.variants).nonEmpty
    let ofVariants = addedVariants.map { patterns in MemberFolder(path: path, includes: patterns) }
    let whole = MemberFolder(path: path, exceptions: Set(exceptions), excludes: exceptions.compactMap(Self.variants))
    return (isOwn ? [whole] : []) + Array(ifPresent: ofVariants)
  }

  var platformListings: [(name: String, platforms: [String])] {
    platformsByMember.map { member, platforms in (path.appending(path: member), platforms) }
  }

  /// `/Localized: Texts/Main.strings` stands for that file in each language's folder. Nil for a plain member.
  private static func variants(of member: String) -> Glob? {
    guard let file = member.withoutPrefix("/Localized: ") ?? member.withoutPrefix("/Localized/") else { return nil }
    // A storyboard's translations are tables of the same name.
    let names = "\(Glob.escaping(file.stem)).{\(Glob.escaping(file.pathExtension)),strings}"
    return Glob(Glob.escaping(file.folderAboveLanguage).appending(path: "*.lproj/" + names))
  }
}
