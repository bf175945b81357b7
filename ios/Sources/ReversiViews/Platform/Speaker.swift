import AVFoundation
import ReversiCore

/// Plays sounds from a queue of its own, because starting one waits for the audio hardware.
final class Speaker: @unchecked Sendable {
  private let queue: DispatchQueue = DispatchQueue(label: "app.reversi.sound", qos: .userInitiated)
  /// Touched only on `queue`.
  private var players: [Sound: AVAudioPlayer] = [:]

  init() {
    // Ambient sound mixes with the player's music, and the ringer switch silences it.
    queue.async { try? AVAudioSession.sharedInstance().setCategory(.ambient) }
  }

  func play(_ sound: Sound) {
    queue.async { [self] in
      let player: AVAudioPlayer? =
        players[sound] ?? (try? AVAudioPlayer(data: soundWav(sound: sound)))
      players[sound] = player
      player?.currentTime = 0
      _ = player?.play()
    }
  }
}
