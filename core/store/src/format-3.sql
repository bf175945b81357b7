-- The player's file, the archive and a backup all have these tables.
--
-- Each `mark` is a short word, by which a repair knows a row whose table is lost.
-- An `owner` is a player's id, or 0 for the file's first player. A `guest` is always an id.
-- `added`, `changed` and the columns that end in `at` are Unix milliseconds.

-- The history.
-- The rows lie in the order of writing, so that a collection's games share pages and free them together.
-- `family` is NULL where it is the id. A folded name is NULL where the name is ASCII.
-- The three numbers are WTHOR's. An imported game is everybody's, and its `owner` is that of its `own_side`.
CREATE TABLE games (
    id INTEGER NOT NULL UNIQUE,
    date INTEGER NOT NULL,
    start TEXT NOT NULL,
    moves TEXT NOT NULL,
    opponent TEXT NOT NULL,
    player TEXT,
    dark_name TEXT NOT NULL,
    light_name TEXT NOT NULL,
    played INTEGER,
    added INTEGER NOT NULL,
    family INTEGER,
    owner INTEGER,
    hold INTEGER,
    margin INTEGER,
    counted_at INTEGER,
    rated_at INTEGER,
    opponent_rating INTEGER,
    event TEXT,
    year INTEGER,
    play TEXT,
    own_side TEXT,
    own_side_at INTEGER,
    dark_accuracy INTEGER,
    light_accuracy INTEGER,
    accuracy_at INTEGER,
    dark_number INTEGER,
    light_number INTEGER,
    event_number INTEGER,
    dark_folded TEXT,
    light_folded TEXT,
    event_folded TEXT,
    guest INTEGER,
    mark BLOB NOT NULL DEFAULT x'67616d65'
);
CREATE INDEX games_by_owner ON games (owner, added, id) WHERE opponent != 'imported';
CREATE INDEX games_by_guest ON games (guest, added, id) WHERE guest IS NOT NULL;
CREATE INDEX games_imported ON games (added, id, hold) WHERE opponent = 'imported';
CREATE INDEX games_imported_alone ON games (added, id) WHERE opponent = 'imported' AND hold = 2;
CREATE INDEX games_by_family ON games (family) WHERE family IS NOT NULL;
CREATE INDEX games_with_a_side ON games (owner, added)
    WHERE player IS NOT NULL OR own_side IS NOT NULL;
CREATE INDEX games_by_level ON games (owner, opponent, added, player, margin, counted_at)
    WHERE counted_at IS NOT NULL AND margin IS NOT NULL;
CREATE INDEX games_between_friends ON games (owner, dark_name, light_name, margin, opponent, counted_at)
    WHERE counted_at IS NOT NULL AND opponent = 'friend';

-- The games in progress, with their undone moves, and each player's game to reopen on.
-- It has no index, so that a move writes one page.
CREATE TABLE open_games (
    id INTEGER PRIMARY KEY,
    date INTEGER NOT NULL,
    start TEXT NOT NULL,
    moves TEXT NOT NULL,
    opponent TEXT NOT NULL,
    player TEXT,
    dark_name TEXT NOT NULL,
    light_name TEXT NOT NULL,
    played INTEGER,
    added INTEGER NOT NULL,
    family INTEGER,
    owner INTEGER,
    hold INTEGER,
    margin INTEGER,
    counted_at INTEGER,
    rated_at INTEGER,
    opponent_rating INTEGER,
    event TEXT,
    year INTEGER,
    play TEXT,
    own_side TEXT,
    own_side_at INTEGER,
    dark_accuracy INTEGER,
    light_accuracy INTEGER,
    accuracy_at INTEGER,
    dark_number INTEGER,
    light_number INTEGER,
    event_number INTEGER,
    dark_folded TEXT,
    light_folded TEXT,
    event_folded TEXT,
    guest INTEGER,
    mark BLOB NOT NULL DEFAULT x'6f70656e'
);

