//! Decides which hand-ins come from the same student, and merges those into one row of the table.
//!
//! The name is not enough: two students may share one, and merging their rows would give each the other's
//! results. So the hand-ins under each name are divided further. Those with the same
//! [`ProfileMark`](crate::level::ProfileMark) are one student's. Older codes have no mark. For those, the
//! test is that a student's best results never get worse: if each of two hand-ins beats the other on some
//! level, they must be from different students. The teacher can overrule all this with [`Joined`].

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::grader::{Grade, GradedHandIn};
use crate::level::source::is_blank;

/// The names for which the teacher has said that all the hand-ins are one student's.
#[derive(Clone, Debug)]
pub enum Joined {
    /// These names, each in the form that [`comparable_name`] returns.
    Names(BTreeSet<String>),
    All,
}

impl Default for Joined {
    fn default() -> Self {
        Self::Names(BTreeSet::new())
    }
}

/// One row of the table.
pub struct Student {
    /// The name as it was typed in the student's first hand-in. If an earlier row has the same name, a number
    /// is added, as in `Kim (2)`.
    pub name: String,
    pub comparable_name: String,
    /// True if an earlier row has the same name.
    pub is_a_namesake: bool,
    /// The student's best result on each level.
    pub grades: Vec<Option<Grade>>,
    /// The indices of the student's papers, beginning with the earliest.
    pub papers: Vec<usize>,
}

