//! Chooses the difficulty, features and seed of each daily puzzle, and of each puzzle in Endless.

use jiff::civil::{Date, Weekday};

use super::{Dice, Difficulty, Feature};

/// The number of wins at par that raise Endless by one difficulty. Each win in between adds a feature.
const PARS_TO_A_DIFFICULTY: u32 = 3;

const ONE_IN_THIS_MANY_IS_TWINS: usize = 4;

/// The features that the daily puzzles and Endless draw from.
///
/// This list must never change, not even by adding to it: any change gives every date and every seed a different
/// puzzle. To bring a new feature into the daily puzzles, add a second list that applies from a date in the future.
const RELEASED_FEATURES: [Feature; 6] =
    [Feature::Belts, Feature::Turntables, Feature::Grates, Feature::Parcels, Feature::Switch, Feature::NoGo1];

/// Everything that decides a generated puzzle. These are the arguments of `parbot generate`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub difficulty: Difficulty,
    /// If this is empty, the puzzle has no machines and allows every command.
    pub features: Vec<Feature>,
    pub seed: u64,
}

impl Recipe {
    /// The recipe of the daily puzzle for `date`. The weekday sets the difficulty and the number of features.
    /// Two days in a row never share a feature.
    pub fn daily(date: Date) -> Self {
        let (difficulty, count) = match date.weekday() {
            Weekday::Monday => (Difficulty::Easy, 1),
            Weekday::Tuesday => (Difficulty::Medium, 1),
            Weekday::Wednesday | Weekday::Sunday => (Difficulty::Medium, 2),
            Weekday::Thursday => (Difficulty::Hard, 1),
            Weekday::Friday => (Difficulty::Hard, 2),
            Weekday::Saturday => (Difficulty::Expert, 3),
        };
        let day = (date.duration_since(Date::MIN).as_hours() / 24) as usize;
        // The features repeat every six days and the weekdays every seven, so over six weeks each feature
        // falls on every weekday.
        let feature = |later: usize| RELEASED_FEATURES[(day + later) % RELEASED_FEATURES.len()];
        let features = [0, 2, 4].map(feature)[..count].to_vec();
        let seed =
            u64::from(date.year().unsigned_abs()) * 10_000 + date.month() as u64 * 100 + date.day() as u64;
        Self { difficulty, features, seed }
    }

    /// The recipe of a puzzle in Endless. `stage` sets the difficulty and the number of features, and `seed`
    /// chooses which features.
    pub fn endless(stage: EndlessStage, seed: u64) -> Self {
        let (mut dice, mut left) = (Dice::new(seed), RELEASED_FEATURES.to_vec());
        let mut features: Vec<Feature> =
            (0..stage.features()).map(|_| left.remove(dice.below(left.len()))).collect();
        // Twins take the place of the first feature, since they are as much to think about as any. The very first
        // stage has none, because a newcomer may begin there.
        if stage.0 > 0 && dice.below(ONE_IN_THIS_MANY_IS_TWINS) == 0 {
            features[0] = Feature::Twins;
        }
        Self { difficulty: stage.difficulty(), features, seed }
    }
}

/// How far a player has progressed in Endless, which sets how hard the next puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EndlessStage(u32);

impl EndlessStage {
    /// The stage of a player who began at the difficulty `start`, and has since won `pars` puzzles at par.
    pub fn after(start: Difficulty, pars: u32) -> Self {
        let top = Difficulty::ALL.len() as u32 * PARS_TO_A_DIFFICULTY - 1;
        Self(pars.saturating_add(start as u32 * PARS_TO_A_DIFFICULTY).min(top))
    }

    pub fn difficulty(self) -> Difficulty {
        Difficulty::ALL[(self.0 / PARS_TO_A_DIFFICULTY) as usize]
    }

    fn features(self) -> u32 {
        1 + self.0 % PARS_TO_A_DIFFICULTY
    }
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;
    use jiff::civil::date;

    use super::*;
    use Difficulty::*;

    #[test]
    fn a_week_goes_from_a_gentle_monday_to_a_hard_saturday_with_other_machines_each_day() {
        let days: Vec<Recipe> = date(2027, 1, 4).series(1.day()).take(42).map(Recipe::daily).collect();
        for week in days.chunks(7) {
            let difficulties: Vec<Difficulty> = week.iter().map(|day| day.difficulty).collect();
            assert_eq!(difficulties, [Easy, Medium, Medium, Hard, Hard, Expert, Medium]);
        }
        for pair in days.windows(2) {
            assert!(pair[0].features.iter().all(|feature| !pair[1].features.contains(feature)), "{pair:?}");
        }
        let mut mondays: Vec<Feature> = days.iter().step_by(7).map(|monday| monday.features[0]).collect();
        mondays.sort();
        assert_eq!(mondays, RELEASED_FEATURES);
        assert_eq!(days[0].seed, 20270104);
    }

    #[test]
    fn the_features_of_dates_and_seeds_never_change() {
        use Feature::*;
        assert_eq!(RELEASED_FEATURES, [Belts, Turntables, Grates, Parcels, Switch, NoGo1]);
        assert!(RELEASED_FEATURES.is_sorted(), "a kit lays its machines in the order of the variants");
        assert_eq!(Recipe::daily(date(2027, 1, 9)).features, [Belts, Grates, Switch]);
        assert_eq!(Recipe::endless(EndlessStage::after(Easy, 2), 1726).features, [Switch, Parcels, Grates]);
    }

    #[test]
    fn each_par_in_endless_adds_a_machine_or_a_difficulty_up_to_the_top() {
        let after = |start, pars| {
            let recipe = Recipe::endless(EndlessStage::after(start, pars), 5);
            (recipe.difficulty, recipe.features.len())
        };
        assert_eq!(
            [0, 1, 2, 3].map(|pars| after(Easy, pars)),
            [(Easy, 1), (Easy, 2), (Easy, 3), (Medium, 1)]
        );
        assert_eq!([0, 5, u32::MAX].map(|pars| after(Hard, pars)), [(Hard, 1), (Expert, 3), (Expert, 3)]);
    }
}
