//! A position as squares to draw and speak.

use reversi_rules::{Position, Side, Square, SquareSet};

use super::{Board, Hint, Landing, Mover};
use crate::{
    profile::Speed,
    screen::{BoardView, Cell, Flip, Mark, MoveAnimation, Seat, Thumbnail},
    shared::{Context, reasons, words},
    text::{Text, t},
};

/// A position and what to show on it.
pub(crate) struct Picture<'a> {
    position: Position,
    playable: SquareSet,
    dots: SquareSet,
    /// Where two marks share a square, the earlier wins.
    marks: Vec<(Square, Mark)>,
    board: Option<&'a Board>,
    /// Each with its score, and whether that is exact.
    values: Vec<(Square, f32, bool)>,
    /// Each with the percentage of games in which it was played.
    shares: Vec<(Square, u32)>,
    /// Whether a tap edits a square rather than plays on it.
    editable: bool,
    /// Whether each disc that was played shows its move's number.
    numbered: bool,
    motion: Option<Speed>,
}

impl<'a> Picture<'a> {
    /// A bare position, for a diagram.
    pub fn still(position: Position) -> Self {
        Self {
            position,
            playable: SquareSet::EMPTY,
            dots: SquareSet::EMPTY,
            marks: Vec::new(),
            board: None,
            values: Vec::new(),
            shares: Vec::new(),
            editable: false,
            numbered: false,
            motion: None,
        }
    }

    /// A board with its marks, following its policy and the settings.
    pub fn of(cx: &Context, board: &'a Board) -> Self {
        let (position, here, answers) = (board.game.position(), &board.here, board.policy.answers);
        let playable = if board.mover() == Mover::Person {
            position.moves()
        } else {
            SquareSet::EMPTY
        };
        let missed: SquareSet = here.missed.iter().copied().collect();
        let values = board
            .values()
            .filter(|_| board.shows_values(cx))
            .map_or(&[][..], |analysis| &analysis.moves);
        let best = values
            .iter()
            .take_while(|scored| scored.score >= values[0].score);
        let hinted = match &here.hint {
            Hint::Best(hint) => hint.best.square.into(),
            Hint::Answers => answers.unwrap_or(SquareSet::EMPTY),
            Hint::None | Hint::Wanted => best.map(|scored| scored.square).collect(),
        };
        let why_hinted = match &here.hint {
            Hint::Best(hint) => hint.merit.map(|merit| {
                let square = hint.best.square;
                reasons::marks(merit, position, square, square)
            }),
            _ => None,
        };
        let picture = Self {
            position,
            playable,
            // Finding the legal moves is never the exercise, whatever Setup says.
            dots: if cx.profile.settings.dots || answers.is_some() {
                playable & !missed
            } else {
                SquareSet::EMPTY
            },
            marks: Vec::new(),
            board: Some(board),
            values: values
                .iter()
                .map(|scored| (scored.square, scored.score, scored.exact))
                .collect(),
            shares: Vec::new(),
            editable: false,
            numbered: false,
            motion: cx.motion(),
        };
        picture
            .mark(Mark::Selected, here.selected)
            .mark(Mark::Wrong, missed)
            .mark(Mark::Hint, hinted)
            .mark(Mark::Last, board.game.moves().last().copied())
            .marks(&why_hinted.unwrap_or_default())
    }

    /// Shows these values, and none of the position's own.
    pub fn with_values(mut self, values: Vec<(Square, f32, bool)>) -> Self {
        self.marks.retain(|&(_, mark)| mark != Mark::Hint);
        Self { values, ..self }
    }

    /// Shows how often each move is played, in place of the values.
    pub fn with_shares(self, shares: Vec<(Square, u32)>) -> Self {
        Self {
            shares,
            ..self.with_values(Vec::new())
        }
    }

    pub fn numbered_if(self, numbered: bool) -> Self {
        Self { numbered, ..self }
    }

    pub fn dots_if(mut self, wanted: bool) -> Self {
        if !wanted {
            self.dots = SquareSet::EMPTY;
        }
        self
    }

    pub fn editable(self) -> Self {
        Self {
            playable: !SquareSet::EMPTY,
            editable: true,
            ..self
        }
    }

    /// Shows a bare position's legal moves.
    pub fn with_dots(self) -> Self {
        Self {
            dots: self.position.moves(),
            ..self
        }
    }

    pub fn mark(mut self, mark: Mark, squares: impl IntoIterator<Item = Square>) -> Self {
        self.marks
            .extend(squares.into_iter().map(|square| (square, mark)));
        self
    }

    /// Adds a reason's marks, even on the square of the last move.
    pub fn marks(self, marks: &[(Square, Mark)]) -> Self {
        let add = |it: Self, &(square, mark): &(Square, Mark)| it.over_last(mark, square.into());
        marks.iter().fold(self, add)
    }

    /// Marks these squares, even that of the last move.
    pub fn over_last(mut self, mark: Mark, squares: SquareSet) -> Self {
        self.marks
            .retain(|&(square, old)| old != Mark::Last || !squares.contains(square));
        self.mark(mark, squares)
    }

