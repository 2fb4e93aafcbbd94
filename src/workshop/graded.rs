//! Detects a change that takes students' answers out of a pack's table of grades.
//!
//! An answer in a hand-in belongs to one exact board. If a graded level is replaced by a different one, its
//! answers no longer match any level of the pack.

use super::change::{Change, PathContent};
use crate::level::pack::Home;
use crate::level::{Level, read_levels};
use crate::store::gradebooks::{Gradebook, Gradebooks};

/// The name of the first level that has students' answers, and whose board or challenge `change` replaces.
pub fn level_that_loses_answers(change: &Change, books: &Gradebooks) -> Option<String> {
    let levels_in = |content: &PathContent| read_levels("", content.bytes()?).ok();
    for (home, book) in &books.0 {
        let Home::Path(pack) = home else { continue };
        for edit in change.edits.iter().filter(|edit| edit.path.starts_with(pack)) {
            let (Some(before), Some(after)) = (levels_in(&edit.before), levels_in(&edit.after)) else {
                continue;
            };
            let kept: Vec<_> = after.iter().map(Level::key).collect();
            let mut replaced = before.into_iter().filter(|level| !kept.contains(&level.key()));
            if let Some(level) = replaced.find(|level| is_answered(level, book)) {
                return Some(level.name);
            }
        }
    }
    None
}

/// True if any hand-in in the gradebook has an answer to this level.
fn is_answered(level: &Level, book: &Gradebook) -> bool {
    let board = level.key().board_id();
    let mut entries =
        book.papers.iter().filter_map(|paper| paper.hand_in().ok()).flat_map(|hand_in| hand_in.entries);
    entries
        .any(|entry| entry.board == board && entry.answer.is_some_and(|answer| answer.game() == level.game()))
}

#[cfg(test)]
mod tests {
    use super::super::change::{ChangeKind, FileEdit};
    use super::*;
    use crate::level::{grading, ron};

    #[test]
    fn another_board_saved_over_a_graded_level_is_named_and_a_new_name_is_not() {
        let graded = read_levels("", include_bytes!("../../tests/stored/2/pack.ron")).unwrap().remove(0);
        let other = read_levels("", include_bytes!("../../tests/stored/2/level.ron")).unwrap().remove(0);
        let papers = grading::find_papers(String::new(), include_bytes!("../../tests/stored/2/hand-in.code"));
        let book = Gradebook { papers, ..Gradebook::default() };
        let books = Gradebooks([(Home::Path("class".into()), book)].into());
        let saving = |path: &str, before: &Level, after: &Level| {
            let [before, after] = [before, after].map(|level| PathContent::File(ron::write(level).into()));
            let edits = vec![FileEdit { path: path.into(), before, after }];
            level_that_loses_answers(&Change::new(ChangeKind::Restore, "", edits), &books)
        };
        assert_eq!(saving("class/a.ron", &graded, &other).as_deref(), Some("Factory floor"));
        assert_eq!(saving("class/a.ron", &graded, &Level { name: "New".into(), ..graded.clone() }), None);
        assert_eq!(saving("class/a.ron", &other, &graded), None);
        assert_eq!(saving("other/a.ron", &graded, &other), None);
    }
}
