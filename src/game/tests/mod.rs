//! Tests of the whole game, run with its real plugins but no window. A test sends keys and actions, and then
//! checks the screens, the sprites and the stored files.
//!
//! This file has what the tests share: sample levels, and [`Game`], which drives the app. `panels.rs` adds
//! helpers that find and click buttons by their labels.

mod arriving;
mod cones;
mod course;
mod daily;
mod earned;
mod editing;
mod editor_help;
mod ending;
mod endless;
mod exports;
mod files;
mod first_steps;
mod gradebook;
mod help;
mod hints;
mod input;
mod keeping;
mod layout;
mod lessons;
mod machines;
mod main_path;
mod monkey;
mod motion;
mod panels;
mod playing;
mod sandbox;
mod sharing;
mod speech;
mod touch;
mod twins;
mod users_files;
mod waiting;
mod workshop;

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_egui::egui::pos2;

use super::board::{Actor, Badges, DrawnSetup, Outline, Overlay, Pointer, ShownCones, ShownRun};
use super::platform::{Copied, Import, ImportPath, Open, Places, Request, StoreChanged};
use super::profile::{Configure, FORGET, KnownPacks, Results, Stored};
use super::screens::backup::Export;
use super::screens::coach::{COMMANDS, RETRY_SLIP, REVEAL, REVIEW, ROUTES, SEARCH, SOLUTION, TYPE_RUN};
use super::screens::daily::DAILY;
use super::screens::editor::{
    APPLY, CURSOR_RIGHT, CURSOR_UP, Describe, EDIT, FLOOR, GROW_LEFT, MIRROR, OpenDraft, PLAY_TEST, Painting,
    RECTANGLE, ROTATE, SAVE, SAVE_AS, TURN_START,
};
use super::screens::endless::{EASY, HARD, MEDIUM};
use super::screens::help::HELP;
use super::screens::packs::{FileError, FirstOpening, NEW};
use super::screens::play::{GO_1, HINT, TURN_LEFT};
use super::screens::sandbox::{BEST_START, CHALLENGE, HEAT, LAUNCH, RUN_CAR};
use super::screens::settings::{AwaitKey, EditSite, SETTINGS, SITE};
use super::screens::share::{COPY_LEVEL, LevelToShare, SHARE};
use super::shell::{
    Action, BACK, Focus, GoTo, InSight, MAIN, NEXT, Notices, Offers, OpenLevel, QUIT, REDO, RESTART, Stack,
    UNDO, Verb, Verbs,
};
use super::timeline::{GRAIN, STEP_ON, TO_END, TO_START, TimelineControl};
use super::ui::{Field, PATH, Typed};
use crate::level::pack::{Home, Opening, Pack, Slot};
use crate::level::{Answer, Level, LevelAndRun, Setup, StoredAnswer, games};
use crate::rules::examples::{board, cell, pose, sample_puzzle, sample_sandbox};
use crate::rules::{Cell, Facing, Goal, Pose, Puzzle, Run};
use crate::store::disk::Folders;
use crate::store::drafts::Drafts;
use crate::store::progress::{Progress, Record};
use crate::store::settings::Settings;
use crate::store::{Document, LoadedDocument};

/// The `Name` of every screen. The test of random actions in `monkey.rs` fails unless it reaches them all.
const SCREENS: &str = "Calendar Challenge ChoosePack Coach Compare Cones Confirm Cover Details Editor Endless Faulty Finale Grades HandIn Help Improve Picker KeepSafe Learn LeftOut Lesson LevelSheet Menu More Pack PathDialog Play Preferences Removed Rename Review Rivals Routes Sandbox Scorecard Search Share SharePack Site Solution Student TypedRun Unsaved Working";

/// A run that wins the [`sample`] at par.
const AT_PAR: &str = "R1R3R3R1L";

fn sample() -> Level {
    Level::new("Factory floor", Setup::Puzzle(sample_puzzle()))
}

/// A puzzle on `map` whose robot starts at the top left, facing east. Its goal is at `(row, col)`, and
/// accepts any facing.
fn factory(map: &[&str], (row, col): (usize, usize)) -> Level {
    let goal = Goal { cell: cell(row, col), facing: None };
    Level::new("Factory", Setup::Puzzle(Puzzle::new(board(map), pose(1, 1, Facing::East), goal).unwrap()))
}

