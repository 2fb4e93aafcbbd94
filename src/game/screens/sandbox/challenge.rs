//! The challenge, in which the player chooses the start from which the car cleans the most road.
//!
//! The screen opens over the sandbox, once every start has been tried. It has two states: choosing a start,
//! and, while it has [`Launched`], watching the car run from there.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::playback::{self, playback};
use crate::game::board::{
    Badge, Badges, CellData, DrawnSetup, FollowsActor, Outline, Overlay, Pointer, Redraw, Tone, cell_at,
    centre,
};
use crate::game::profile::{Earn, HelpRequest, Par, Results};
use crate::game::screens::coach::ShowAnswer;
use crate::game::screens::editor::{CURSORS, TURN_START};
use crate::game::screens::play::{HINT, free_hint_request};
use crate::game::shell::{
    Act, Do, FollowUp, InSight, Navigate, Notify, Offers, OpenLevel, OpenLevels, Phase, Prepare, RESTART,
    Role, Screen, Settle, Settling, Subtitle, Verb,
};
use crate::game::sound::Cue;
use crate::game::timeline::{TO_END, Timeline};
use crate::level::{Answer, Level, Setup};
use crate::rules::{Board, Facing, Pose, Stars, car};
use crate::search::best_start::{self, Starts};
use crate::search::job::Meter;
use crate::text::{Phrase, say};

pub const CHALLENGE: Verb = Verb::new("do-challenge", "C");
pub const LAUNCH: Verb = Verb::new("do-launch", "Space");
pub const BEST_START: Verb = Verb::new("do-best-start", "S");

/// The largest board, in cells, on which the map of starts has a number on every cell. A larger board has one
/// only on the best start.
const MOST_NUMBERS: usize = 400;

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(|on: On<Do<ShowWrittenHint>>, mut commands: Commands| {
            commands.notify(on.action.0.clone());
        })
        .add_observer(show_a_students_start)
        .add_observer(act)
        .add_observer(place_by_pointer)
        .add_systems(Settle, (show_the_choice.in_set(Settling::Pieces), offer.in_set(Settling::Offer)))
        .add_systems(Update, play_result_sound.in_set(Phase::React));
}

#[derive(Component)]
#[require(Screen::Board, FollowsActor, Name::new("Challenge"))]
pub struct Challenge {
    board: Board,
    /// The start that the player has chosen.
    pub start: Pose,
    /// How much the car cleans from each start.
    pub starts: Starts,
    /// The map of starts: a shade for each cell, by how much the car cleans from there.
    map: CellData,
    pub shows_map: bool,
}

/// Added to a challenge's screen when the player launches the car, and removed when they try again.
#[derive(Component)]
pub struct Launched {
    pub stars: Stars,
    pub is_assisted: bool,
    /// True once the sound for the result has been played.
    has_played_sound: bool,
}

/// Marks the outline on the best start.
#[derive(Component, Default)]
struct BestCell;

/// Opens the challenge on the open level's board, or on `repainted` if the player has changed the board.
#[derive(Clone, Debug)]
pub struct StartChallenge {
    pub repainted: Option<Level>,
}

#[derive(Clone, Copy, Debug)]
enum ChallengeAction {
    Move(Facing),
    Turn,
    Launch,
    /// Stops the car, and goes back to choosing a start.
    TryAgain,
    /// Shows or hides the map of starts, which gives the answer away.
    ToggleMap,
}

impl Act for StartChallenge {}
impl Act for ChallengeAction {}

impl Challenge {
    async fn new(board: Board, start: Pose, meter: &Meter) -> Self {
        let starts = Starts::run(&board, start, meter).await;
        let shade = |cell| match starts.by_cell.binary_search_by_key(&cell, |(pose, _)| pose.cell) {
            // Most starts clean nearly as much as the best. Cubing the fraction gives those starts a wider
            // range of shades.
            Ok(at) => {
                let (_, cleaned) = starts.by_cell[at];
                1 + (254.0 * (cleaned as f32 / starts.most as f32).powi(3)) as u32
            }
            Err(_) => 0,
        };
        let map = CellData::run(&board, meter, |cell| [shade(cell), 0, 0, 0]).await;
        Self { board, start, starts, map, shows_map: false }
    }

