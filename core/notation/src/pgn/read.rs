use percent_encoding::percent_decode_str;
use reversi_rules::{EndCause, Ending, Position};

use super::{UNPLAYED, XOT_MOVES, fen, syntax::*};
use crate::{
    MAX_DEPTH, OtherGame, ReadError,
    draft::Draft,
    ending,
    reading::{Halt, Records},
    record::unescaped,
    sgf::CENTRE,
    tokens::{Token, Tokens, count_squares, has_chess_move, has_square},
};

/// What ends a stretch of moves.
const SIGNS: [char; 7] = ['[', '{', ';', '(', ')', '\n', '\r'];

/// `heading` is the text above a game without tags, which may name its players.
pub fn read(whole: &str, heading: &str, records: &mut Records) -> Result<(), Halt> {
    let mut text = whole.trim_end();
    let mut reader = Reader {
        draft: Draft::new(records.next_number()),
        records,
        stated: Stated::default(),
    };
    crate::text::describe(heading, &mut reader.draft);
    while !text.is_empty() {
        reader.records.reach_end_of(&text[..0]);
        text = reader.step(text)?;
    }
    reader.records.reach_end_of(whole);
    reader.close()
}

struct Reader<'a, 'r> {
    records: &'a mut Records<'r>,
    draft: Draft,
    stated: Stated,
}

/// What the game has said so far that its record has no place for.
#[derive(Default)]
struct Stated {
    /// Whether the game's tags are over, so that the next tag is the next game's.
    past_tags: bool,
    has_event: bool,
    result: Option<String>,
    /// The result after the moves, which counts where the tag gives none.
    last_word: Option<String>,
    cause: Option<EndCause>,
}

impl Stated {
    /// Unlike in chess, Dark's share comes first, even on sites that put the `White` tag first.
    fn ending(&self) -> Option<Ending> {
        let mut results = [&self.result, &self.last_word].into_iter().flatten();
        let ending = results.find_map(|result| ending::from_score(result))?;
        Some(ending::with_cause(ending, self.cause))
    }
}

