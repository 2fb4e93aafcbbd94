//! Cones: the fewest that make the car clean all its road.
//!
//! A cone changes nothing until the car first looks at its cell. So the search drives the car, and forks at each
//! dirty cell that it looks at: either that cell has a cone, or the car drives onto it. Both forks share the run up
//! to there. When the car stops, each cell that it never looked at needs a cone too. Every answer is thus the end of
//! exactly one run, which is how answers are counted. The search is made for no cones, then for one, and so on.

use super::job::Meter;
use super::reach::Reach;
use crate::rules::{Board, Cell, Facing, Sandbox, car};

/// The most cells of road on which Cones is played. The work grows with their fifth power.
pub const MAX_ROAD: usize = 150;
/// The most cones that are tried.
pub const MOST_CONES: u32 = 4;
/// The most answers that are kept. All are counted.
const MOST_KEPT: usize = 256;

/// The par that [`Answers::least_par`] stands for, unless that is only a bound.
pub fn proved_par(least_par: u32) -> Option<u32> {
    (least_par <= MOST_CONES).then_some(least_par)
}

pub fn fits(board: &Board) -> bool {
    board.floor().nth(MAX_ROAD).is_none()
}

/// How many cells the car should clean and does not. `None` if the cones cannot stand there.
pub fn missed(sandbox: &Sandbox, cones: &[Cell]) -> Option<u32> {
    let (board, start) = (sandbox.board(), sandbox.start());
    let cleaned = car::cleaned(sandbox.with_cones(cones)?.board(), start);
    Some(Reach::now(board, start.cell).without(board, cones).count - cleaned)
}

pub fn solve(sandbox: &Sandbox, cones: &[Cell]) -> bool {
    missed(sandbox, cones) == Some(0)
}

/// The answers at par. There are none if [`MOST_CONES`] are not enough.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    pub count: u32,
    /// Some of them. They, and the cells of each, are in reading order.
    pub kept: Vec<Vec<Cell>>,
}

impl Answers {
    /// Finds none on a board that the search does not [fit](fits).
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

    /// Par, or where that is beyond the search, the least that it can be.
    pub fn least_par(&self) -> u32 {
        self.par().unwrap_or(MOST_CONES + 1)
    }

    /// The answer whose run stays longest with the run among `cones`, and then has most of them.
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

/// Where a run leaves that of an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parting {
    pub answer: Vec<Cell>,
    /// The cells that both drive through, from the start.
    pub together: Vec<Cell>,
    own_next: Option<Cell>,
    solved_next: Option<Cell>,
}

impl Parting {
    /// Whether the two runs differ at all.
    pub fn parts(&self) -> bool {
        self.own_next != self.solved_next
    }

    /// The cell on which a cone should next be put down or lifted. `None` if `cones` are the answer.
    pub fn mend(&self, cones: &[Cell]) -> Option<Cell> {
        let differs = |cell: &Cell| cones.contains(cell) != self.answer.contains(cell);
        let at_the_fork = [self.own_next, self.solved_next].into_iter().flatten();
        at_the_fork.chain(self.answer.iter().chain(cones).copied()).find(differs)
    }
}

/// A cell of road, by its place in reading order.
type Place = u8;

/// The place after all the road, which stands for every cell that is not road.
const KERB: Place = MAX_ROAD as Place;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ground {
    Clean,
    Dirty,
    /// Kerb, or a cone.
    Blocked,
}

type Grounds = [Ground; MAX_ROAD + 1];

/// The car between two moves. After a cone is put in its way, it chooses its move again.
#[derive(Clone, Copy)]
struct Fork {
    at: Place,
    /// Clockwise from north.
    facing: u8,
    grounds: Grounds,
    dirty_count: u32,
    cones_left: u32,
}

/// The road that is joined to the start.
struct Roads {
    cells: Vec<Cell>,
    /// For each place, what lies in each facing. Every `Place` has a row, so none needs a bounds check.
    beside: [[Place; 4]; 256],
    start: Fork,
}