-- Notes and variations, one row for each edit.
CREATE TABLE lines (
    family INTEGER NOT NULL,
    id INTEGER NOT NULL,
    moves TEXT NOT NULL,
    note TEXT NOT NULL,
    at INTEGER NOT NULL,
    promotes INTEGER NOT NULL,
    mark BLOB NOT NULL DEFAULT x'6c696e65',
    UNIQUE (family, id)
);

-- `games` is counted again whenever members come or go, and is never merged.
CREATE TABLE collections (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    added INTEGER NOT NULL,
    games INTEGER NOT NULL DEFAULT 0,
    mark BLOB NOT NULL DEFAULT x'636f6c6c656374696f6e'
);

-- The games of each collection.
CREATE TABLE members (
    game INTEGER NOT NULL,
    collection INTEGER NOT NULL,
    mark BLOB NOT NULL DEFAULT x'696e',
    UNIQUE (game, collection)
);
CREATE INDEX members_by_collection ON members (collection);

CREATE TABLE settings (
    key TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL,
    mark BLOB NOT NULL DEFAULT x'73657474696e67'
);

-- One for each start and list of moves, until the last such game is deleted.
CREATE TABLE reviews (
    start TEXT NOT NULL,
    moves TEXT NOT NULL,
    json TEXT NOT NULL,
    changed INTEGER NOT NULL,
    mark BLOB NOT NULL DEFAULT x'726576696577',
    PRIMARY KEY (start, moves)
);

-- The player's own mistakes and missed puzzles: a position, its answers and when it is due.
CREATE TABLE puzzles (
    position TEXT NOT NULL,
    answers INTEGER NOT NULL,
    step INTEGER NOT NULL,
    due INTEGER,
    added INTEGER NOT NULL,
    changed INTEGER NOT NULL,
    owner INTEGER NOT NULL,
    mark BLOB NOT NULL DEFAULT x'70757a7a6c65',
    PRIMARY KEY (owner, position)
);

-- Each rated result, and where the rating started. Deleting a game leaves its result.
-- `rating` is the one chosen, or the opponent's. A result has either a `start` or a `figure`.
CREATE TABLE ratings (
    id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    date INTEGER NOT NULL,
    event TEXT NOT NULL,
    rating INTEGER NOT NULL,
    half_points INTEGER,
    start INTEGER,
    figure INTEGER,
    owner INTEGER NOT NULL,
    mark BLOB NOT NULL DEFAULT x'726174696e67',
    UNIQUE (owner, id)
);

-- JSON for each lesson, puzzle, drill, daily puzzle, draft and move of a repertoire.
CREATE TABLE progress (
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    json TEXT NOT NULL,
    changed INTEGER NOT NULL,
    owner INTEGER NOT NULL,
    mark BLOB NOT NULL DEFAULT x'73746570',
    PRIMARY KEY (owner, kind, key)
);

-- Each player's random id, name and animal, and who is first.
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    animal TEXT NOT NULL,
    is_first INTEGER NOT NULL,
    added INTEGER NOT NULL,
    changed INTEGER NOT NULL,
    mark BLOB NOT NULL DEFAULT x'706c61796572'
);

-- Whether two players, the lower id first, are one person.
CREATE TABLE same_person (
    one INTEGER NOT NULL,
    other INTEGER NOT NULL,
    is_same INTEGER NOT NULL,
    changed INTEGER NOT NULL,
    mark BLOB NOT NULL DEFAULT x'73616d65',
    UNIQUE (one, other)
);

-- What WTHOR's numbers stand for. `kind` is 'player' or 'event'.
CREATE TABLE wthor_names (
    kind TEXT NOT NULL,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    changed INTEGER NOT NULL,
    folded TEXT,
    mark BLOB NOT NULL DEFAULT x'6e616d65',
    UNIQUE (kind, number)
);