/// The code of a lesson with two puzzles and a sandbox, which gives no help and hides par until each is won.
/// Its first level is the [`sample`].
const LESSON: &str = include_str!("../../../tests/stored/2/pack.code");
/// The code of the same lesson, in the format that this release writes.
const LESSON_TODAY: &str = include_str!("../../../tests/stored/3/pack.code");
/// A hand-in for the lesson, in which the student 김민지 won the first level with 11 commands.
const HANDED_IN: &str = include_str!("../../../tests/stored/2/hand-in.code");

/// A puzzle with every machine, and a robot that has no Go 1.
fn night_shift() -> Level {
    crate::level::ron::read(include_str!("../../../tests/stored/2/level.ron")).unwrap()
}

fn town() -> Level {
    Level::new("Town", Setup::Sandbox(sample_sandbox()))
}

/// A level of Cones whose only answer is a cone at row 4, column 5.
fn side_street() -> Level {
    crate::level::ron::read(include_str!("../../../assets/levels/cones-1-one-cone/1-side-street.ron"))
        .unwrap()
}

fn opening(level: Level) -> Opening {
    Opening::Pack(Pack::new(Home::Nowhere, vec![Slot::new(level)]))
}

/// The game's app with no window, and methods that act on it as a player would. Each frame takes 200 ms of
/// the game's time.
struct Game {
    app: App,
    /// The folder that the game stores its files in, or an empty path if the game was not made with
    /// [`Game::at`].
    home: PathBuf,
}

impl Game {
    /// Starts a game that stores its files under `home`.
    fn at(home: &Path, opening: Opening) -> Self {
        Self { home: home.to_owned(), ..Self::with(Folders::under(home).into(), opening) }
    }

    fn with(places: Places, opening: Opening) -> Self {
        Self::with_more(places, opening, super::platform::watch_plugin)
    }

