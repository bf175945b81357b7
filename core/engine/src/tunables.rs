//! Every number that trades speed against strength, or sets how a level plays.

/// Nodes between looks at the clock and the stop flag: about a tenth of a millisecond.
pub const NODES_BETWEEN_CHECKS: u64 = 2048;

/// The transposition table of a new engine.
pub const TABLE_MEGABYTES: usize = 16;

/// When the table is full, an entry counts as this much shallower for each search since its own.
pub const DEPTH_PER_AGE: u64 = 2;

/// The cache of estimates that goes with a table of this size. A larger one is slower to read.
pub fn cache_bytes(table_bytes: usize) -> usize {
    (table_bytes / 4).min(2 << 20)
}

pub mod root {
    /// With this many empty squares or fewer, a search ignores its limits and is exact.
    pub const ALWAYS_EXACT: u8 = 14;

    /// The nodes by which a search that has taken this many may overrun, to prove its exact lines.
    pub fn nodes_for_lines(nodes: u64) -> u64 {
        nodes / 16 + 30_000
    }

    /// A comparison gains nothing from a depth that it cannot finish, so it begins none once this many
    /// hundredths of its nodes are spent.
    pub const LAST_START: u64 = 65;

    /// The depth of the last midgame search before the solver takes over. If the limits may end
    /// the search there, it goes on longer: it finds better moves than a rough solve in that time.
    pub fn depth_before_solving(empties: u8, hurried: bool) -> u8 {
        match empties {
            _ if !hurried => empties.saturating_sub(14),
            ..18 => empties.saturating_sub(12),
            _ => empties - 6,
        }
    }

    /// From this score the midgame search does not go on longer, since stable discs make the solver
    /// the quicker of the two.
    pub const LOPSIDED: i32 = 40 * crate::eval::DISC;

    /// The selective solves that come before the exact one.
    pub fn selective_rigours(empties: u8, hurried: bool) -> &'static [u8] {
        match (empties, hurried) {
            (..18, _) => &[],
            (18..22, false) => &[0],
            (18..22, true) => &[1],
            (22.., false) => &[0, 1],
            (22.., true) => &[1, 2],
        }
    }
}

pub mod midgame {
    use crate::eval::DISC;

    /// Half the width of the first window round the expected score.
    pub const ASPIRATION: i32 = DISC;
    /// What each reply adds to a move's rank.
    pub const REPLY_COST: i32 = DISC / 2;
    /// A move this far below alpha is not worth ranking precisely.
    pub const HOPELESS: i32 = 6 * DISC;

    /// The history of a square follows about this many of its latest moves.
    pub const HISTORY_SPAN: i32 = 4;
    /// Up to this depth, a move is tried as soon as its estimate promises a cut-off.
    pub const EAGER_TO_DEPTH: u8 = 2;

    /// A search this deep is worth starting threads for, and from this depth they share its moves.
    pub const THREADS_FROM_DEPTH: u8 = 9;
    pub const SHARED_FROM_DEPTH: u8 = 4;

    /// The depth of the search that ranks the moves of a search of this depth.
    pub fn ranking_depth(depth: u8) -> u8 {
        depth.saturating_sub(6) / 3
    }
}

pub mod probcut {
    /// The error of a shallow search against a deeper one, from `reversi-trainer probcut`.
    pub const MIDGAME_FIT: [f32; 7] = [1.099, -0.719, 0.223, -0.107, 0.414, -0.102, -0.145];
    /// The error of a shallow search against the exact score, from the same command.
    pub const ENDGAME_FIT: [f32; 3] = [2.414, -0.289, -0.062];
    /// The midgame's margin, in standard deviations.
    pub const MIDGAME_CONFIDENCE: f32 = 1.2;
    /// The margin by which the estimate alone prunes a search of this depth, in standard deviations.
    pub fn standing_confidence(depth: u8) -> f32 {
        if depth == 1 { 1.2 } else { 2.0 }
    }
    /// The margin of each rigour of selective solve, in standard deviations.
    pub const ENDGAME_CONFIDENCE: [f32; 3] = [0.9, 1.5, 2.2];

    /// The shallow depth that stands in for a deep one. Both end on the same side's move.
    pub fn midgame_depth(depth: u8) -> u8 {
        depth / 4 * 2 + depth % 2
    }

    /// The shallow depth that stands in for a solve.
    pub fn endgame_depth(empties: u8) -> u8 {
        empties.saturating_sub(8) / 5 * 2 + empties % 2
    }
}

/// Each `_FROM` is the least number of empty squares at which something is done.
pub mod solver {
    use crate::eval::DISC;

    pub const FASTEST_FIRST_FROM: u8 = 6;
    pub const SHALLOW_FROM: u8 = 7;
    /// The small evaluator is trained for this value.
    pub const PATTERNS_FROM: u8 = 8;
    pub const TABLE_FROM: u8 = 12;
    pub const DEEP_FROM: u8 = 14;
    /// The same in a selective solve, where ProbCut repays the network's cost for longer.
    pub const SELECTIVE_DEEP_FROM: u8 = 11;
    pub const THREADS_FROM: u8 = 16;

    /// A larger table saves a few nodes, and loses more than that in cache misses.
    pub const SMALL_TABLE_SLOTS: usize = 1 << 13;

    /// A mover whose estimate is this far below the bar, in discs, is not expected to clear it.
    pub const HOPELESS: i32 = 6;

