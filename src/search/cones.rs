//! Finds par in Cones: the fewest cones that make the car clean all its road.
//!
//! A cone changes nothing until the car first looks at its cell. So the search drives the car, and branches
//! at each dirty cell that the car looks at: either that cell has a cone, or the car drives onto it. Both
//! branches share the run up to there. When the car stops, each cell that it never looked at needs a cone
//! too. So every answer is found by exactly one branch, which is what lets the answers be counted. The search
//! is run with no cones allowed, then with one, and so on until it finds an answer.

use super::job::Meter;
use super::reach::ReachableFloor;
use crate::rules::{Board, Cell, Facing, Sandbox, car};

/// The most cells of road on which Cones is played. The search's work grows with the fifth power of that
/// number.
pub const MAX_ROAD: usize = 150;
/// The most cones that the search tries.
pub const MOST_CONES: u32 = 4;
/// The most answers that [`Answers::kept`] holds. Any more are only counted.
const MOST_KEPT: usize = 256;

/// True if `board` has few enough cells of road for Cones to be played on it.
pub fn fits(board: &Board) -> bool {
    board.floor().nth(MAX_ROAD).is_none()
}

/// How many cells the car should clean and does not, with `cones` placed. `None` if a cone is off the road,
/// on the start or on another cone.
pub fn missed(sandbox: &Sandbox, cones: &[Cell]) -> Option<u32> {
    let (board, start) = (sandbox.board(), sandbox.start());
    let cleaned = car::cleaned(sandbox.with_cones(cones)?.board(), start);
    Some(ReachableFloor::now(board, start.cell).without(board, cones).count - cleaned)
}

/// True if the car cleans all its road with `cones` placed.
pub fn solve(sandbox: &Sandbox, cones: &[Cell]) -> bool {
    missed(sandbox, cones) == Some(0)
}

/// The sets of cones that solve a sandbox at par. There are none if [`MOST_CONES`] cones are not enough.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    /// How many different sets of cones solve the level with the fewest cones.
    pub count: u32,
    /// Up to [`MOST_KEPT`] of the answers. The cells of each are in reading order, and the list is sorted.
    pub kept: Vec<Vec<Cell>>,
}

impl Answers {
    /// Searches for the answers. It finds none on a board that is too large: see [`fits`].
    pub async fn run(sandbox: &Sandbox, meter: &Meter) -> Self {
        let mut answers = Self::default();
        let Some(roads) = Roads::of(sandbox) else { return answers };
        for allowed in 0..=MOST_CONES {
            answers = roads.answers(allowed, meter).await;
            if answers.count > 0 {
                break;
            }
        }
        answers.kept.sort();
        answers
    }

    pub fn par(&self) -> Option<u32> {
        self.kept.first().map(|cones| cones.len() as u32)
    }

    /// Par if the search found it, and otherwise the least that it can be, which is one more than
    /// [`MOST_CONES`].
    pub fn least_par(&self) -> u32 {
        self.par().unwrap_or(MOST_CONES + 1)
    }

    /// Finds the kept answer that is nearest to a player's `cones`, for a hint. That is the one whose run is
    /// the same as the player's for longest, and among those, the one that shares the most cones with the
    /// player's.
    pub fn nearest(&self, sandbox: &Sandbox, cones: &[Cell]) -> Option<Parting> {
        let path = |cones: &[Cell]| -> Option<Vec<Cell>> {
            let coned = sandbox.with_cones(cones)?;
            Some(car::path(coned.board(), coned.start()).map(|pose| pose.cell).collect())
        };
        let own = path(cones)?;
        let partings = self.kept.iter().filter_map(|answer| {
            let solved = path(answer)?;
            let together = own.iter().zip(&solved).take_while(|(own, solved)| own == solved).count();
            Some(Parting {
                answer: answer.clone(),
                together: own[..together].to_vec(),
                own_next: own.get(together).copied(),
                solved_next: solved.get(together).copied(),
            })
        });
        let shared = |parting: &Parting| parting.answer.iter().filter(|cell| cones.contains(cell)).count();
        partings.rev().max_by_key(|parting| (!parting.parts(), parting.together.len(), shared(parting)))
    }
}

/// An answer, and the point at which the car's run among a player's cones first differs from its run among
/// the answer's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parting {
    pub answer: Vec<Cell>,
    /// The cells that both runs drive through, from the start up to that point.
    pub together: Vec<Cell>,
    /// The next cell of the player's run, or `None` if the car stops there.
    own_next: Option<Cell>,
    /// The next cell of the answer's run, or `None` if the car stops there.
    solved_next: Option<Cell>,
}

impl Parting {
    /// True if the two runs differ at all.
    pub fn parts(&self) -> bool {
        self.own_next != self.solved_next
    }

    /// The cell on which the player should next place or remove a cone, preferring one where the runs part.
    /// `None` if `cones` are already the answer.
    pub fn mend(&self, cones: &[Cell]) -> Option<Cell> {
        let differs = |cell: &Cell| cones.contains(cell) != self.answer.contains(cell);
        let where_they_part = [self.own_next, self.solved_next].into_iter().flatten();
        where_they_part.chain(self.answer.iter().chain(cones).copied()).find(differs)
    }
}

/// The index of a cell of road in [`Roads::cells`].
type RoadIndex = u8;

/// The index that stands for every cell that is not road. It comes after those of all the road.
const KERB: RoadIndex = MAX_ROAD as RoadIndex;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ground {
    Clean,
    Dirty,
    /// Kerb, or a cone.
    Blocked,
}