    /// Starts a game, calling `more` to add to the app just before the first frame.
    fn with_more(places: Places, opening: Opening, more: fn(&mut App)) -> Self {
        let mut app = App::new();
        app.insert_resource(places)
            .insert_resource(FirstOpening(opening))
            .add_plugins((MinimalPlugins, AssetPlugin::default(), bevy::input::InputPlugin))
            .init_asset::<Image>()
            .add_plugins(super::app::game_plugin)
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(200)));
        // With fixed seeds, a test meets the same generated puzzles every time.
        app.insert_resource(super::shell::Seeds { dice: Some(crate::search::generate::Dice::new(1726)) });
        more(&mut app);
        app.update();
        Self { app, home: PathBuf::new() }
    }

    fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    /// The open screens, from the top down.
    fn screens(&self) -> impl Iterator<Item = EntityRef<'_>> {
        self.resource::<Stack>().screens().iter().rev().map(|&screen| self.app.world().entity(screen))
    }

    fn top(&self) -> EntityRef<'_> {
        self.screens().next().unwrap()
    }

    /// The name of the top screen.
    fn screen(&self) -> &'static str {
        let name = self.top().get::<Name>().unwrap().as_str();
        SCREENS.split(' ').find(|listed| *listed == name).unwrap_or_else(|| panic!("{name} is not listed"))
    }

    /// The screen that fills the window, under any dialogs.
    fn board(&self) -> EntityRef<'_> {
        self.screens().take_while(EntityRef::contains::<InSight>).last().unwrap()
    }

    /// A component of the screen that fills the window.
    fn on_board<C: Component>(&self) -> &C {
        self.board().get().unwrap()
    }

    /// True if any open screen has the component.
    fn has<C: Component>(&self) -> bool {
        self.screens().any(|screen| screen.contains::<C>())
    }

    fn outlines(&self) -> Vec<&Outline> {
        self.on_board::<Children>().iter().filter_map(|child| self.app.world().get(child)).collect()
    }

    /// The text of all the notices that are showing, joined together.
    fn notices(&self) -> String {
        self.resource::<Notices>().iter().map(|notice| notice.text.to_string()).collect()
    }

    /// The level and the run that the board shows.
    fn case(&self) -> LevelAndRun {
        let board = self.board();
        let open = self.screens().find_map(|screen| screen.get::<OpenLevel>()).unwrap();
        let amended = board.get::<LevelToShare>().map(|LevelToShare(level)| level);
        let level = amended.or(board.get::<Painting>().map(Painting::level)).unwrap_or(&open.level);
        let cones = board.get::<ShownCones>().map(|cones| Answer::Cones(cones.to_vec()));
        let run = board.get::<ShownRun>().map(|run| Answer::from(&run.0));
        LevelAndRun { level: level.clone(), attempt: run.or(cones) }
    }

    /// The run that the board shows, in short form, such as `R1R3`.
    fn commands(&self) -> String {
        crate::level::commands::write_short(&self.case().run().unwrap())
    }

    /// A level's record as this window has it in memory, whether or not it has been stored.
    fn record(&self, level: &Level) -> Option<Record> {
        self.resource::<Stored<Progress>>().0.get(&level.key()).cloned()
    }

    fn stars_in(&mut self, pack: &Pack) -> (usize, usize) {
        let count = |InRef(pack): InRef<Pack>, results: Results| results.stars_in(pack);
        self.app.world_mut().run_system_once_with(count, pack).unwrap()
    }

    /// Reads a document from the disk, as a new window would.
    fn read<D: Document>(&self) -> LoadedDocument<D> {
        LoadedDocument::load(&Places::from(Folders::under(&self.home)).data, &mut Vec::new())
    }

    /// A level's record as it is on the disk.
    fn stored(&self, level: &Level) -> Option<Record> {
        self.read::<Progress>().0.get(&level.key()).cloned()
    }

    /// The stored drafts, oldest first.
    fn drafts(&self) -> Vec<Level> {
        let drafts = self.read::<Drafts>();
        drafts.0.values().map(|draft| crate::level::code::read(&draft.code).unwrap().level).collect()
    }

    /// Opens the newest draft, as a click on its card would.
    fn open_draft(&mut self) -> &mut Self {
        let id = *self.resource::<Stored<Drafts>>().0.keys().last().unwrap();
        self.act([OpenDraft(id)])
    }

    /// Exports the user's data, and returns the path of the zip file that was made.
    fn export(&mut self) -> PathBuf {
        let zips = |home: &Path| {
            let files = std::fs::read_dir(home).unwrap().map(|file| file.unwrap().path());
            files.filter(|file| file.extension().is_some_and(|ending| ending == "zip")).collect::<Vec<_>>()
        };
        let earlier = zips(&self.home);
        self.act([Export::ToAFile]);
        zips(&self.home).into_iter().find(|zip| !earlier.contains(zip)).unwrap()
    }

    fn settings(&self) -> Settings {
        Settings::clone(self.resource::<Stored<Settings>>())
    }

    fn has_quit(&self) -> bool {
        self.app.should_exit().is_some()
    }

    /// Opens the editor. On a level that is not won, the first press only asks for confirmation, so this
    /// presses again.
    fn edit(&mut self) -> &mut Self {
        self.perform(&[EDIT]);
        if self.screen() != "Editor" {
            self.perform(&[EDIT]);
        }
        self
    }

    /// Paints a wall on one cell.
    fn dab(&mut self, row: u8, col: u8) -> &mut Self {
        self.drag((row, col), (row, col))
    }

    /// The pose at which the robot's or the car's sprite is drawn.
    fn drawn(&self) -> Pose {
        let transform = self.app.world().get::<Transform>(self.on_board::<Actor>().0).unwrap();
        let (at, ahead) = (transform.translation, transform.rotation * Vec3::Y);
        assert_eq!((at.x.fract(), at.y.fract()), (0.5, -0.5));
        let points = |facing: &Facing| {
            ahead.distance(Vec3::new(facing.step().0.into(), (-facing.step().1).into(), 0.0)) < 0.01
        };
        Pose {
            cell: Cell::at(at.x as usize, -at.y as usize),
            facing: Facing::ALL.into_iter().find(points).unwrap(),
        }
    }

    fn frame(&mut self) -> &mut Self {
        self.app.update();
        self
    }

    /// Sends actions, all in one frame.
    fn act(&mut self, actions: impl IntoIterator<Item: Into<Action>>) -> &mut Self {
        self.app.world_mut().write_message_batch(actions.into_iter().map(Into::<Action>::into));
        self.frame()
    }

    /// Presses verbs, each in a frame of its own, and fails if one is not on offer. `ids` has their ids
    /// without the `do-`, separated by spaces.
    #[track_caller]
    fn choose(&mut self, ids: &str) -> &mut Self {
        for id in ids.split(' ') {
            let verb = self.resource::<Verbs>().find(&format!("do-{id}")).unwrap();
            assert!(
                self.top().get::<Offers>().unwrap().has(verb),
                "{id} is not on offer on {}",
                self.screen()
            );
            self.perform(&[verb]);
        }
        self
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.act([Open::Text(text.into())])
    }

    /// The text that the game last copied to the clipboard.
    fn copied(&mut self) -> String {
        let requests = self.resource::<Messages<Request>>();
        let mut cursor = requests.get_cursor();
        cursor
            .read(requests)
            .filter_map(|request| if let Request::Copy(text) = request { Some(text.clone()) } else { None })
            .last()
            .unwrap()
    }

    fn type_in(&mut self, field: Field, text: &str) -> &mut Self {
        self.act([Typed { field, text: text.into() }])
    }

    /// Presses verbs, all in one frame. A verb that is not on offer does nothing.
    fn perform(&mut self, verbs: &[Verb]) -> &mut Self {
        self.act(verbs.iter().copied())
    }

    /// Drags between the middles of two cells, each given as a row and a column.
    fn drag(&mut self, from: (u8, u8), to: (u8, u8)) -> &mut Self {
        let [from, to] = [from, to].map(|(row, col)| pos2(f32::from(col) - 0.5, f32::from(row) - 0.5));
        self.act([Pointer::Down { at: from, opposite: false }, Pointer::Drag(to), Pointer::Up])
    }

    fn key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState, repeat: bool) {
        let input =
            KeyboardInput { key_code, logical_key, state, text: None, repeat, window: Entity::PLACEHOLDER };
        self.app.world_mut().write_message(bevy::window::WindowEvent::from(input.clone()));
        self.app.world_mut().write_message(input);
    }

    /// Presses the keys of a short command list, all in one frame.
    fn steer(&mut self, commands: &str) -> &mut Self {
        for letter in commands.chars() {
            let (code, key) = match letter {
                'L' => (KeyCode::ArrowLeft, Key::ArrowLeft),
                'R' => (KeyCode::ArrowRight, Key::ArrowRight),
                digit => (
                    [KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3][digit as usize - '1' as usize],
                    Key::Character(digit.to_string().into()),
                ),
            };
            self.key(code, key.clone(), ButtonState::Pressed, false);
            self.key(code, key, ButtonState::Released, false);
        }
        self.frame()
    }

    /// Wins the open puzzle with `wasted` commands over par, which are spent turning left and right. `wasted`
    /// should be even.
    fn win(&mut self, wasted: usize) -> &mut Self {
        let level = self.until(|game| game.screen() == "Play").case().level;
        let solution =
            crate::level::commands::write_short(&crate::solve(level.setup.puzzle().unwrap()).unwrap());
        self.steer(&"LR".repeat(wasted / 2)).steer(&solution).until(|game| game.screen() == "Review")
    }

    fn open_level(&self) -> &OpenLevel {
        self.screens().find_map(|screen| screen.get::<OpenLevel>()).unwrap()
    }

    /// Runs frames until `has_happened` is true, for waiting on a background job. Panics after a minute or
    /// more.
    #[track_caller]
    fn until(&mut self, has_happened: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..20_000 {
            if has_happened(self) {
                return self;
            }
            std::thread::sleep(Duration::from_millis(3));
            self.app.update();
        }
        panic!("it never happened, and the screen is {}", self.screen());
    }

    /// Lets four seconds of the game's time pass.
    fn settle(&mut self) -> &mut Self {
        for _ in 0..20 {
            self.frame();
        }
        self
    }
}

/// Starts a game on `level`. Also returns the temporary folder that it stores in, which is deleted when
/// dropped.
fn playing(level: Level) -> (Game, tempfile::TempDir) {
    let home = tempfile::tempdir().unwrap();
    (Game::at(home.path(), opening(level)), home)
}

/// Like [`playing`], but starts on the home screen.
fn in_menu() -> (Game, tempfile::TempDir) {
    let home = tempfile::tempdir().unwrap();
    (Game::at(home.path(), Opening::Menu), home)
}

fn opening_file(file: &Path) -> Opening {
    Opening::Pack(Pack::open(&crate::level::files::OnDisk, file))
}

/// Starts a game on a file that holds the [`sample`] and a comment. Also returns the file's path.
fn on_file() -> (Game, PathBuf, tempfile::TempDir) {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("내 레벨.ron");
    std::fs::write(&file, format!("// Mine.\n{}", crate::level::ron::write(&sample()))).unwrap();
    (Game::at(home.path(), opening_file(&file)), file, home)
}
