//! The message for each [`Fault`]. A message gives the cause, and its `help` attribute says how to fix it.

use std::fmt;

use super::{Phrase, machines, printable, say};
use crate::level::commands::MAX_COMMANDS;
use crate::level::source::MAX_BYTES;
use crate::level::{
    CodeFault, Fault, Kind, MAX_CASES, MAX_HINT, MAX_LEVELS, MAX_NAME, MAX_NOTE, ReadError, TextField, code,
    containers, files, grading, ron,
};
use crate::rules::{Excess, MAX_PARCELS, MAX_SIDE, Refusal};
use crate::search::cones;

impl From<&Fault> for Phrase {
    fn from(fault: &Fault) -> Self {
        match fault.clone() {
            Fault::Missing => say!("fault-missing"),
            Fault::IsAFolder => say!("fault-is-a-folder"),
            Fault::NotARegularFile => say!("fault-not-a-regular-file"),
            Fault::Unreadable(cause) => say!("fault-unreadable", cause = cause),
            Fault::TooLarge => say!("fault-too-large", limit = MAX_BYTES >> 20),
            Fault::NotText => say!("fault-not-text"),
            Fault::Empty => say!("fault-empty"),
            Fault::NoLevel => say!("fault-no-level"),
            Fault::StoredFile => say!("fault-stored-file"),
            Fault::Skipped { lines: 1 } => say!("fault-skipped"),
            Fault::Skipped { lines } => say!("fault-skipped-lines", count = lines),
            Fault::TooManyCases => say!("fault-too-many-cases", limit = MAX_CASES),
            Fault::LinkLoop => say!("fault-link-loop"),
            Fault::TooManyFiles => say!("fault-too-many-files", limit = files::MAX_FILES),
            Fault::NoLevelFiles => say!("fault-no-level-files"),
            Fault::NoSuchBuiltIn { nearest } => say!("fault-no-such-built-in", nearest = nearest.to_string()),
            Fault::NotADate => say!("fault-not-a-date"),
            Fault::WrongKind { wanted: Kind::Puzzle } => say!("fault-not-a-puzzle"),
            Fault::WrongKind { wanted: Kind::Sandbox } => say!("fault-not-a-sandbox"),
            Fault::DamagedArchive(cause) => say!("fault-damaged-archive", cause = cause),
            Fault::UnpacksTooLarge => say!("fault-unpacks-too-large", limit = MAX_BYTES >> 20),
            Fault::NestedTooDeep => say!("fault-nested-too-deep", limit = containers::MAX_DEPTH),
            Fault::NotParbotsFile => say!("fault-not-parbots-file"),
            Fault::Hidden => say!("fault-hidden"),
            Fault::NoRoomInExport => say!("fault-no-room-in-export", limit = MAX_BYTES >> 20),
            Fault::NotAnExport => say!("fault-not-an-export"),
            Fault::DamagedExport(cause) => say!("fault-damaged-export", cause = cause),
            Fault::NewerExport => say!("fault-newer-export"),
            Fault::EmptyPack => say!("fault-empty-pack"),
            Fault::TooManyLevels => say!("fault-too-many-levels", limit = MAX_LEVELS),
            Fault::OrderBesideLevels => say!("fault-order-beside-levels"),
            Fault::NotInFolder(name) => say!("fault-not-in-folder", name = name),
            Fault::NotACover => say!("fault-not-a-cover"),
            Fault::SharesItsFile => say!("fault-shares-its-file"),
            Fault::SameBoard { first } => say!("fault-same-board", first = first),
            Fault::ParZero => say!("fault-par-zero"),
            Fault::NeedsNoCones => say!("fault-needs-no-cones"),
            Fault::NeedsManyCones => say!("fault-needs-many-cones", limit = cones::MOST_CONES),
            Fault::TooMuchRoadForCones(road) => {
                say!("fault-too-much-road", count = road, limit = cones::MAX_ROAD)
            }
            Fault::NoHandIn => say!("fault-no-hand-in"),
            Fault::TooManyHandIns => say!("fault-too-many-hand-ins", limit = grading::MAX_HAND_INS),
            Fault::DamagedHandIn { student } => say!("fault-damaged-hand-in", student = student),
            Fault::OtherBoards { student, title } => {
                say!("fault-other-boards", student = student, title = title)
            }
            Fault::SomeOtherBoards { student, count } => {
                say!("fault-some-other-boards", student = student, count = count)
            }
            Fault::OtherChallenge { student, level } => {
                say!("fault-other-challenge", student = student, level = level)
            }
            Fault::FalseAnswer { student, level } => {
                say!("fault-false-answer", student = student, level = level)
            }
            Fault::Expected(sign) => say!("fault-expected", sign = sign.to_owned()),
            Fault::Unclosed(sign) => say!("fault-unclosed", sign = sign.to_string()),
            Fault::Syntax(cause) => say!("fault-syntax", cause = cause),
            Fault::HashComment => say!("fault-hash-comment"),
            Fault::QuoteInText => say!("fault-quote-in-text"),
            Fault::BadEscape => say!("fault-bad-escape"),
            Fault::BadPlacing => say!("fault-bad-placing"),
            Fault::TrailingText => say!("fault-trailing-text"),
            Fault::TooDeep => say!("fault-too-deep", limit = ron::MAX_DEPTH),
            Fault::UnknownName { found, allowed } => {
                let list = allowed.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ");
                match nearest(&found, allowed) {
                    Some(near) => {
                        say!("fault-misspelt", found = found, nearest = near.to_owned(), allowed = list)
                    }
                    None => say!("fault-unknown-name", found = found, allowed = list),
                }
            }
            Fault::MissingField(field) => say!("fault-missing-field", field = field.to_owned()),
            Fault::DuplicateField(field) => say!("fault-duplicate-field", field = field.to_owned()),
            Fault::NotAString => say!("fault-not-a-string"),
            Fault::NotTrueOrFalse => say!("fault-not-true-or-false"),
            Fault::NotANumber(found) => say!("fault-not-a-number", found = found),
            Fault::NewerVersion(found) => say!("fault-newer-version", found = found, newest = ron::VERSION),
            Fault::BadVersion => say!("fault-bad-version"),
            Fault::TooLong(TextField::Name) => say!("fault-name-too-long", limit = MAX_NAME),
            Fault::TooLong(TextField::Author) => say!("fault-author-too-long", limit = MAX_NAME),
            Fault::TooLong(TextField::Note) => say!("fault-note-too-long", limit = MAX_NOTE),
            Fault::TooLong(TextField::Hint) => say!("fault-hint-too-long", limit = MAX_HINT),
            Fault::EmptyMap => say!("fault-empty-map"),
            Fault::TooManyRows => say!("fault-too-many-rows", limit = MAX_SIDE),
            Fault::TooManyColumns => say!("fault-too-many-columns", limit = MAX_SIDE),
            Fault::UnknownTile(found) => say!("fault-unknown-tile", found = found.to_string()),
            Fault::RaggedRow { found, expected } => {
                say!("fault-ragged-row", found = found, expected = expected)
            }
            Fault::OffBoard { piece, rows, cols, first } => {
                say!(
                    "fault-off-board",
                    piece = piece,
                    first = first,
                    row = rows - 1 + first,
                    col = cols - 1 + first
                )
            }
            Fault::OnWall { piece, row, col, first } => {
                say!("fault-on-wall", piece = piece, row = row, col = col, first = first)
            }
            Fault::OnMachine { piece, machine, cell } => {
                say!("fault-on-machine", piece = piece, machine = machines::kind(machine), cell = cell)
            }
            Fault::MachineInSandbox { machine, cell } => {
                say!("fault-machine-in-sandbox", machine = machines::kind(machine), cell = cell)
            }
            Fault::Excess(Excess::Parcel(cell)) => {
                say!("fault-too-many-parcels", cell = cell, limit = MAX_PARCELS)
            }
            Fault::Excess(Excess::Cells { most }) => say!("fault-too-many-states", limit = most),
            Fault::Excess(Excess::TwinCells { most }) => say!("fault-too-large-for-twins", limit = most),
            Fault::SharedCell(piece) => say!("fault-shared-cell", piece = piece),
            Fault::NoCommands => say!("fault-no-commands"),
            Fault::GatesWithoutSwitch(cell) => say!("fault-gates-without-switch", cell = cell),
            Fault::SwitchWithoutGates(cell) => say!("fault-switch-without-gates", cell = cell),
            Fault::StartFacesAny => say!("fault-start-faces-any"),
            Fault::BadSize => say!("fault-bad-size", limit = MAX_SIDE),
            Fault::BadCell(found) => say!("fault-bad-cell", found = found),
            Fault::MissingRows { found, expected } => {
                say!("fault-missing-rows", found = found, expected = expected)
            }
            Fault::ExtraRow { expected } => say!("fault-extra-row", expected = expected),
            Fault::BadPose(piece) => say!("fault-bad-pose", piece = piece),
            Fault::BadFacing(Kind::Puzzle) => say!("fault-bad-robot-facing"),
            Fault::BadFacing(Kind::Sandbox) => say!("fault-bad-car-facing"),
            Fault::MixedKinds => say!("fault-mixed-kinds"),
            Fault::Code(CodeFault::Damaged) => say!("fault-code-damaged"),
            Fault::Code(CodeFault::Newer) => say!("fault-code-newer"),
            Fault::Code(CodeFault::BoardTooLarge) => say!("fault-code-board-too-large", limit = MAX_SIDE),
            Fault::Code(CodeFault::RunTooLong) => say!("fault-code-run-too-long", limit = MAX_COMMANDS),
            Fault::Code(CodeFault::TooLong) => say!("fault-code-too-long", limit = code::MAX_CODE),
            Fault::Code(CodeFault::IsAPack) => say!("fault-code-is-a-pack"),
            Fault::Code(CodeFault::IsAHandIn) => say!("fault-code-is-a-hand-in"),
            Fault::Code(CodeFault::IsAnExport) => say!("fault-code-is-an-export"),
            Fault::Code(CodeFault::IsALevelsLink) => say!("fault-code-is-a-levels-link"),
            Fault::Code(CodeFault::IsAPacksLink) => say!("fault-code-is-a-packs-link"),
            Fault::HalfACone => say!("fault-half-a-cone"),
            Fault::NoPlaceForACone => say!("fault-no-place-for-a-cone"),
            Fault::TooManyCommands => say!("fault-too-many-commands", limit = MAX_COMMANDS),
            Fault::BadCommand { word, position } => {
                say!("fault-bad-command", word = word, position = position)
            }
            Fault::RefusedCommand { command, position, from, refusal } => match refusal {
                Refusal::Collision(cell) => {
                    say!("fault-collision", position = position, command = command, cell = cell)
                }
                Refusal::TooHot(cell) => {
                    say!("fault-hot-command", command = command, position = position, cell = cell)
                }
                Refusal::Missing => say!("fault-missing-command", command = command, position = position),
                Refusal::Blocked(_) | Refusal::Finished => {
                    say!("fault-blocked-command", command = command, position = position, from = from)
                }
            },
            Fault::ShutGate { command, position, gate } => {
                say!("fault-shut-gate", command = command, position = position, cell = gate)
            }
            Fault::AfterGoal { position } => say!("fault-after-goal", position = position),
        }
    }
}

/// The allowed name that `found` is most likely a misspelling of, or `None` if none is similar enough.
fn nearest(found: &str, allowed: &[&'static str]) -> Option<&'static str> {
    let likeness = |name: &str| strsim::jaro_winkler(&found.to_lowercase(), &name.to_lowercase());
    let best = allowed.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
    (likeness(best) > 0.7).then_some(best)
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = self.position().map(|(line, column)| format!(":{line}:{column}")).unwrap_or_default();
        write!(f, "{}{position}: {}", printable(self.origin()), Phrase::from(self.fault()))
    }
}

impl std::error::Error for ReadError {}
