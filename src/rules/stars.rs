//! How many stars a result earns.

/// A grade of none to three stars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stars(u8);

impl Stars {
    pub(crate) const ALL: Self = Self(3);
    pub(crate) const TWO: Self = Self(2);

    /// The stars for finishing a puzzle in `count` commands.
    pub fn for_run(count: u32, par: u32) -> Self {
        Self(1 + u8::from(count <= Self::two_star_limit(par)) + u8::from(count <= par))
    }

    /// The most commands that earn two stars.
    pub(crate) fn two_star_limit(par: u32) -> u32 {
        par.saturating_add(par.div_ceil(4).max(2))
    }

    /// The stars for solving a level of Cones with `count` cones.
    pub(crate) fn for_cones(count: u32, par: u32) -> Self {
        Self(1 + u8::from(count <= par.saturating_add(1)) + u8::from(count <= par))
    }

    /// The stars for a start that cleans `cleaned` cells, where the best start cleans `best`.
    pub(crate) fn for_cleaning(cleaned: u32, best: u32) -> Self {
        Self(Self::cleaning_thresholds(best).iter().map(|&least| u8::from(cleaned >= least)).sum())
    }

    /// The fewest cleaned cells that earn one, two and three stars: 50%, 90% and 100% of `best`.
    pub(crate) fn cleaning_thresholds(best: u32) -> [u32; 3] {
        [best.div_ceil(2), best - best / 10, best]
    }

    /// The number of stars, from 0 to 3.
    pub fn count(self) -> u8 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_stars_reach_a_quarter_over_par_and_at_least_two_over() {
        let stars = |count, par| Stars::for_run(count, par).count();
        assert_eq!([9, 10, 12, 13].map(|count| stars(count, 9)), [3, 2, 2, 1]);
        assert_eq!([1, 3, 4].map(|count| stars(count, 1)), [3, 2, 1]);
    }

    #[test]
    fn one_cone_over_par_earns_two_stars() {
        assert_eq!([2, 3, 4, 40].map(|count| Stars::for_cones(count, 2).count()), [3, 2, 1, 1]);
    }

    #[test]
    fn a_challenge_is_graded_at_half_nine_tenths_and_all() {
        let stars = [29, 30, 53, 54, 58, 59].map(|cleaned| Stars::for_cleaning(cleaned, 59).count());
        assert_eq!(stars, [0, 1, 1, 2, 2, 3]);
    }
}