    pub fn view(&self, text: &Text) -> BoardView {
        let landings = self.board.into_iter().flat_map(|board| &board.landings);
        BoardView {
            cells: Square::all()
                .map(|square| self.cell(text, square))
                .collect(),
            column_labels: ('a'..='h').map(String::from).collect(),
            row_labels: ('1'..='8').map(String::from).collect(),
            to_move: (!self.position.is_over()).then(|| self.position.side()),
            animations: landings
                .filter_map(|landing| Some(animation(landing, self.motion?)))
                .collect(),
            refusal: (self.board.and_then(|board| board.here.refused)).map_or(0, |it| it.0),
            spoken: t!(text, "spoken-board"),
            next_move_label: t!(text, "spoken-next-move"),
        }
    }

    fn cell(&self, text: &Text, square: Square) -> Cell {
        let disc = self.position.disc(square);
        let playable = self.playable.contains(square);
        let mark = self
            .marks
            .iter()
            .find(|(marked, _)| *marked == square)
            .map(|&(_, mark)| mark);
        let value = self.values.iter().find(|(valued, ..)| *valued == square);
        let caption = value.map(|&(_, score, exact)| words::value(score, exact));
        // A padlock or a reply needs the middle of its square.
        let has_room = self.numbered && !matches!(mark, Some(Mark::Stable | Mark::Reply));
        let moves = self.board.filter(|_| has_room).map(|it| it.game.moves());
        let number = moves.and_then(|it| Some(1 + it.iter().position(|&it| it == square)?));
        let share = self.shares.iter().find(|it| it.0 == square).map(|it| it.1);
        let caption = caption.or(share.map(|percent| format!("{percent}%")));
        let caption = caption.or(number.map(|number| number.to_string()));
        let contents = match disc {
            Some(side) => words::side(text, side),
            None if playable && !self.editable => t!(
                text,
                "spoken-playable",
                flips = self.position.flips(square).len()
            ),
            None => t!(text, "spoken-empty"),
        };
        let marked = mark.map(|mark| match mark {
            Mark::Last => t!(text, "spoken-last"),
            Mark::Hint => t!(text, "spoken-hint"),
            Mark::Selected => t!(text, "spoken-selected"),
            Mark::Shown => t!(text, "spoken-shown"),
            Mark::Reply => t!(text, "spoken-reply"),
            Mark::Stable => t!(text, "spoken-stable"),
            Mark::Wrong => t!(text, "spoken-wrong"),
        });
        let valued = value.map(|&(_, score, exact)| {
            t!(
                text,
                if exact {
                    "spoken-value"
                } else {
                    "spoken-estimate"
                },
                value = words::signed(score)
            )
        });
        Cell {
            square: square.index(),
            name: square.to_string(),
            disc,
            playable,
            dot: self.dots.contains(square) && caption.is_none(),
            mark,
            caption,
            spoken: words::spoken_list(
                [square.to_string(), contents]
                    .into_iter()
                    .chain(number.map(|number| t!(text, "spoken-number", number = number)))
                    .chain(marked)
                    .chain(valued)
                    .chain(share.map(|percent| t!(text, "spoken-share", percent))),
            ),
        }
    }
}

fn animation(landing: &Landing, speed: Speed) -> MoveAnimation {
    let ply = landing.ply;
    let flip = |square: Square| Flip {
        square: square.index(),
        delay_ms: landing.delay_ms(square, speed),
    };
    let mut flips: Vec<Flip> = ply.flips().iter().map(flip).collect();
    flips.sort_by_key(|flip| flip.delay_ms);
    MoveAnimation {
        id: landing.id,
        before: Square::all()
            .map(|square| ply.before.disc(square))
            .collect(),
        square: ply.square.index(),
        side: ply.side(),
        place_ms: Landing::place_ms(speed),
        flips,
        flip_ms: Landing::flip_ms(speed),
        duration_ms: landing.duration_ms(speed),
    }
}

pub(crate) fn seat(
    text: &Text,
    side: Side,
    name: String,
    caption: String,
    count: u8,
    active: bool,
) -> Seat {
    let colour = Some(words::side(text, side))
        .filter(|colour| *colour != name)
        .unwrap_or_default();
    let spoken = words::spoken_list([
        name.clone(),
        colour,
        t!(text, "spoken-discs", count = count),
        caption.clone(),
    ]);
    Seat {
        side,
        name,
        caption,
        count,
        active,
        spoken,
        clock: None,
        portrait: None,
    }
}

/// Both seats at a position; `label` gives a side's name and caption.
pub(crate) fn seats(
    text: &Text,
    position: Position,
    label: impl Fn(Side) -> (String, String),
) -> Vec<Seat> {
    let seat_of = |side: Side| {
        let (name, caption) = label(side);
        seat(
            text,
            side,
            name,
            caption,
            position.count().of(side),
            !position.is_over() && position.side() == side,
        )
    };
    Side::ALL.map(seat_of).into()
}

pub(crate) fn thumbnail(position: Position) -> Thumbnail {
    Thumbnail {
        dark: position.discs(Side::Dark).0,
        light: position.discs(Side::Light).0,
    }
}

/// Gives a board half a turn. Its squares are numbered as they are then drawn, and keep their names.
pub(crate) fn turn_round(board: &mut BoardView) {
    let turn = |square: &mut u8| *square = 63 - *square;
    board.cells.reverse();
    board
        .cells
        .iter_mut()
        .for_each(|cell| turn(&mut cell.square));
    board.column_labels.reverse();
    board.row_labels.reverse();
    for animation in &mut board.animations {
        animation.before.reverse();
        turn(&mut animation.square);
        animation
            .flips
            .iter_mut()
            .for_each(|flip| turn(&mut flip.square));
    }
}
