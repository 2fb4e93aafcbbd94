//! Finds the codes in the files that a class has sent. Each code becomes a [`Paper`]. So does each file that
//! has no code, so that the teacher can be told about it.

use std::collections::HashSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::level::code::{self, Content};
use crate::level::containers::{self, UnpackedItem};
use crate::level::files::{Files, is_user_file};
use crate::level::source::unreadable;
use crate::level::{CodeFault, Fault, HandIn, PositionFinder, ReadError, TextPosition};

/// The most codes that are taken from one file.
pub const MAX_HAND_INS: usize = 10_000;

/// A code that was found in the class's files, or a file in which none was found. The code is stored as text,
/// and is not decoded until it is graded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Paper {
    /// The name of the file, for messages.
    origin: String,
    /// Where in the file the code is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    place: Option<TextPosition>,
    /// The code's text, which is empty if the file has no code.
    code: String,
    /// Why the file could not be read. This is not stored, so after a restart the paper is reported only as a
    /// file with no hand-in.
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

    /// Decodes the code as a hand-in, or returns the reason why it is not one.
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

    /// The error, if the paper's file could not be read.
    pub fn read_error(&self) -> Option<ReadError> {
        Some(self.error(self.unread.clone()?))
    }

    /// The file, the position and the code. If these are equal, two papers are the same one found twice.
    pub fn identity(&self) -> (&str, Option<(usize, usize)>, &str) {
        (&self.origin, self.place.as_ref().map(|place| (place.line, place.column)), &self.code)
    }

    pub(super) fn error(&self, fault: Fault) -> ReadError {
        // The stored position may have been edited by hand, so drop it if its range lies outside its excerpt.
        let place = self.place.clone().filter(|place| place.excerpt.get(place.mark.clone()).is_some());
        ReadError::new(&self.origin, fault, place)
    }
}

/// Finds the papers in one file, which may be plain text, saved mail, a zip file or an office document.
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

/// Adds a paper for each code in `item`, and fails if that makes too many. A mail often has the same text in
/// two parts, as plain text and as HTML, so a code is skipped if an earlier part had the same letters and
/// digits.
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

/// Finds the papers in a file, or in all the files under a folder.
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
