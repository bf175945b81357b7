//! Fetches pinned archives, checks them, and unpacks them into a folder.

use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use sha2::{Digest, Sha256};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Proxy};

use super::pins::Pin;
use super::relocate::relocate;
use super::unpack::unpack;
use crate::project::create_folder;

/// How long a server may be silent.
const PATIENCE: Duration = Duration::from_secs(15);

pub struct Downloader {
    agent: Agent,
    /// An address that serves every archive by its file name, in place of the archive's own.
    mirror: Option<String>,
}

impl Downloader {
    pub fn new(mirror: Option<String>) -> Self {
        Self::with(mirror, Proxy::try_from_env(), PATIENCE)
    }

    fn with(mirror: Option<String>, proxy: Option<Proxy>, patience: Duration) -> Self {
        let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier);
        #[cfg(any(windows, target_os = "macos"))]
        let tls = tls.provider(ureq::tls::TlsProvider::NativeTls);
        #[cfg(not(any(windows, target_os = "macos")))]
        #[expect(
            deprecated,
            reason = "ring has no post-quantum cipher, but the other provider takes minutes to compile"
        )]
        let tls =
            tls.unversioned_rustls_crypto_provider(rustls::crypto::ring::default_provider().into());
        let config = Agent::config_builder()
            .proxy(proxy)
            .tls_config(tls.build())
            .timeout_resolve(Some(patience))
            .timeout_connect(Some(patience))
            .timeout_per_read(Some(patience));
        Self {
            agent: config.build().into(),
            mirror,
        }
    }

    /// No archive is opened before its checksum has been found right.
    pub fn install(&self, pins: &[Pin], folder: &Path) -> Result<()> {
        create_folder(folder)?;
        for (number, pin) in (1..).zip(pins) {
            let name = pin.file_name();
            let url = match &self.mirror {
                Some(mirror) => format!("{}/{name}", mirror.trim_end_matches('/')),
                None => pin.url.into(),
            };
            let mut archive = tempfile::tempfile_in(folder)?;
            let label = format!("{number}/{} {name}", pins.len());
            let sha256 = self
                .fetch(&url, label, &mut archive)
                .with_context(|| format!("could not fetch {url}"))?;
            ensure!(
                sha256 == pin.sha256,
                "{url} is damaged: its SHA-256 is {sha256}, and should be {}",
                pin.sha256
            );
            archive.rewind()?;
            unpack(name, archive, folder)
                .and_then(|()| relocate(folder))
                .with_context(|| format!("could not unpack {name}"))?;
        }
        Ok(())
    }

    /// Returns the SHA-256 of what it wrote.
    fn fetch(&self, url: &str, label: String, file: &mut File) -> Result<String> {
        let body = self.agent.get(url).call()?.into_body();
        let style =
            ProgressStyle::with_template("{bar:20} {bytes:>10} of {total_bytes:10} {wide_msg}")?;
        let bar = ProgressBar::new(body.content_length().unwrap_or_default())
            .with_style(style)
            .with_message(label);
        let mut body = bar.wrap_read(body.into_reader());
        let mut hash = Sha256::new();
        let mut buffer = vec![0; 1 << 16];
        loop {
            let count = body.read(&mut buffer)?;
            if count == 0 {
                break;
            }
            hash.update(&buffer[..count]);
            file.write_all(&buffer[..count])?;
        }
        Ok(hex(&hash.finalize()))
    }
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
pub mod tests {
    use std::io::{BufRead, BufReader};
    use std::net::TcpListener;
    use std::{fs, thread};

    use super::*;
    use crate::setup::unpack::tests::tar_gz;

    /// A server on loopback that gives each of `answers` in turn, and then says nothing more.
    pub fn serving(answers: Vec<Vec<u8>>) -> Downloader {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mirror = format!("http://{}/", listener.local_addr().unwrap());
        thread::spawn(move || {
            for answer in answers {
                let (mut client, _) = listener.accept().unwrap();
                let request = BufReader::new(&client).lines().map(Result::unwrap);
                let request: Vec<String> = request.take_while(|line| !line.is_empty()).collect();
                assert_eq!(request[0], "GET /tool.tar.gz HTTP/1.1");
                client.write_all(&answer).unwrap();
            }
            thread::sleep(PATIENCE);
        });
        Downloader::with(Some(mirror), None, PATIENCE)
    }

    pub fn answer(status: &str, body: &[u8]) -> Vec<u8> {
        let length = body.len();
        let head =
            format!("HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n");
        [head.as_bytes(), body].concat()
    }

    /// An archive that holds `bin/tool`, and its checksum.
    pub fn archive() -> (Vec<u8>, String) {
        let archive = tar_gz(&[("bin/tool", b"the tool")]);
        let sha256 = hex(&Sha256::digest(&archive));
        (archive, sha256)
    }

    pub fn pin(sha256: &str) -> [Pin<'_>; 1] {
        let url = "https://maker.invalid/releases/tool.tar.gz";
        [Pin { sha256, url }]
    }

    fn refusal(downloader: Downloader) -> String {
        let folder = tempfile::tempdir().unwrap();
        let outcome = downloader.install(&pin(&archive().1), folder.path());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
        format!("{:#}", outcome.unwrap_err())
    }

    #[test]
    fn checksums_are_written_as_sha256sum_writes_them() {
        let sha256 = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
        assert_eq!(hex(&Sha256::digest("abc")), sha256);
    }

    #[test]
    fn a_damaged_download_is_not_unpacked() {
        let other = tar_gz(&[("bin/tool", b"the fool")]);
        let message = refusal(serving(vec![answer("200 OK", &other)]));
        assert!(message.contains("tool.tar.gz is damaged"), "{message}");
    }

    #[test]
    fn a_refusal_and_a_download_that_breaks_off_are_failures() {
        let mut cut = answer("200 OK", &archive().0);
        cut.truncate(cut.len() - 10);
        for answer in [answer("404 Not Found", b""), cut] {
            let message = refusal(serving(vec![answer]));
            assert!(message.starts_with("could not fetch"), "{message}");
        }
    }

    #[test]
    fn a_silent_server_is_given_up() {
        let mirror = serving(Vec::new()).mirror;
        let message = refusal(Downloader::with(mirror, None, Duration::from_millis(200)));
        assert!(message.contains("timeout"), "{message}");
    }
}
