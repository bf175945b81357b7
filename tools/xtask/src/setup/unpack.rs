//! Opens the kinds of archive that `downloads.tsv` lists.

use std::io::{BufReader, Read, Seek};
use std::path::Path;

use anyhow::{Result, bail};
use bzip2::bufread::MultiBzDecoder;
use flate2::bufread::MultiGzDecoder;
use ruzstd::decoding::StreamingDecoder;
use zip::ZipArchive;

/// Adds the contents of the archive called `name` to `folder`.
pub fn unpack(name: &str, archive: impl Read + Seek, folder: &Path) -> Result<()> {
    let archive = BufReader::new(archive);
    match name.rsplit('.').next() {
        Some("zip") => Ok(ZipArchive::new(archive)?.extract(folder)?),
        Some("gz") => untar(MultiGzDecoder::new(archive), folder),
        Some("bz2") => untar(MultiBzDecoder::new(archive), folder),
        // A ZIP of two compressed tars: the files, and their description.
        Some("conda") => {
            let mut parts = ZipArchive::new(archive)?;
            let stem = name.trim_end_matches(".conda");
            ["pkg", "info"].into_iter().try_for_each(|part| {
                let part = parts.by_name(&format!("{part}-{stem}.tar.zst"))?;
                untar(StreamingDecoder::new(part)?, folder)
            })
        }
        _ => bail!("it is no kind of archive that xtask knows"),
    }
}

fn untar(tar: impl Read, folder: &Path) -> Result<()> {
    Ok(tar::Archive::new(tar).unpack(folder)?)
}

#[cfg(test)]
pub mod tests {
    use std::fs;
    use std::io::{Cursor, Write};

    use ruzstd::encoding::{CompressionLevel, compress_to_vec};
    use zip::write::SimpleFileOptions;

    use super::*;

    type Files<'a> = &'a [(&'a str, &'a [u8])];

    fn tar(files: Files) -> Vec<u8> {
        let mut tar = tar::Builder::new(Vec::new());
        for (name, content) in files {
            let mut header = tar::Header::new_gnu();
            header.set_size(content.len() as u64);
            header.set_mode(0o755);
            tar.append_data(&mut header, name, *content).unwrap();
        }
        tar.into_inner().unwrap()
    }

    fn all(mut reader: impl Read) -> Vec<u8> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).unwrap();
        bytes
    }

    pub fn tar_gz(files: Files) -> Vec<u8> {
        all(flate2::read::GzEncoder::new(
            &tar(files)[..],
            Default::default(),
        ))
    }

    pub fn zip(files: Files) -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, content) in files {
            let options = SimpleFileOptions::default().unix_permissions(0o755);
            zip.start_file(*name, options).unwrap();
            zip.write_all(content).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }

    #[test]
    fn every_kind_of_archive_gives_a_program_that_can_be_run() {
        let files: Files = &[("bin/tool", b"the tool")];
        let zst = |files| compress_to_vec(&tar(files)[..], CompressionLevel::Fastest);
        let conda = zip(&[
            ("info-a-1.tar.zst", &zst(&[("info/index.json", b"{}")])),
            ("pkg-a-1.tar.zst", &zst(files)),
        ]);
        let bz2 = all(bzip2::read::BzEncoder::new(
            &tar(files)[..],
            Default::default(),
        ));
        for (name, archive) in [
            ("a.zip", zip(files)),
            ("a.tar.gz", tar_gz(files)),
            ("a.tar.bz2", bz2),
            ("a-1.conda", conda),
        ] {
            let folder = tempfile::tempdir().unwrap();
            unpack(name, Cursor::new(archive), folder.path()).unwrap();
            let tool = folder.path().join("bin/tool");
            assert_eq!(fs::read(&tool).unwrap(), b"the tool", "{name}");
            assert!(cfg!(windows) || which::which(tool).is_ok(), "{name}");
        }
    }
}
