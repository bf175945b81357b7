//! Variations and notes in SGF and PGN.

use reversi_notation::{Format, ReadError, Record, read, read_all, write};
use reversi_rules::{EndCause, Ending, Game, GameTree, Position, Side, Square};

fn path(moves: &str) -> Vec<Square> {
    moves.parse::<Game>().unwrap().moves().to_vec()
}

fn record(tree: &GameTree) -> Record {
    let mut record = Record::new(tree.main_line());
    record.tree = Some(tree.clone());
    record
}

fn study() -> GameTree {
    let mut tree = GameTree::new(Position::START);
    for (moves, note) in [
        ("", "Start"),
        ("f5d6", "usual"),
        ("f5d6c3", ""),
        ("f5f6e6", "a } b"),
        ("f5f6c4", ""),
        ("f5f4", ""),
    ] {
        tree.set_note(&path(moves), note).unwrap();
    }
    tree
}

#[test]
fn a_tree_is_written_as_other_programs_expect() {
    let [sgf, pgn] = [Format::Sgf, Format::Pgn].map(|format| write(&record(&study()), format));
    let moves = "C[Start];B[fe](;W[df]C[usual];B[cc])(;W[ff](;B[ef]C[a } b])(;B[cd]))(;W[fd]))\n";
    assert!(sgf.ends_with(moves), "{sgf}");
    let moves =
        "\n{Start} 1. f5 d6 {usual} (1... f6 2. e6\n; a } b\n(2. c4)) (1... f4) 2. c3 *\n\n";
    assert!(pgn.ends_with(moves), "{pgn}");
}

#[test]
fn a_tree_reads_as_other_programs_write_it() {
    for text in [
        "(;C[Start]GM[2](;B[fe](;C[usu\\\nal]W[df];B[cc])(;W[ff](;B[ef]C[a } b])(;B[cd]))(;W[fd])))",
        "[Event \"?\"]\n{Start}1.f5{[%clk 0:01:00]}d6!(usual)(1...f6 2.e6 ;a } b\n(2.c4))(1...f4 $2)2.c3",
    ] {
        assert_eq!(read(text.as_bytes()), Ok(vec![record(&study())]), "{text}");
    }
}

#[test]
fn a_variation_never_changes_the_game() {
    for (moves, game, main_line) in [
        ("f5 d6 (d6 c4) c3", "f5d6c3", "f5d6c3"),
        ("f5 d6 (d6 c4)", "f5d6", "f5d6c4"),
        ("f5 (1. d3 c3) d6", "f5d6", "f5d6"),
        ("{[%unplayed 1. d3 c3]} f5", "f5", "f5"),
    ] {
        let record = read(format!("[Event \"?\"] {moves}").as_bytes())
            .unwrap()
            .remove(0);
        assert_eq!(record.game.transcript(), game);
        assert_eq!(record.tree.unwrap().main_line().transcript(), main_line);
    }
}

fn resigned(played: &str) -> Record {
    Record {
        game: played.parse().unwrap(),
        ending: Some(Ending::new(EndCause::Resignation, Some(Side::Light))),
        ..record(&study())
    }
}

#[test]
fn analysis_beyond_the_game_is_a_variation_that_repeats_the_last_move() {
    let [sgf, pgn] = [Format::Sgf, Format::Pgn].map(|format| write(&resigned("f5d6"), format));
    assert!(
        sgf.contains(";B[fe](;W[df]C[usual])(;W[df];B[cc])(;W[ff]"),
        "{sgf}"
    );
    assert!(
        pgn.contains("1. f5 d6 {usual} (1... d6 2. c3) (1... f6"),
        "{pgn}"
    );
    assert!(pgn.ends_with("(1... f4) 0-1\n\n"), "{pgn}");
}

#[test]
fn a_game_that_ended_before_its_first_move_gains_none() {
    let [sgf, pgn] = [Format::Sgf, Format::Pgn].map(|format| write(&resigned(""), format));
    assert!(sgf.contains("C[Start](;)(;B[fe](;W[df]"), "{sgf}");
    assert!(
        pgn.contains("\n{Start} {[%unplayed 1. f5 d6 %7Busual%7D (1... f6"),
        "{pgn}"
    );
    for text in [sgf, pgn.replace('\n', "\r\n"), pgn] {
        assert_eq!(read(text.as_bytes()), Ok(vec![resigned("")]), "{text}");
    }
    for broken in ["f5) d6", "f5 (d3", "f5 %5BEvent \"x\"%5D"] {
        let text = format!("[Event \"?\"] {{[%unplayed {broken}]}} 0-1");
        assert_eq!(read(text.as_bytes()).unwrap_err().game(), Some(1), "{text}");
    }
}

#[test]
fn an_analysis_board_is_written_as_its_main_line() {
    let board = Record {
        ending: None,
        ..resigned("")
    };
    for format in Format::ALL {
        assert_eq!(write(&board, format), write(&record(&study()), format));
    }
}

#[test]
fn an_illegal_variation_is_named() {
    for text in [
        "(;GM[2];B[fe](;W[df])(;W[ff];B[aa]))",
        "[Event \"?\"] 1. f5 d6 (1... f6 2. a1) 2. c3",
    ] {
        assert_eq!(
            read_all(text.as_bytes()).unwrap().remarks[0].to_string(),
            "game 1: a variation is left out from move 3, where it breaks the rules or sets up discs"
        );
    }
}

#[test]
fn the_limits_of_a_tree_are_exact() {
    let mut tree = GameTree::new(Position::START);
    tree.set_note(&path("f5"), &"é".repeat(GameTree::MAX_NOTE_CHARS))
        .unwrap();
    let mut lines = std::collections::VecDeque::from([path("f5")]);
    while let Some(line) = lines.pop_front().filter(|line| tree.add(line).is_ok()) {
        let next = tree.game_at(&line).position().moves();
        lines.extend(next.iter().map(|square| [&line[..], &[square]].concat()));
    }
    let [sgf, pgn] = [Format::Sgf, Format::Pgn].map(|format| write(&record(&tree), format));
    let one_more = [
        sgf.replace(";B[fe]", "(;B[dc])(;B[fe]") + ")",
        pgn.replacen("1. f5", "1. f5 (1. d3)", 1),
    ];
    for (text, one_more) in [sgf, pgn].iter().zip(one_more) {
        assert_eq!(read(text.as_bytes()), Ok(vec![record(&tree)]));
        assert_eq!(
            read(one_more.as_bytes()),
            Err(ReadError::TooManyMoves { game: 1 })
        );
        let longer = text.replacen('é', "éé", 1);
        assert_eq!(
            read(longer.as_bytes()),
            Err(ReadError::NoteTooLong { game: 1 })
        );
    }
}
