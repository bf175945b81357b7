//! Bytes to text, whichever way an editor saved them.

use std::borrow::Cow;

use encoding_rs::{Encoding, SHIFT_JIS, WINDOWS_1252};

use crate::{ReadError, tokens::split_turn};

/// Decodes UTF-8, UTF-16 in either byte order, Shift JIS or Windows-1252. Binary data is refused.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest),
        // Without a byte-order mark, UTF-16 shows by which half of each pair is the high one.
        _ => match (high_halves(bytes, 0), high_halves(bytes, 1)) {
            (even, odd) if odd > even + bytes.len() / 16 => utf16(bytes, u16::from_le_bytes),
            (even, odd) if even > odd + bytes.len() / 16 => utf16(bytes, u16::from_be_bytes),
            _ => str::from_utf8(bytes).map_or_else(|_| legacy(bytes), Cow::Borrowed),
        },
    };
    // Pictures and archives hold square-like pairs by chance.
    if text.trim_end_matches('\0').contains('\0') {
        return Err(ReadError::Unrecognised);
    }
    Ok(text)
}

/// ASCII characters have a high half of 0, and their full-width twins of 0xff.
fn high_halves(bytes: &[u8], offset: usize) -> usize {
    let halves = bytes.iter().skip(offset).step_by(2);
    halves.filter(|&&byte| matches!(byte, 0 | 0xff)).count()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit))
        .map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

/// Text that is not Unicode: in the encoding that SGF's `CA` names, Shift JIS or Windows-1252.
fn legacy(bytes: &[u8]) -> Cow<'_, str> {
    let strictly = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    let declared = declared(bytes).filter(|&encoding| encoding != WINDOWS_1252);
    declared
        .and_then(strictly)
        .or_else(|| strictly(SHIFT_JIS).filter(|text| looks_japanese(text)))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let at = bytes.windows(3).take(1024).position(|key| key == b"CA[")?;
    let label = bytes[at + 3..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible())
}

/// Western accents and quotation marks often make valid Shift JIS too, but of a telling kind: a
/// character or two that swallow a letter, or that stand inside a Latin word.
fn looks_japanese(text: &str) -> bool {
    let (mut rest, mut balance) = (text, 0_isize);
    while let Some(start) = rest.find(|c: char| !c.is_ascii()) {
        let (before, run) = rest.split_at(start);
        let (run, after) = run.split_at(run.find(|c: char| c.is_ascii()).unwrap_or(run.len()));
        let is_letter = |c: char| c.is_ascii_alphabetic();
        let in_word = before.ends_with(is_letter)
            || after.starts_with(is_letter) && split_turn(after).is_none();
        let length = run.chars().count();
        let is_western = match *SHIFT_JIS.encode(run).0 {
            // Kana and full-width characters start with bytes that Western text hardly uses.
            [0x81..=0x83 | 0x8d | 0x8f | 0x90, ..] => false,
            // Accented letters often fall in the private range, which encodes only as `&#…;`.
            [] | [_] | [b'&', ..] => true,
            [first, second] => in_word || first > 0x9f || second < 0x80 && second != b'\\',
            [first, ..] => in_word && (first >= 0xe0 || first > 0x9f && length < 3),
        };
        balance += if is_western { -1 } else { length as isize };
        rest = after;
    }
    balance > 0
}
