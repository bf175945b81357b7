//! Names without their case and accents, for searching.

use unicode_normalization::UnicodeNormalization;

pub(crate) fn fold(name: &str) -> String {
    // Other combining marks, such as the vowels of Hindi, are no accents.
    let letters = name.nfkd().filter(|c| !('\u{300}'..='\u{36f}').contains(c));
    // Going by way of upper case brings `ß` to `ss`, and `ς` to `σ`.
    let lower = letters
        .flat_map(char::to_lowercase)
        .flat_map(char::to_uppercase);
    lower
        .flat_map(char::to_lowercase)
        .map(without_stroke)
        .collect()
}

/// The words of a name that has been [`fold`]ed, or is ASCII, with a space between them. Chinese,
/// Japanese and Korean names are written with or without one, and count as one word.
pub(crate) fn words(folded: &str) -> String {
    let is_eastern = |c: char| c >= '\u{2e80}' || ('\u{1100}'..='\u{11ff}').contains(&c);
    let parts = folded.split(|c: char| c.is_whitespace() || ",.-‐・·()".contains(c));
    let mut words = String::with_capacity(folded.len());
    for part in parts.filter(|part| !part.is_empty()) {
        let is_joined = words.ends_with(is_eastern) && part.starts_with(is_eastern);
        if !words.is_empty() && !is_joined {
            words.push(' ');
        }
        for letter in part.chars() {
            match letter {
                // Apostrophes, and the vowel points of Hebrew and Arabic, are seldom typed.
                '\'' | '’' | '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{65f}' => {}
                'æ' => words += "ae",
                'œ' => words += "oe",
                'þ' => words += "th",
                'ð' => words.push('d'),
                // Katakana becomes hiragana.
                'ァ'..='ヶ' => words.extend(char::from_u32(u32::from(letter) - 0x60)),
                _ => words.push(letter.to_ascii_lowercase()),
            }
        }
    }
    words
}

/// The words that were typed, each of which must be part of a name. They may stand in any order.
pub(crate) fn typed(text: &str) -> Vec<String> {
    // No stored name is longer than this.
    let text = String::from_iter(text.trim().chars().take(crate::MAX_NAME_CHARS + 1));
    let folded = fold(&text);
    let parts = Vec::from_iter(folded.split_whitespace().map(words));
    let parts = parts.iter().flat_map(|part| part.split_whitespace());
    parts.map(String::from).collect()
}

/// What the spellings of one person's name have in common: its [`words`] in order.
pub(crate) fn person(words: &str) -> Vec<&str> {
    let mut words = Vec::from_iter(words.split_whitespace());
    words.sort_unstable();
    words
}

/// What a folded column holds: nothing for ASCII, which is quick to fold again.
pub(crate) fn stored(name: &str) -> Option<String> {
    (!name.is_ascii()).then(|| fold(name))
}

/// Unicode does not take these letters apart.
fn without_stroke(letter: char) -> char {
    match letter {
        'đ' => 'd',
        'ħ' => 'h',
        'ł' => 'l',
        'ø' => 'o',
        other => other,
    }
}
