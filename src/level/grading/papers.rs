//! Finding hand-ins in what a class has sent. Every code, and every file that has none, becomes a paper.

use std::collections::HashSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::level::code::{self, Content};
use crate::level::containers::{self, UnpackedItem};
use crate::level::files::{Files, is_user_file};
use crate::level::source::unreadable;
use crate::level::{CodeFault, Fault, HandIn, PositionFinder, ReadError, TextPosition};

/// The most codes in one file.
pub const MAX_HAND_INS: usize = 10_000;

/// A code that was found among hand-ins, or a file in which none was. It is stored as it was found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Paper {
    origin: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    place: Option<TextPosition>,
    /// Empty for a file with none.
    code: String,
    /// Why its file could not be read. That is said at once, and afterwards it is a file with no hand-in.
    #[serde(skip)]
    unread: Option<Fault>,
}

impl From<ReadError> for Paper {
    fn from(error: ReadError) -> Self {
        let unread = Some(error.fault().clone());
        Self { origin: error.origin().to_owned(), place: error.place().cloned(), code: String::new(), unread }
    }
}

impl Paper {
    fn without_a_code(origin: String) -> Self {
        Self { origin, place: None, code: String::new(), unread: None }
    }

    pub fn has_a_code(&self) -> bool {
        !self.code.is_empty()
    }

    /// Its hand-in, or why it has none.
    pub fn hand_in(&self) -> Result<HandIn, Fault> {
        if !self.has_a_code() {
            return Err(self.unread.clone().unwrap_or(Fault::NoHandIn));
        }
        match code::read_any(&self.code).map_err(|error| error.fault)? {
            Content::HandIn(hand_in) => Ok(hand_in),
            Content::Level(_) => Err(Fault::Code(CodeFault::IsALevelsLink)),
            Content::Pack(..) => Err(Fault::Code(CodeFault::IsAPacksLink)),
            Content::Export(_) => Err(Fault::Code(CodeFault::IsAnExport)),
        }
    }

    /// Why its file could not be read, if that is so.
    pub fn read_error(&self) -> Option<ReadError> {
        Some(self.error(self.unread.clone()?))
    }

    /// Two papers with the same identity are the same thing, found twice.
    pub fn identity(&self) -> (&str, Option<(usize, usize)>, &str) {
        (&self.origin, self.place.as_ref().map(|place| (place.line, place.column)), &self.code)
    }

    pub(super) fn error(&self, fault: Fault) -> ReadError {
        // A stored place may have been edited by hand.
        let place = self.place.clone().filter(|place| place.excerpt.get(place.mark.clone()).is_some());
        ReadError::new(&self.origin, fault, place)
    }
}

/// The papers in a file: plain text, saved mail, a zip file or an office document.
pub fn find_papers(origin: String, bytes: &[u8]) -> Vec<Paper> {
    let mut papers = Vec::new();
    for item in containers::unpack(origin, bytes) {
        let (before, origin) = (papers.len(), item.origin.clone());
        if let Err(too_many) = add_papers(item, &mut papers) {
            papers.push(too_many.into());
            break;
        }
        if papers.len() == before {
            papers.push(Paper::without_a_code(origin));
        }
    }
    papers
}

fn add_papers(item: UnpackedItem, papers: &mut Vec<Paper>) -> Result<(), ReadError> {
    let letters = |paper: &Paper| paper.code.replace(|character: char| !character.is_alphanumeric(), "");
    let (mut in_earlier_parts, mut noted) = (HashSet::new(), papers.len());
    for source in item.texts {
        in_earlier_parts.extend(papers[noted..].iter().map(letters));
        noted = papers.len();
        let source = match source {
            Ok(source) => source,
            Err(error) => {
                papers.push(error.into());
                continue;
            }
        };
        let mut places = PositionFinder::new(&source.text);
        for code::FoundCode { span, .. } in code::find(&source.text) {
            let (code, place) = (source.text[span.clone()].to_owned(), Some(places.next(span)));
            if papers.len() >= MAX_HAND_INS {
                return Err(ReadError::new(&source.origin, Fault::TooManyHandIns, place));
            }
            let paper = Paper { origin: source.origin.clone(), place, code, unread: None };
            if in_earlier_parts.is_empty() || !in_earlier_parts.contains(&letters(&paper)) {
                papers.push(paper);
            }
        }
    }
    Ok(())
}

/// The papers in a file, or in all the files under a folder.
pub fn find_papers_in(files: &dyn Files, path: &Path) -> Vec<Paper> {
    let in_file = |file: &Path| {
        let origin = file.display().to_string();
        match files.bytes(file) {
            Ok(bytes) => find_papers(origin, &bytes),
            Err(error) => vec![unreadable(&origin, &error).into()],
        }
    };
    if !files.is_folder(path) {
        return in_file(path);
    }
    let mut papers = Vec::new();
    for listed in files.list(path, usize::MAX, is_user_file) {
        match listed {
            Ok(file) => papers.extend(in_file(&file)),
            Err(error) => papers.push(error.into()),
        }
    }
    if papers.is_empty() {
        papers.push(Paper::without_a_code(path.display().to_string()));
    }
    papers
}