    /// If the level's own start is the best already, begins from the one that cleans the least instead. Otherwise
    /// launching the car at once would earn every star.
    fn with_a_start_to_find(self) -> Self {
        if car::cleaned(&self.board, self.start) < self.starts.most {
            return self;
        }
        Self { start: self.starts.worst, ..self }
    }

    fn setup(&self) -> Setup {
        Setup::with_floor_under_pieces(self.board.clone(), self.start, None)
    }

    /// Moves the start to the next cell of road in a direction. It jumps over kerb, so that the arrow keys
    /// can reach road that is not joined to the rest.
    fn move_start(&mut self, facing: Facing) {
        let mut cell = self.start.cell.towards(facing);
        while self.board.contains(cell) {
            if self.board.is_floor(cell) {
                self.start.cell = cell;
                return;
            }
            cell = cell.towards(facing);
        }
    }

    /// The labels on the map of starts: the most that the car cleans from a cell, and an arrow for the facing
    /// that does it.
    fn badges(&self) -> Vec<Badge> {
        let mut badges = Vec::new();
        for &(pose, cleaned) in &self.starts.by_cell {
            if self.board.area() <= MOST_NUMBERS || pose == self.starts.best {
                let clear_of_the_car = if pose.cell == self.start.cell { 0.36 } else { 0.0 };
                badges.push(Badge {
                    at: centre(pose.cell) + vec2(0.0, clear_of_the_car),
                    text: format!("{cleaned}{}", ["↑", "→", "↓", "←"][pose.facing.index()]),
                    tone: if cleaned == self.starts.most { Tone::Par } else { Tone::Plain },
                });
            }
        }
        badges
    }
}

fn open(on: On<Do<StartChallenge>>, levels: OpenLevels, mut commands: Commands) {
    let Some(open) = levels.current() else { return };
    // A repainted board is another level, with results of its own.
    let other = on.action.repainted.clone().map(|level| OpenLevel::alone(level, Role::Played));
    let setup = &other.as_ref().unwrap_or(open).level.setup;
    let (board, start) = (setup.board().clone(), setup.start());
    if let Err(refusal) = best_start::check(&board) {
        return commands.warn(refusal.into());
    }
    let work = move |meter| async move {
        (Challenge::new(board, start, &meter).await.with_a_start_to_find(), other)
    };
    commands.prepare(say!("trying-every-start"), work, |(challenge, other), commands| {
        let screen = (Par(challenge.starts.most), DrawnSetup(challenge.setup()), challenge);
        match other {
            Some(level) => commands.open((screen, level)),
            None => commands.open(screen),
        }
    });
}

fn show_a_students_start(on: On<Do<ShowAnswer>>, mut commands: Commands) {
    let ShowAnswer { level, student, grade } = on.action.clone();
    let Answer::Start(start) = grade.answer else { return };
    let board = level.level.setup.board().clone();
    if let Err(refusal) = best_start::check(&board) {
        return commands.warn(refusal.into());
    }
    let work = move |meter| async move {
        (Challenge::new(board, start, &meter).await, *level, Subtitle(student.into()))
    };
    commands.prepare(say!("trying-every-start"), work, |(challenge, level, student), commands| {
        commands.open((Par(challenge.starts.most), DrawnSetup(challenge.setup()), challenge, level, student));
        commands.then(ChallengeAction::Launch);
    });
}

/// Shows the level's own hint, which is the only one that this game has.
#[derive(Clone, Debug)]
struct ShowWrittenHint(Phrase);

impl Act for ShowWrittenHint {}

