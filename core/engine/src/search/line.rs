//! Recovers the expected line of play after a search.

use super::{Search, node::Node};
use crate::{
    board::{Bits, Board},
    budget::Searched,
    kernel::Kernel,
    solver::EXACT,
};

impl<K: Kernel> Search<'_, K> {
    /// Follows the table's best moves until it has none or the line is `length` long.
    pub(super) fn extend_from_table(&self, line: &mut Vec<u8>, mut board: Board, length: u8) {
        while line.len() < usize::from(length) {
            if self.kernel.moves(board) == 0 {
                board = board.pass();
            }
            let Some(square) = Bits(self.table_move(board)).next() else {
                return;
            };
            line.push(square);
            board = board.play(self.kernel, square);
        }
    }

    /// Plays perfectly to the end from a node whose exact score is known.
    ///
    /// Each move is proved again, since the table forgets. That usually costs little next to the
    /// search that found the score, but nothing bounds it except the budget.
    pub(super) fn extend_exactly(
        &mut self,
        line: &mut Vec<u8>,
        node: Node,
        score: i32,
    ) -> Searched<()> {
        if node.moves == 0 {
            let passed = node.pass(self.kernel);
            return passed.map_or(Ok(()), |passed| self.extend_exactly(line, passed, -score));
        }
        let likely = self.table_move(node.board);
        for square in Bits(likely).chain(Bits(node.moves ^ likely)) {
            let child = self.child(&node, square);
            // No move is worse than a wipe-out, and proving so would mean searching every line.
            if score == -64 || -self.probe(&child, 1 - score, EXACT)? >= score {
                line.push(square);
                return self.extend_exactly(line, child, -score);
            }
        }
        Ok(())
    }

    /// The bit of the table's best move, if it has one.
    fn table_move(&self, board: Board) -> u64 {
        let entry = self.table.get(board.key());
        entry.map_or(0, |entry| 1u64.unbounded_shl(entry.best.into())) & self.kernel.moves(board)
    }
}