type Grounds = [Ground; MAX_ROAD + 1];

/// One branch of the search: the car between two moves, and the state of the road. When a cone has just been
/// put in the car's way, the car chooses its move again from here.
#[derive(Clone, Copy)]
struct Branch {
    at: RoadIndex,
    /// The car's facing, as quarter turns clockwise from north.
    facing: u8,
    grounds: Grounds,
    dirty_count: u32,
    cones_left: u32,
}

/// The road that is joined to the start, in a compact form for the search.
struct Roads {
    /// The cells of that road, in reading order.
    cells: Vec<Cell>,
    /// For each cell, its neighbour in each direction. There is a row for every `u8`, so indexing needs no
    /// bounds check.
    beside: [[RoadIndex; 4]; 256],
    start: Branch,
}

impl Roads {
    fn of(sandbox: &Sandbox) -> Option<Self> {
        let (board, start) = (sandbox.board(), sandbox.start());
        if !fits(board) {
            return None;
        }
        let reach = ReachableFloor::now(board, start.cell);
        let cells: Vec<Cell> = board.floor().filter(|&cell| reach.cells[board.index(cell)]).collect();
        let index = |cell: Cell| cells.binary_search(&cell).map_or(KERB, |index| index as RoadIndex);
        let mut beside = [[KERB; 4]; 256];
        let mut grounds = [Ground::Blocked; MAX_ROAD + 1];
        for &cell in &cells {
            beside[usize::from(index(cell))] = Facing::ALL.map(|facing| index(cell.towards(facing)));
            grounds[usize::from(index(cell))] =
                if cell == start.cell { Ground::Clean } else { Ground::Dirty };
        }
        let start = Branch {
            at: index(start.cell),
            facing: start.facing.index() as u8,
            grounds,
            dirty_count: reach.count - 1,
            cones_left: 0,
        };
        Some(Self { cells, beside, start })
    }

    /// Finds the answers that have at most `allowed` cones.
    async fn answers(&self, allowed: u32, meter: &Meter) -> Answers {
        const BATCH: usize = 4096;
        let mut answers = Answers::default();
        let mut branches = Vec::new();
        self.drive_to_end(&Branch { cones_left: allowed, ..self.start }, &mut branches, &mut answers);
        // Progress is measured by the branches for the first cone. They are taken from the end of the run
        // back to its start, so each takes longer than the last. The time up to the nth grows roughly as n to
        // the power of the number of cones.
        let (firsts, mut done) = (branches.len(), 0_usize);
        let mut work = 0;
        while let Some(branch) = branches.pop() {
            done += usize::from(branch.cones_left + 1 == allowed);
            work += 1 + self.drive_to_end(&branch, &mut branches, &mut answers) as usize / 4;
            if work >= BATCH {
                if allowed == MOST_CONES {
                    meter.report((done - 1).pow(MOST_CONES), firsts.pow(MOST_CONES));
                }
                meter.spend(std::mem::take(&mut work)).await;
            }
        }
        answers
    }

    /// Drives the car from `from` until it stops, placing no more cones, and adds a branch to `branches` for
    /// each cell on which a cone could have gone. A branch that uses the last cone is driven at once instead,
    /// since most branches are of that kind. Returns how many cells were cleaned in all, as a measure of
    /// work.
    fn drive_to_end(&self, from: &Branch, branches: &mut Vec<Branch>, answers: &mut Answers) -> u32 {
        let Branch { mut at, mut facing, mut grounds, mut dirty_count, cones_left } = *from;
        let mut cleaned_by_branches = 0;
        loop {
            let beside = &self.beside[usize::from(at)];
            let Some((seen, turned)) = first_dirty(beside, facing, &grounds) else {
                at = beside[usize::from((facing + 2) % 4)];
                if grounds[usize::from(at)] == Ground::Blocked {
                    break;
                }
                continue;
            };
            dirty_count -= 1;
            if cones_left > 0 {
                grounds[usize::from(seen)] = Ground::Blocked;
                let branch = Branch { at, facing, grounds, dirty_count, cones_left: cones_left - 1 };
                if branch.cones_left == 0 {
                    cleaned_by_branches += self.drive_to_end(&branch, branches, answers);
                } else {
                    branches.push(branch);
                }
            }
            grounds[usize::from(seen)] = Ground::Clean;
            (at, facing) = (seen, turned);
        }
        if dirty_count <= cones_left {
            self.keep(&grounds, answers);
        }
        from.dirty_count - dirty_count + cleaned_by_branches
    }

    /// Counts an answer, which is a cone on every cell of road that is not clean, and keeps it if there is
    /// room.
    fn keep(&self, grounds: &Grounds, answers: &mut Answers) {
        answers.count += 1;
        if answers.kept.len() < MOST_KEPT {
            let coned = self.cells.iter().zip(grounds).filter(|&(_, &ground)| ground != Ground::Clean);
            answers.kept.push(coned.map(|(&cell, _)| cell).collect());
        }
    }
}

/// The first dirty neighbour that the car sees as it turns left, and its facing then. `None` if none is
/// dirty.
fn first_dirty(beside: &[RoadIndex; 4], facing: u8, grounds: &Grounds) -> Option<(RoadIndex, u8)> {
    for turns in 1..5 {
        let turned = (facing + 4 - turns) % 4;
        let seen = beside[usize::from(turned)];
        if grounds[usize::from(seen)] == Ground::Dirty {
            return Some((seen, turned));
        }
    }
    None
}
