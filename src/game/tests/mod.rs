//! The real plugins with no window: keys and actions go in, and stored files and sprites come out.

mod editing;
mod files;
mod help;
mod input;
mod keeping;
mod monkey;
mod panels;
mod playing;
mod sandbox;

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_egui::egui::pos2;

use super::action::{Action, Effect, Pointer};
use super::board::Actor;
use super::platform::Places;
use super::scene::{Scene, Shown};
use super::session::{Session, Waker};
use super::verb::Verb;
use crate::level::pack::{Home, Opening, Pack, Slot};
use crate::level::{Case, Level, Setup};
use crate::rules::examples::{sample_puzzle, sample_sandbox};
use crate::rules::{Cell, Facing, Pose, Run};
use crate::store::disk::Folders;
use crate::store::progress::Record;
use crate::store::settings::Settings;

const AT_PAR: &str = "R1R3R3R1L";

fn sample() -> Level {
    Level::new("Factory floor", Setup::Puzzle(sample_puzzle()))
}

fn town() -> Level {
    Level::new("Town", Setup::Sandbox(sample_sandbox()))
}

fn opening(level: Level) -> Opening {
    Opening::Pack { pack: Pack { home: Home::Nowhere, slots: vec![Slot::new(level)] }, run: None }
}

fn session(home: Option<&Path>, opening: Opening) -> Session {
    let mut session = Session::new(
        home.map_or_else(Places::in_memory, |home| Folders::under(home).into()),
        Waker::default(),
        opening,
    );
    session.cx.profile.language = crate::text::Language::English;
    session
}

struct Game {
    app: App,
    home: PathBuf,
}

impl Game {
    fn at(home: &Path, opening: Opening) -> Self {
        Self::with(session(Some(home), opening), home)
    }

    fn with(session: Session, home: &Path) -> Self {
        let mut app = App::new();
        app.add_plugins((
            MinimalPlugins,
            AssetPlugin::default(),
            bevy::input::InputPlugin,
            super::core_plugin,
        ))
        .init_asset::<Image>()
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(200)))
        .insert_resource(session);
        app.update();
        Self { app, home: home.to_owned() }
    }

    fn session(&self) -> &Session {
        self.app.world().resource()
    }

    fn screen(&self) -> &'static str {
        self.session().visible().last().unwrap().name()
    }

    fn scene(&self) -> &Scene {
        self.app.world().resource::<Shown>().0.as_ref().unwrap()
    }

    fn notices(&self) -> String {
        self.session().cx.notices.iter().map(|notice| notice.text.to_string()).collect()
    }

    /// The level and the run that the screen would share.
    fn case(&self) -> Case {
        let mut case = Case { level: self.session().cx.stage().unwrap().level.clone(), run: None };
        self.session().visible()[0].amend(&mut case);
        case
    }

    fn commands(&self) -> String {
        crate::level::commands::write_short(&self.case().run.unwrap())
    }

    /// What a new window would find stored about a level.
    fn stored(&self, level: &Level) -> Option<Record> {
        session(Some(&self.home), Opening::Menu).cx.profile.progress.0.get(&level.setup.key()).cloned()
    }

    /// The drafts that a new window would find, oldest first.
    fn drafts(&self) -> Vec<Level> {
        let drafts = session(Some(&self.home), Opening::Menu).cx.profile.drafts.0.clone();
        drafts.values().map(|draft| crate::level::code::read(&draft.code).unwrap().level).collect()
    }

    /// Clicks the newest draft in the menu.
    fn open_draft(&mut self) -> &mut Self {
        let id = *self.session().cx.profile.drafts.0.keys().last().unwrap();
        self.act([Action::OpenDraft { id, agreed: false }])
    }

    /// Comes back to this window from another.
    fn refocus(&mut self) -> &mut Self {
        self.act([Action::StoreChanged])
    }

    /// Does what Export does in a browser.
    fn export(&mut self) -> &mut Self {
        super::session::export(&mut self.app.world_mut().resource_mut::<Session>().cx);
        self.act([])
    }

    fn settings(&self) -> Settings {
        self.session().cx.profile.settings.clone()
    }

    /// What the game asked of the world outside it in the last frame.
    fn effects(&self) -> Vec<Effect> {
        self.app.world().resource::<Messages<Effect>>().iter_current_update_messages().cloned().collect()
    }

    /// Opens the editor from a level that is not won, which takes two presses.
    fn edit(&mut self) -> &mut Self {
        self.perform(&[Verb::Edit]);
        if self.screen() != "Editor" {
            self.perform(&[Verb::Edit]);
        }
        self
    }

    /// Paints a wall on one cell.
    fn dab(&mut self, row: u8, col: u8) -> &mut Self {
        self.drag((row, col), (row, col))
    }

    /// The pose at which the robot's or the car's sprite is drawn.
    fn drawn(&mut self) -> Pose {
        let world = self.app.world_mut();
        let transform = *world.query_filtered::<&Transform, With<Actor>>().single(world).unwrap();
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

    /// Sends actions, all in one frame.
    fn act(&mut self, actions: impl IntoIterator<Item = Action>) -> &mut Self {
        self.app.world_mut().write_message_batch(actions);
        self.app.update();
        self
    }

    fn perform(&mut self, verbs: &[Verb]) -> &mut Self {
        self.act(verbs.iter().copied().map(Action::Do))
    }

    /// Drags between the middles of two cells, each given as a row and a column.
    fn drag(&mut self, from: (u8, u8), to: (u8, u8)) -> &mut Self {
        let [from, to] = [from, to].map(|(row, col)| pos2(f32::from(col) - 0.5, f32::from(row) - 0.5));
        self.act(
            [Pointer::Down { at: from, opposite: false }, Pointer::Drag(to), Pointer::Up]
                .map(Action::Pointer),
        )
    }

    fn key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState, repeat: bool) {
        let input =
            KeyboardInput { key_code, logical_key, state, text: None, repeat, window: Entity::PLACEHOLDER };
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
        self.act([])
    }

    /// Runs frames until something that another thread does has happened.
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
        (0..20).for_each(|_| self.app.update());
        self
    }
}

/// A game on `level`, and the folder that it stores in.
fn playing(level: Level) -> (Game, tempfile::TempDir) {
    let home = tempfile::tempdir().unwrap();
    (Game::at(home.path(), opening(level)), home)
}

fn in_menu() -> (Game, tempfile::TempDir) {
    let home = tempfile::tempdir().unwrap();
    (Game::at(home.path(), Opening::Menu), home)
}

fn opening_file(file: &Path) -> Opening {
    Opening::Pack { pack: Pack::open(file), run: None }
}

/// A game on the sample, in a file with a comment.
fn on_file() -> (Game, PathBuf, tempfile::TempDir) {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("내 레벨.ron");
    std::fs::write(&file, format!("// Mine.\n{}", crate::level::ron::write(&sample()))).unwrap();
    (Game::at(home.path(), opening_file(&file)), file, home)
}
