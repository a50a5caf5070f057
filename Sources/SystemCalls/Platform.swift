#if canImport(Darwin)
  @_exported import Darwin
#else
  @_exported import Glibc
#endif

/// What the last failed system call says, such as "No space left on device".
package var lastSystemError: String { String(cString: strerror(errno)) }

package func environmentVariable(_ name: String) -> String? { getenv(name).map { String(cString: $0) } }
