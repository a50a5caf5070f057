/// The configurations in which a scheme archives and runs its targets.
struct Scheme: Sendable {
  let name: String
  let archiveConfiguration: String
  let launchConfiguration: String?
}