impl Reader<'_, '_> {
    /// Reads the tag, comment, bracket or moves that start the text, and returns what follows.
    fn step<'t>(&mut self, text: &'t str) -> Result<&'t str, Halt> {
        let mut characters = text.chars();
        let (first, inside) = (characters.next(), characters.as_str());
        Ok(match first {
            Some('[') => self.tag(text)?,
            Some('{') => {
                let (comment, rest) = split_comment(inside);
                match comment.and_then(|it| it.strip_prefix(UNPLAYED)?.strip_suffix(']')) {
                    Some(encoded) => self.unplayed(encoded)?,
                    None => self.note(comment.map(without_commands).as_deref()),
                }
                rest
            }
            Some(';') => {
                let (comment, rest) = split_line_comments(text);
                self.note(Some(&comment));
                rest
            }
            Some('(') => self.bracket(inside)?,
            Some(')') if self.draft.depth() > 0 => {
                self.draft.close_alternative();
                inside
            }
            _ => {
                let rest = inside.trim_start_matches(|c| !SIGNS.contains(&c));
                self.moves(&text[..text.len() - rest.len()], text)?;
                rest
            }
        })
    }

    /// Reads the lines that an [`UNPLAYED`] command holds. After a move it is dropped like any other.
    fn unplayed(&mut self, encoded: &str) -> Result<(), Halt> {
        if !self.draft.on_main_line() || self.draft.replay.played() > 0 {
            return Ok(());
        }
        let encoded = encoded.replace("\r\n", " ").replace(LINE_ENDS, " ");
        let lines = percent_decode_str(&encoded).decode_utf8_lossy() + "\n)";
        let mut rest = &*lines;
        self.draft.open_continuation();
        while self.draft.depth() > 0 && !rest.is_empty() && !rest.starts_with('[') {
            rest = self.step(rest)?;
        }
        if !rest.is_empty() {
            let detail = "its unplayed moves are not one line with variations";
            self.draft
                .fail(ReadError::damaged(self.draft.number(), detail));
        }
        Ok(())
    }

    fn close(&mut self) -> Result<(), Halt> {
        if self.draft.depth() > 0 {
            self.note(None);
        }
        let next = Draft::new(self.draft.number() + 1);
        let mut draft = std::mem::replace(&mut self.draft, next);
        let stated = std::mem::take(&mut self.stated);
        draft.record.ending = stated.ending().or(draft.record.ending);
        self.records.push(draft)
    }

    /// `None` stands for a comment or a bracket that never closes.
    fn note(&mut self, note: Option<&str>) {
        let game = self.draft.number();
        match note {
            Some(note) => self.draft.note(note),
            None => self.draft.fail(ReadError::CutOff { game }),
        }
    }

    /// Brackets hold a variation, unless they start with a word or have no move to replace.
    fn bracket<'t>(&mut self, inside: &'t str) -> Result<&'t str, Halt> {
        if self.draft.depth() == MAX_DEPTH {
            return Err(ReadError::TooDeep.into());
        }
        let start = inside.split(SIGNS).next().unwrap_or_default();
        let is_worded = matches!(Tokens::new(start).next(), Some(Token::Prose(_)));
        if !is_worded && self.draft.has_last_move() {
            self.draft.open_alternative();
            return Ok(inside);
        }
        let (aside, rest) = split_aside(inside, self.draft.depth())?;
        self.note(aside);
        Ok(rest)
    }

    /// Reads the tag that starts the text, and returns what follows it.
    fn tag<'t>(&mut self, text: &'t str) -> Result<&'t str, Halt> {
        let tag = split_tag_name(text);
        let name = tag.map_or(String::new(), |(name, _)| name.to_ascii_lowercase());
        if self.stated.past_tags || self.stated.has_event && name == "event" {
            self.close()?;
        }
        let game = self.draft.number();
        let Some((value, rest)) = tag.and_then(|(_, value)| split_tag_value(value)) else {
            self.draft.fail(match text.contains([']', '\n', '\r']) {
                true => ReadError::damaged(game, "a tag is not of the form [Name \"value\"]"),
                false => ReadError::CutOff { game },
            });
            return Ok(split_line(text).1);
        };
        let (record, stated) = (&mut self.draft.record, &mut self.stated);
        match name.as_str() {
            "event" => (record.event, stated.has_event) = (unescaped(value), true),
            "black" => record.names.dark = unescaped(value),
            "white" => record.names.light = unescaped(value),
            "date" => self.draft.set_date(value),
            "result" => stated.result = Some(value.to_owned()),
            "termination" => stated.cause = ending::cause_named(value),
            "dealt" => record.dealt = value.trim().parse().unwrap_or(0),
            "variant" => match value.to_ascii_lowercase() {
                anti if anti.contains("anti") => {
                    self.draft.fail(ReadError::NotReversi(OtherGame::Unknown));
                }
                xot if xot.contains("xot") => record.dealt = XOT_MOVES,
                _ => {}
            },
            "fen" => match fen::read(value, game) {
                Ok(start) => self.draft.set_start(start),
                Err(error) => self.draft.fail(error),
            },
            _ => {}
        }
        Ok(rest)
    }

    /// Reads part of one line, free of comments and brackets, which `onwards` starts with.
    fn moves(&mut self, text: &str, onwards: &str) -> Result<(), Halt> {
        let mut tokens = Tokens::new(text);
        let squares = count_squares(text);
        let is_title = matches!(tokens.clone().next(), Some(Token::Prose(_)))
            && (squares == 0 || self.draft.replay.is_over() && squares <= 2);
        let on_main_line = self.draft.on_main_line();
        if on_main_line && let Some(word) = text.split_whitespace().next_back() {
            let is_result = word.contains('-') && ending::from_score(word).is_some();
            if is_result && (self.stated.past_tags || !is_title) {
                self.stated.last_word = Some(word.to_owned());
            } else if squares > 0 && !is_title {
                self.stated.last_word = None;
            }
        }
        if is_title {
            return Ok(());
        }
        self.stated.past_tags |= text.contains(|c: char| c.is_alphanumeric() || c == '*');
        while let Some(token) = tokens.next() {
            let replay = &mut self.draft.replay;
            let was_sound = replay.error.is_none();
            match token {
                Token::Number("1")
                    if on_main_line
                        && replay.written().next().is_some()
                        && begins_game(&tokens) =>
                {
                    let result = self.stated.last_word.take_if(|_| squares > 0);
                    self.records.reach_end_of(&tokens.rest[..0]);
                    self.close()?;
                    (self.stated.past_tags, self.stated.last_word) = (true, result);
                }
                Token::Number(_) => {}
                Token::Moves(moves) => replay.play_all(moves),
                Token::Prose(word) => match ending::cause_named(word) {
                    Some(cause) if on_main_line && was_sound && !has_square(tokens.rest) => {
                        let winner = replay.game.to_move().map(|side| !side);
                        self.draft.record.ending = Some(Ending::new(cause, winner));
                        self.stated.cause = Some(cause);
                        break;
                    }
                    _ => replay.bad_move(word),
                },
            }
            if was_sound && on_main_line && self.is_chess(onwards) {
                self.draft.replay.error = Some(ReadError::NotReversi(OtherGame::Chess));
            }
        }
        Ok(())
    }

    /// Chess shows by its pieces, or by a first move on a square that Reversi starts with.
    fn is_chess(&self, onwards: &str) -> bool {
        let replay = &self.draft.replay;
        let Some(error) = &replay.error else {
            return false;
        };
        let opens_in_the_centre = replay.game.start() == Position::START
            && matches!(error, ReadError::IllegalMove { number: 1, square, .. } if CENTRE.contains(*square));
        let near = &onwards[..onwards.floor_char_boundary(1024)];
        let this_game = near.split('[').next().unwrap_or_default();
        opens_in_the_centre || replay.played() < 4 && has_chess_move(this_game)
    }
}

/// Whether the `1` just read numbers Dark's first move, as it does in a further game without tags.
fn begins_game(tokens: &Tokens) -> bool {
    tokens.rest.starts_with('.')
        && !tokens.rest.starts_with("..")
        && matches!(tokens.clone().next(), Some(Token::Moves(_)))
}
