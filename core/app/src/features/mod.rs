//! A folder for each feature, with its pages and their messages. No feature imports another: they
//! meet in the profile, and in the routes below.

mod analysis;
mod learn;
mod library;
mod play;
mod players;
mod prepare;
mod progress;
mod settings;

use crate::{
    navigation::{AnyPage, Opened, Route, Tab},
    shared::Context,
};

/// The page at the bottom of the stack.
pub(crate) fn root(cx: &mut Context) -> Box<dyn AnyPage> {
    Box::new(play::Play::new(cx))
}

pub(crate) fn open(cx: &mut Context, route: Route) -> Opened {
    match route {
        Route::Tab(tab) => Opened::Tab(tab, first_page(tab)),
        Route::Game => Opened::Root,
        Route::NewGame => sheet(play::NewGame::open(cx)),
        Route::Start { level, player } => play::start_ordinary(cx, level, player),
        Route::Challenge(level) => play::challenge(cx, level),
        Route::MyLevel => play::start_my_level(cx),
        Route::RatingAfresh => sheet(play::FirstRating(None)),
        Route::Play(game) => play::begin(cx, *game),
        Route::PlayOn(game) => play::play_on(cx, *game),
        Route::Practice(person, side) => play::practise(cx, person, side),

        Route::HowToPlay => page(learn::HowToPlay),
        Route::Lessons => page(learn::Lessons),
        Route::Lesson(id) => learn::LessonPage::open(cx, &id).map_or(Opened::Nothing, page),
        Route::Puzzles(theme) => page(learn::puzzles(cx, theme)),
        Route::DailyPuzzle => page(learn::daily_puzzle(cx)),
        Route::Drills => page(learn::DrillList::default()),
        Route::EndgameDrill => page(learn::endgame_drill(cx)),
        Route::OpeningDrill(game) => learn::opening_drill(cx, game).map_or(Opened::Nothing, page),
        Route::MissedMoves => page(learn::missed_moves(cx)),
        Route::RepertoireDrill(side) => {
            learn::repertoire_drill(cx, side).map_or(Opened::Nothing, page)
        }

        Route::Opponent(name) => page(prepare::Opponent::named(name)),
        Route::TheirOpenings(person, side, line) => {
            page(prepare::TheirOpenings::open(cx, person, side, &line))
        }
        Route::Repertoire(side, line) => page(prepare::RepertoirePage::open(cx, side, &line)),

        Route::AddGames => sheet(library::AddGames),
        Route::Archive => page(library::Archive),
        Route::Export(search) => sheet(library::ExportGames(search)),
        Route::Collection(collection) => page(library::CollectionPage::of(collection)),
        Route::Search(scope) => page(library::SearchPage::within(scope)),
        Route::Study(game, listed) => page(analysis::Study::of(cx, *game, listed)),
        Route::Review(game) => page(analysis::Study::reviewing(cx, *game)),
        Route::Analysis(game) => page(analysis::Study::new(cx, *game, true)),
        Route::FreeBoard(position) => page(analysis::Study::free(cx, position)),
        Route::Editor(position) => page(analysis::Editor::open(cx, position)),
        Route::ScoreSheet(written) => page(analysis::ScoreSheetPage::open(cx, written)),
        Route::Share(game, tree, shown) => sheet(library::Share::of(cx, *game, tree, shown)),

        Route::Statistics => page(progress::StatisticsPage),
        Route::Players => sheet(players::PlayerList),
        Route::EditPlayer(id) => sheet(players::PlayerForm::open(cx, id)),
        Route::Identify(strangers) => sheet(players::Identify::each_of(strangers)),

        Route::Setup => page(settings::Setup),
        Route::About => page(settings::About::default()),
        Route::Privacy => page(settings::Privacy),
        Route::Licence(id) => page(settings::Licence(id)),

        #[cfg(test)]
        Route::Faulty(place) => page(crate::tests::panics::Faulty(place, false)),
    }
}

fn first_page(tab: Tab) -> Box<dyn AnyPage> {
    match tab {
        Tab::Play => Box::new(play::PlayTab::default()),
        Tab::Learn => Box::new(learn::LearnTab),
        Tab::Games => Box::new(library::GamesTab::default()),
        Tab::You => Box::new(progress::YouTab),
    }
}

fn sheet(sheet: impl AnyPage) -> Opened {
    Opened::Sheet(Box::new(sheet))
}

fn page(page: impl AnyPage) -> Opened {
    Opened::Page(Box::new(page))
}
