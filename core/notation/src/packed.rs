//! Games in a ZIP. Its files are unpacked in memory, and their names serve only in messages.

use std::io::{Cursor, Read};

use zip::{ZipArchive, result::ZipError};

use crate::{
    Item, MAX_BYTES, MAX_FILES, Omission, ReadError, Remark,
    error::excerpt,
    reading::{Halt, Sink},
    record::player_name,
    wthor,
};

/// Enough of a file to tell a ZIP or a WTHOR file by.
const HEAD_BYTES: u64 = 16;

/// What an input holds, as far as a glance shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Survey {
    /// Its length, once unpacked.
    pub bytes: u64,
    /// Whether it is a ZIP.
    pub is_packed: bool,
    /// Whether it is a WTHOR file, or holds one.
    pub has_wthor: bool,
}

/// Looks at the start of the input, or of each of its files.
pub fn survey(bytes: &[u8]) -> Survey {
    let packed = recognises(bytes).then(|| Packed::open(bytes).ok());
    match packed.flatten() {
        Some(Packed { files, .. }) => Survey {
            bytes: files.iter().map(|file| file.size).sum(),
            is_packed: true,
            has_wthor: files.iter().any(|file| wthor::recognises(&file.head)),
        },
        None => Survey {
            bytes: bytes.len() as u64,
            is_packed: false,
            has_wthor: wthor::recognises(bytes),
        },
    }
}

/// A ZIP starts with a file, or with its end if it has none.
pub fn recognises(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

struct Packed<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    files: Vec<File>,
}

struct File {
    index: usize,
    name: String,
    size: u64,
    head: Vec<u8>,
}

impl<'a> Packed<'a> {
    /// Makes every check that needs no file to be unpacked whole.
    fn open(bytes: &'a [u8]) -> Result<Self, ReadError> {
        // The library reads the whole list of files into memory, so its length is checked first.
        if bytes.windows(4).filter(|it| it == b"PK\x01\x02").count() > MAX_FILES {
            return Err(ReadError::TooManyFiles);
        }
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
        let (mut files, mut total) = (Vec::new(), 0_u64);
        for index in 0..zip.len() {
            let file = zip.by_index(index).map_err(unreadable)?;
            let (path, size) = (String::from_utf8_lossy(file.name_raw()), file.size());
            let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
            // Folders have no name of their own, and macOS adds hidden files.
            let Some(name) = player_name(&excerpt(name, 64)).filter(|it| !it.starts_with('.'))
            else {
                continue;
            };
            total = total.saturating_add(size);
            if total > MAX_BYTES as u64 {
                return Err(ReadError::UnpacksTooLarge);
            }
            let head = read_up_to(file, HEAD_BYTES)?;
            // Office documents are ZIPs too, and only hold no games.
            if recognises(&head) && name.to_ascii_lowercase().ends_with(".zip") {
                return Err(ReadError::ZipInZip.in_file(Some(&name)));
            }
            files.push(File {
                index,
                name,
                size,
                head,
            });
        }
        files.sort_by_key(|file| !wthor::starts_names(&file.head));
        Ok(Self { zip, files })
    }
}

fn read_up_to(file: impl Read, limit: u64) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::with_capacity(limit as usize);
    let read = file.take(limit).read_to_end(&mut bytes);
    read.map(|_| bytes).map_err(|_| ReadError::BrokenZip)
}

fn unreadable(error: ZipError) -> ReadError {
    match error {
        ZipError::UnsupportedArchive(_)
        | ZipError::CompressionMethodNotSupported(_)
        | ZipError::InvalidPassword => ReadError::LockedZip,
        _ => ReadError::BrokenZip,
    }
}

pub fn read(bytes: &[u8], sink: &mut Sink) -> Result<(), Halt> {
    let Packed { mut zip, files } = Packed::open(bytes)?;
    let total = files.iter().map(|file| file.size).sum::<u64>().max(1) as f32;
    let mut done = 0;
    for file in files {
        sink.span = done as f32 / total..(done + file.size) as f32 / total;
        done += file.size;
        // Asking for a byte more has the checksum checked, and shows a size that was understated.
        let bytes = read_up_to(zip.by_index(file.index).map_err(unreadable)?, file.size + 1)?;
        if bytes.len() as u64 != file.size {
            return Err(ReadError::BrokenZip.into());
        }
        read_file(&bytes, &file.name, sink)?;
    }
    sink.first_error.get_or_insert(ReadError::NoGamesInZip);
    Ok(())
}

fn read_file(bytes: &[u8], name: &str, sink: &mut Sink) -> Result<(), Halt> {
    use ReadError::{Empty, LinkWithoutMoves, NotText, TooDeep, TooManyGames, Unrecognised};
    let item = match crate::read_items(bytes, Some(name), sink) {
        Err(Halt::Refused(Empty | NotText | Unrecognised | LinkWithoutMoves)) => {
            Item::Remark(Remark {
                file: Some(name.into()),
                game: None,
                what: Omission::File,
            })
        }
        Err(Halt::Refused(error)) if !matches!(error, TooDeep | TooManyGames) => {
            let error = error.in_file(Some(name));
            sink.first_error.get_or_insert_with(|| error.clone());
            Item::Bad(error)
        }
        outcome => return outcome,
    };
    sink.give(item, 1.0)
}