fn offer(
    screen: Single<(Option<&Timeline>, &mut Offers), (With<Challenge>, With<InSight>)>,
    levels: OpenLevels,
) {
    let (timeline, mut offers) = screen.into_inner();
    if let Some(hint) = levels.current().and_then(OpenLevel::hint) {
        offers.add(HINT, free_hint_request(ShowWrittenHint(hint)));
    }
    offers.add(BEST_START, HelpRequest::by_key(BEST_START, ChallengeAction::ToggleMap));
    if let Some(timeline) = timeline {
        offers.add(RESTART, ChallengeAction::TryAgain);
        offers.main = Some(if timeline.is_over() { RESTART } else { TO_END });
        return;
    }
    for (verb, facing) in CURSORS {
        offers.add(verb, ChallengeAction::Move(facing));
    }
    offers.add(TURN_START, ChallengeAction::Turn);
    offers.add(LAUNCH, ChallengeAction::Launch);
    offers.main = Some(LAUNCH);
}

fn act(
    on: On<Do<ChallengeAction>>,
    mut screens: Query<(&mut Challenge, Has<Launched>)>,
    results: Results,
    mut commands: Commands,
) {
    let Ok((mut challenge, is_launched)) = screens.get_mut(on.screen) else { return };
    match on.action {
        ChallengeAction::Move(facing) => challenge.move_start(facing),
        ChallengeAction::Turn => challenge.start.facing = challenge.start.facing.right(),
        ChallengeAction::Launch => {
            let (cleaned, most) = (car::cleaned(&challenge.board, challenge.start), challenge.starts.most);
            commands.earn(&results.levels, most, &Answer::Start(challenge.start));
            let stars = Stars::for_cleaning(cleaned, most);
            let launched = Launched { stars, is_assisted: results.is_assisted(), has_played_sound: false };
            commands.entity(on.screen).insert((launched, playback(&challenge.setup())));
        }
        ChallengeAction::TryAgain => playback::stop(commands.entity(on.screen).remove::<Launched>()),
        ChallengeAction::ToggleMap => {
            challenge.shows_map = is_launched || !challenge.shows_map;
            playback::stop(commands.entity(on.screen).remove::<Launched>());
        }
    }
    // Every action puts the car back on its start. Marking the component as changed makes `show_the_choice`
    // do that.
    challenge.set_changed();
}

/// A click on road moves the start there, and a click on the car turns it.
fn place_by_pointer(on: On<Do<Pointer>>, mut screens: Query<&mut Challenge, Without<Launched>>) {
    if let Pointer::Click(at) = on.action
        && let Ok(mut challenge) = screens.get_mut(on.screen)
        && let Some(cell) = cell_at(at)
        && challenge.board.is_floor(cell)
    {
        if cell == challenge.start.cell {
            challenge.start.facing = challenge.start.facing.right();
        }
        challenge.start.cell = cell;
    }
}

/// Puts the car on the chosen start, and shows or hides the map of starts.
fn show_the_choice(
    mut screens: Query<(Entity, &Challenge, Has<Launched>, &mut Overlay, &mut Badges), Changed<Challenge>>,
    mut commands: Commands,
) {
    for (screen, challenge, is_launched, mut overlay, mut badges) in &mut screens {
        let shows_map = challenge.shows_map && !is_launched;
        *overlay = if shows_map { Overlay::Marks(challenge.map.clone()) } else { Overlay::None };
        badges.0 = if shows_map { challenge.badges() } else { Vec::new() };
        let best = shows_map.then(|| Outline::cell(challenge.starts.best.cell, Tone::Par));
        commands.entity(screen).redraw::<BestCell, _>(best).insert(DrawnSetup(challenge.setup()));
    }
}

/// Plays the sound for the result when the car's run first reaches its end.
fn play_result_sound(screen: Single<(&mut Launched, &Timeline)>, mut cues: MessageWriter<Cue>) {
    let (mut launched, timeline) = screen.into_inner();
    if timeline.is_over() && !launched.has_played_sound {
        launched.has_played_sound = true;
        cues.write(Cue::of_stars(launched.stars));
    }
}