/// Normalises a name for display. It collapses runs of spaces, and recomposes the Hangul syllables and
/// accented letters that some systems store in parts.
pub fn tidy_name(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// The form in which names are compared, which ignores spaces and letter case. Converting to upper case first
/// makes `ß` equal to `SS`.
pub fn comparable_name(name: &str) -> String {
    name.nfkc().filter(|&character| !is_blank(character)).collect::<String>().to_uppercase().to_lowercase()
}

impl Student {
    fn of(hand_in: GradedHandIn) -> Self {
        let (name, comparable_name) = (tidy_name(&hand_in.name), comparable_name(&hand_in.name));
        Self {
            name,
            comparable_name,
            is_a_namesake: false,
            grades: hand_in.grades,
            papers: vec![hand_in.paper],
        }
    }

    /// How many levels the student has won.
    pub fn won(&self) -> usize {
        self.grades.iter().flatten().count()
    }

    pub fn stars(&self) -> usize {
        self.grades
            .iter()
            .flatten()
            .filter_map(|grade| grade.stars)
            .map(|stars| usize::from(stars.count()))
            .sum()
    }

    fn first_paper(&self) -> usize {
        self.papers[0]
    }

    /// Merges in more of the same student's results, keeping the better one on each level. The name comes
    /// from whichever has the earlier paper.
    fn merge(&mut self, mut other: Self) {
        if other.first_paper() < self.first_paper() {
            std::mem::swap(self, &mut other);
        }
        self.papers.extend(other.papers);
        for (own, new) in self.grades.iter_mut().zip(other.grades) {
            if let Some(new) = new
                && own.as_ref().is_none_or(|own| is_better(&new, own))
            {
                *own = Some(new);
            }
        }
    }

    /// A key for sorting. If one student is at least as good as another on every level, their key is at least
    /// as high.
    fn sort_key(&self) -> (usize, i64) {
        (self.won(), self.grades.iter().flatten().map(Grade::merit).sum())
    }

    fn is_as_good_everywhere_as(&self, other: &Self) -> bool {
        self.grades.iter().zip(&other.grades).all(|pair| match pair {
            (_, None) => true,
            (None, Some(_)) => false,
            (Some(own), Some(other)) => own.merit() >= other.merit(),
        })
    }
}

/// True if `grade` has a better score than `other`, or the same score without help where `other` had help.
fn is_better(grade: &Grade, other: &Grade) -> bool {
    let is_less_helped = grade.count == other.count && other.is_assisted && !grade.is_assisted;
    grade.merit() > other.merit() || is_less_helped
}

/// Merges the hand-ins into a row for each student, sorted by name.
pub(super) fn students(hand_ins: Vec<GradedHandIn>, joined: &Joined) -> Vec<Student> {
    let mut by_name: BTreeMap<String, Vec<GradedHandIn>> = BTreeMap::new();
    for hand_in in hand_ins {
        by_name.entry(comparable_name(&hand_in.name)).or_default().push(hand_in);
    }
    let mut taken: HashSet<String> = by_name.keys().cloned().collect();
    let mut groups = Vec::new();
    for (name, hand_ins) in by_name {
        let is_joined = match joined {
            Joined::Names(names) => names.contains(&name),
            Joined::All => true,
        };
        let mut rows = rows_of_one_name(hand_ins, is_joined);
        // The student who handed in first keeps the name without a number, so that a late hand-in does not
        // rename an existing row.
        rows.sort_by_key(Student::first_paper);
        let mut numbers = 2_usize..;
        for row in rows.iter_mut().skip(1) {
            let mut names = numbers.by_ref().map(|number| format!("{} ({number})", row.name));
            row.name = names.find(|name| taken.insert(comparable_name(name))).unwrap_or_default();
            row.is_a_namesake = true;
        }
        groups.push(rows);
    }
    groups.sort_by(|a, b| natord::compare_ignore_case(&a[0].name, &b[0].name));
    groups.into_iter().flatten().collect()
}

/// The hand-ins that are thought to be one student's, before they are merged.
struct HandInGroup {
    /// The merged results of the hand-ins that have the student's profile mark.
    marked: Option<Student>,
    /// The hand-ins that have no profile mark, from the best to the worst.
    unmarked: Vec<Student>,
}

impl HandInGroup {
    /// True if `hand_in`, which has no profile mark, could be this student's. A student's best results never
    /// get worse, so of any two of their hand-ins, one is at least as good on every level. Hand-ins must be
    /// offered from the best to the worst.
    fn could_have(&self, hand_in: &Student) -> bool {
        let fits_the_marked = self.marked.as_ref().is_none_or(|marked| {
            marked.is_as_good_everywhere_as(hand_in) || hand_in.is_as_good_everywhere_as(marked)
        });
        fits_the_marked && self.unmarked.last().is_none_or(|worst| worst.is_as_good_everywhere_as(hand_in))
    }
}

/// Divides the hand-ins under one name among students. Those with the same profile mark are one student's,
/// and one with no mark goes to the first student that it could belong to. If `is_joined`, they all go to one
/// student.
fn rows_of_one_name(hand_ins: Vec<GradedHandIn>, is_joined: bool) -> Vec<Student> {
    let (mut marked, mut unmarked): (Vec<Student>, Vec<Student>) = (Vec::new(), Vec::new());
    let mut places = HashMap::new();
    for hand_in in hand_ins {
        let mark = if is_joined { None } else { hand_in.profile };
        if mark.is_none() && !is_joined {
            unmarked.push(Student::of(hand_in));
            continue;
        }
        let place = *places.entry(mark).or_insert(marked.len());
        match marked.get_mut(place) {
            Some(row) => row.merge(Student::of(hand_in)),
            None => marked.push(Student::of(hand_in)),
        }
    }
    let mut rows: Vec<HandInGroup> =
        marked.into_iter().map(|marked| HandInGroup { marked: Some(marked), unmarked: Vec::new() }).collect();
    unmarked.sort_by_cached_key(|hand_in| std::cmp::Reverse(hand_in.sort_key()));
    for hand_in in unmarked {
        match rows.iter_mut().find(|row| row.could_have(&hand_in)) {
            Some(row) => row.unmarked.push(hand_in),
            None => rows.push(HandInGroup { marked: None, unmarked: vec![hand_in] }),
        }
    }
    let as_one = |row: HandInGroup| {
        row.marked.into_iter().chain(row.unmarked).reduce(|mut student, hand_in| {
            student.merge(hand_in);
            student
        })
    };
    rows.into_iter().filter_map(as_one).collect()
}
