//! Who is one student. Two people may share a name, and joining their rows would give each the other's marks.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::marking::{Grade, Script};
use crate::level::source::is_blank;

/// The names whose hand-ins the teacher has said are all one student's.
#[derive(Clone, Debug)]
pub enum Joined {
    /// In the form of [`comparable_name`].
    Names(BTreeSet<String>),
    All,
}

impl Default for Joined {
    fn default() -> Self {
        Self::Names(BTreeSet::new())
    }
}

pub struct Student {
    /// As it was first typed, with a number after it for a namesake.
    pub name: String,
    pub comparable_name: String,
    /// Whether an earlier row has the same name.
    pub is_a_namesake: bool,
    /// Their best on each level.
    pub grades: Vec<Option<Grade>>,
    /// Which of the papers are theirs.
    pub papers: Vec<usize>,
}

/// One person may type their name with other spaces, or on a system that takes Hangul syllables apart.
pub fn tidy_name(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// A name without its spaces and its letter case. Going through capitals makes `ß` and `SS` alike.
pub fn comparable_name(name: &str) -> String {
    name.nfkc().filter(|&character| !is_blank(character)).collect::<String>().to_uppercase().to_lowercase()
}

impl Student {
    fn of(script: Script) -> Self {
        let (name, comparable_name) = (tidy_name(&script.name), comparable_name(&script.name));
        Self {
            name,
            comparable_name,
            is_a_namesake: false,
            grades: script.grades,
            papers: vec![script.paper],
        }
    }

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

    fn take_in(&mut self, mut other: Self) {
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

    /// A measure to sort by. It is never less for results that are as good on every level.
    fn merit(&self) -> (usize, i64) {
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

/// Of two with the same count, one with no help is the better.
fn is_better(grade: &Grade, other: &Grade) -> bool {
    let is_less_helped = grade.count == other.count && other.is_assisted && !grade.is_assisted;
    grade.merit() > other.merit() || is_less_helped
}

/// A row for each student, in the natural order of their names.
pub(super) fn students(scripts: Vec<Script>, joined: &Joined) -> Vec<Student> {
    let mut by_name: BTreeMap<String, Vec<Script>> = BTreeMap::new();
    for script in scripts {
        by_name.entry(comparable_name(&script.name)).or_default().push(script);
    }
    let mut taken: HashSet<String> = by_name.keys().cloned().collect();
    let mut groups = Vec::new();
    for (name, scripts) in by_name {
        let is_joined = match joined {
            Joined::Names(names) => names.contains(&name),
            Joined::All => true,
        };
        let mut rows = rows_of_one_name(scripts, is_joined);
        // The first to come keeps the plain name, so that a late hand-in renames nobody.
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

/// The hand-ins of one student.
struct Row {
    /// The best of those that have the student's mark.
    marked: Option<Student>,
    /// Those with no mark, from the best to the worst.
    unmarked: Vec<Student>,
}

impl Row {
    /// A student's best results never get worse, so of any two of their hand-ins, one is as good on every level.
    fn could_have(&self, hand_in: &Student) -> bool {
        let fits_the_marked = self.marked.as_ref().is_none_or(|marked| {
            marked.is_as_good_everywhere_as(hand_in) || hand_in.is_as_good_everywhere_as(marked)
        });
        fits_the_marked && self.unmarked.last().is_none_or(|worst| worst.is_as_good_everywhere_as(hand_in))
    }
}

/// Hand-ins with one mark are one student's. One with no mark joins the first row that could have it.
fn rows_of_one_name(scripts: Vec<Script>, is_joined: bool) -> Vec<Student> {
    let (mut marked, mut unmarked): (Vec<Student>, Vec<Student>) = (Vec::new(), Vec::new());
    let mut places = HashMap::new();
    for script in scripts {
        let mark = if is_joined { None } else { script.profile };
        if mark.is_none() && !is_joined {
            unmarked.push(Student::of(script));
            continue;
        }
        let place = *places.entry(mark).or_insert(marked.len());
        match marked.get_mut(place) {
            Some(row) => row.take_in(Student::of(script)),
            None => marked.push(Student::of(script)),
        }
    }
    let mut rows: Vec<Row> =
        marked.into_iter().map(|marked| Row { marked: Some(marked), unmarked: Vec::new() }).collect();
    unmarked.sort_by_cached_key(|hand_in| std::cmp::Reverse(hand_in.merit()));
    for hand_in in unmarked {
        match rows.iter_mut().find(|row| row.could_have(&hand_in)) {
            Some(row) => row.unmarked.push(hand_in),
            None => rows.push(Row { marked: None, unmarked: vec![hand_in] }),
        }
    }
    let as_one = |row: Row| {
        row.marked.into_iter().chain(row.unmarked).reduce(|mut student, hand_in| {
            student.take_in(hand_in);
            student
        })
    };
    rows.into_iter().filter_map(as_one).collect()
}