impl Roads {
    fn of(sandbox: &Sandbox) -> Option<Self> {
        let (board, start) = (sandbox.board(), sandbox.start());
        if !fits(board) {
            return None;
        }
        let reach = Reach::now(board, start.cell);
        let cells: Vec<Cell> = board.floor().filter(|&cell| reach.cells[board.index(cell)]).collect();
        let place = |cell: Cell| cells.binary_search(&cell).map_or(KERB, |place| place as Place);
        let mut beside = [[KERB; 4]; 256];
        let mut grounds = [Ground::Blocked; MAX_ROAD + 1];
        for &cell in &cells {
            beside[usize::from(place(cell))] = Facing::ALL.map(|facing| place(cell.towards(facing)));
            grounds[usize::from(place(cell))] =
                if cell == start.cell { Ground::Clean } else { Ground::Dirty };
        }
        let start = Fork {
            at: place(start.cell),
            facing: start.facing.index() as u8,
            grounds,
            dirty_count: reach.count - 1,
            cones_left: 0,
        };
        Some(Self { cells, beside, start })
    }

    async fn answers(&self, allowed: u32, meter: &Meter) -> Answers {
        const BATCH: usize = 4096;
        let mut answers = Answers::default();
        let mut forks = Vec::new();
        self.finish(&Fork { cones_left: allowed, ..self.start }, &mut forks, &mut answers);
        // The forks of the first cone. Each is earlier in the run than the one before, and has more below it.
        let (firsts, mut done) = (forks.len(), 0_usize);
        let mut work = 0;
        while let Some(fork) = forks.pop() {
            done += usize::from(fork.cones_left + 1 == allowed);
            work += 1 + self.finish(&fork, &mut forks, &mut answers) as usize / 4;
            if work >= BATCH {
                if allowed == MOST_CONES {
                    meter.report((done - 1).pow(MOST_CONES), firsts.pow(MOST_CONES));
                }
                meter.spend(std::mem::take(&mut work)).await;
            }
        }
        answers
    }

    /// Drives on with no more cones until the car stops, and leaves a fork wherever one could have been put.
    /// Most forks have the last cone, and are driven at once instead. Gives the number of cells cleaned.
    fn finish(&self, from: &Fork, forks: &mut Vec<Fork>, answers: &mut Answers) -> u32 {
        let Fork { mut at, mut facing, mut grounds, mut dirty_count, cones_left } = *from;
        let mut cleaned_by_forks = 0;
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
                let fork = Fork { at, facing, grounds, dirty_count, cones_left: cones_left - 1 };
                if fork.cones_left == 0 {
                    cleaned_by_forks += self.finish(&fork, forks, answers);
                } else {
                    forks.push(fork);
                }
            }
            grounds[usize::from(seen)] = Ground::Clean;
            (at, facing) = (seen, turned);
        }
        if dirty_count <= cones_left {
            self.keep(&grounds, answers);
        }
        from.dirty_count - dirty_count + cleaned_by_forks
    }

    fn keep(&self, grounds: &Grounds, answers: &mut Answers) {
        answers.count += 1;
        if answers.kept.len() < MOST_KEPT {
            let coned = self.cells.iter().zip(grounds).filter(|&(_, &ground)| ground != Ground::Clean);
            answers.kept.push(coned.map(|(&cell, _)| cell).collect());
        }
    }
}

/// The first dirty place that the car sees as it turns left, and the facing in which it sees that.
fn first_dirty(beside: &[Place; 4], facing: u8, grounds: &Grounds) -> Option<(Place, u8)> {
    for turns in 1..5 {
        let turned = (facing + 4 - turns) % 4;
        let seen = beside[usize::from(turned)];
        if grounds[usize::from(seen)] == Ground::Dirty {
            return Some((seen, turned));
        }
    }
    None
}
