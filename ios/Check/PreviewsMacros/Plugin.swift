import Foundation

/// A compiler plugin that expands `#Preview` to nothing. The compiler has type-checked the preview's
/// body by then. Each message is its length in eight bytes, lowest first, and then JSON.
@main
enum Plugin {
  static func main() throws {
    while let request: [String: Any] = try receive() {
      send(
        request["getCapability"] != nil
          ? #"{"getCapabilityResult": {"capability": {"protocolVersion": 7}}}"#
          : #"{"expandMacroResult": {"expandedSource": "", "diagnostics": []}}"#)
    }
  }

  private static func receive() throws -> [String: Any]? {
    let length: Int = try read(8).reversed().reduce(0) { $0 << 8 | Int($1) }
    return length == 0
      ? nil : try JSONSerialization.jsonObject(with: read(length)) as? [String: Any]
  }

  private static func read(_ count: Int) throws -> Data {
    try FileHandle.standardInput.read(upToCount: count) ?? Data()
  }

  private static func send(_ json: String) {
    let length: Data = withUnsafeBytes(of: UInt64(json.utf8.count).littleEndian) { Data($0) }
    FileHandle.standardOutput.write(length + Data(json.utf8))
  }
}
