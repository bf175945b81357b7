import Foundation

/// Runs work that waits for the disk or the core. A detached task would not do, because tasks share
/// one thread for each processor and must not block them.
func offMainThread<T: Sendable>(_ work: @escaping @Sendable () throws -> T) async throws -> T {
  try await withCheckedThrowingContinuation { continuation in
    DispatchQueue.global(qos: .userInitiated).async {
      continuation.resume(with: Result(catching: work))
    }
  }
}