    /// How many more replies than the fewest a move may leave, and still be ranked for first place.
    #[inline(always)]
    pub fn spread(empties: u8) -> u32 {
        u32::from(empties >= 10) + u32::from(empties >= 11)
    }

    // What each of these adds to a move's rank in fastest-first order.
    pub const REPLY: u32 = 2;
    pub const EVEN_QUADRANT: u32 = 2;
    pub const NOT_A_CORNER: u32 = 1;

    /// The depth of the search that ranks the moves.
    pub fn ranking_depth(empties: u8) -> u8 {
        empties.saturating_sub(18) / 3
    }

    /// A move's rank, from how far it seems to fall short of the bar, the replies that it leaves and
    /// its rank by the small evaluator. Once it is well clear of the bar, more counts for half.
    #[inline(always)]
    pub fn deep_rank(shortfall: i32, replies: u32, small_rank: i32) -> i32 {
        let surplus = (-shortfall - 7 * DISC).max(0);
        shortfall + surplus / 2 + DISC * 3 / 2 * replies as i32 + small_rank
    }

    /// When stable discs are counted. A shortfall is what those already found lack of the bar.
    pub mod stability {
        /// From this bar a few can be enough for a cut-off, so they are always counted.
        pub const LOPSIDED_BAR: i32 = 49;

        /// How far all the waiter's discs must exceed what a cut-off needs.
        #[inline(always)]
        pub fn slack(empties: u8) -> i32 {
            3 * i32::from(empties) / 2
        }

        /// Below this shortfall, each move is tried for a cut-off before any is searched.
        #[inline(always)]
        pub fn reach(empties: u8) -> i32 {
            3 * i32::from(empties) / 2
        }

        /// The greatest shortfall at which they are counted in the last four squares.
        #[inline(always)]
        pub fn last_reach(empties: u8) -> i32 {
            if empties == 4 { 36 } else { 24 }
        }

        /// Whether moves are also ranked by them.
        #[inline(always)]
        pub fn is_sought(empties: u8, shortfall: i32) -> bool {
            empties >= 9 && shortfall < 3 * i32::from(empties)
        }
        /// What each point of the floor that they give then takes from a move's rank.
        pub const FLOOR_WORTH: i32 = 20;
    }

    /// How the effort of a proof is foreseen.
    pub mod effort {
        use crate::eval::DISC;

        pub const FROM: u8 = 16;
        /// At most this many moves are compared, and only if they rank this close to the first.
        pub const RIVALS: usize = 4;
        pub const RIVALRY: i32 = 5 * DISC;
        /// The same closeness for the prover's later moves.
        pub const INNER_RIVALRY: i32 = 3 * DISC;
        /// A move's first rank is divided by this, and added to its effort.
        pub const RANK_SHARE: i32 = 4;
        /// A rank that is greater by this stands for e times the work.
        pub const E_FOLD: f32 = 6.0 * DISC as f32;
        /// What is assumed where the search ends: the replies to a move, and what a round adds.
        pub const USUAL_REPLIES: u32 = 5;
        pub const ROUND: i32 = 8 * DISC;

        /// How many rounds of replies are added up.
        pub fn rounds(empties: u8) -> u8 {
            1 + (empties - FROM) / 4
        }
    }
}

pub mod levels {
    use crate::eval::DISC;

    /// Rookie's liking for each disc flipped, and for an edge. A corner is just an edge to it.
    pub const ROOKIE_GREED: i32 = 10;
    pub const ROOKIE_EDGE: i32 = 4;
    /// How often Rookie fails to see that a corner is open.
    pub const ROOKIE_OVERLOOKS_CORNERS: f64 = 0.25;
    /// The most that noise adds to a move, in the units of each level's own judgement.
    pub const ROOKIE_NOISE: i32 = 40;
    pub const CASUAL_NOISE: i32 = 60;
    pub const CLUB_NOISE: i32 = 10;
    pub const STRONG_NOISE: i32 = 6;

    /// With more empty squares than this a game is in its opening, where noise costs little.
    pub const OPENING_EMPTIES: u8 = 48;
    /// The noise that Casual, Club and Strong allow themselves then, at least.
    pub const OPENING_NOISE: i32 = 32;

    pub const CLUB_DEPTH: u8 = 3;
    pub const STRONG_NODES: u64 = 3_000_000;
    pub const MASTER_NODES: u64 = 3_000_000;
    /// With this many empty squares or fewer, Master spends all its time trying to be exact.
    pub const MASTER_SOLVES: u8 = 28;

    /// Master plays a book move only if its value looks at least this far ahead.
    pub const BOOK_DEPTH: u8 = 16;

    /// The most that Master gives up for variety: more in the opening, where many moves are equal.
    pub fn master_noise(empties: u8) -> i16 {
        (if empties > OPENING_EMPTIES {
            DISC * 3 / 2
        } else {
            DISC / 2
        }) as i16
    }

    /// The worth of the squares in the a1 quarter of the board, for Casual, Club and Strong.
    pub const BOARD_MAP: [[i32; 4]; 4] = [
        [100, -20, 10, 5],
        [-20, -50, -2, -2],
        [10, -2, 1, 1],
        [5, -2, 1, 0],
    ];
    /// The worth of having one move more than the other side.
    pub const MOBILITY: i32 = 8;
    /// With this many empty squares or fewer, those levels count discs alone.
    pub const COUNTING_EMPTIES: u8 = 10;
    /// The worth of a disc then.
    pub const COUNTED_DISC: i32 = 16;
}
