//! A class's grades as sentences, and as a CSV or Excel spreadsheet.

use std::io;

use super::{Language, Phrase, printable, say};
use crate::level::games::CommonSlip;
use crate::level::grading::{Grades, PaperCount};

impl From<CommonSlip> for Phrase {
    fn from(slip: CommonSlip) -> Self {
        match slip {
            CommonSlip::Command { pose, command, better, students } => {
                say!("common-slip", count = students, command = command, pose = pose, better = better)
            }
            CommonSlip::Cone { cell, is_missing: true, students } => {
                say!("common-slip-no-cone", count = students, cell = cell)
            }
            CommonSlip::Cone { cell, is_missing: false, students } => {
                say!("common-slip-cone", count = students, cell = cell)
            }
        }
    }
}

/// Sentences that account for everything that was handed in: how much was graded, and why the rest was not. A
/// teacher can check them against the class list.
pub fn hand_in_summary(grades: &Grades) -> Vec<Phrase> {
    let PaperCount { graded, graded_in_part, unusable, links, without_a_code } = grades.count;
    let mut sentences = vec![say!("count-graded", students = grades.students.len(), count = graded)];
    let others = [
        ("count-graded-in-part", graded_in_part),
        ("count-unusable", unusable),
        ("count-links", links),
        ("count-without-a-code", without_a_code),
        ("count-namesakes", grades.namesakes()),
    ];
    for (message, count) in others {
        if count > 0 {
            sentences.push(say!(message, count = count));
        }
    }
    sentences
}

enum TableCell {
    Text(String),
    Number(u32),
    Empty,
}

/// The spreadsheet's contents: a row of headings, and then a row for each student.
fn table(grades: &Grades, language: Language) -> Vec<Vec<TableCell>> {
    let text = |phrase: Phrase| TableCell::Text(language.say(&phrase));
    let mut head = vec![text(say!("student"))];
    for column in &grades.columns {
        let name = &column.level.name;
        head.push(text(column.par.map_or(name.into(), |par| say!("level-with-par", name = name, par = par))));
    }
    head.extend(["levels-won", "stars-earned", "levels-assisted"].map(|total| text(say!(total))));
    let mut rows = vec![head];
    for student in &grades.students {
        let mut row = vec![TableCell::Text(printable(&student.name))];
        let mut assisted = Vec::new();
        for (grade, number) in student.grades.iter().zip(1_usize..) {
            row.push(grade.as_ref().map_or(TableCell::Empty, |grade| TableCell::Number(grade.count)));
            if grade.as_ref().is_some_and(|grade| grade.is_assisted) {
                assisted.push(format!("#{number}"));
            }
        }
        row.extend([student.won(), student.stars()].map(|total| TableCell::Number(total as u32)));
        row.push(TableCell::Text(assisted.join(" ")));
        rows.push(row);
    }
    rows
}

/// The grades as CSV. It begins with a byte-order mark, without which Excel would not read it as UTF-8.
pub fn as_csv(grades: &Grades, language: Language) -> io::Result<Vec<u8>> {
    // A spreadsheet runs a CSV field as a formula if it begins with one of these signs. Students choose their
    // own names, so such a field is marked as text with an apostrophe.
    let is_a_formula =
        |text: &str| text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let field = |cell: TableCell| match cell {
        TableCell::Text(text) if is_a_formula(&text) => format!("'{text}"),
        TableCell::Text(text) => text,
        TableCell::Number(number) => number.to_string(),
        TableCell::Empty => String::new(),
    };
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    for row in table(grades, language) {
        writer.write_record(row.into_iter().map(field))?;
    }
    writer.into_inner().map_err(|failure| failure.into_error())
}

/// The grades as an Excel workbook. Unlike CSV, its cells have types, so a name is never taken for a number
/// or a formula, and the file opens the same way in every locale.
#[cfg(not(target_family = "wasm"))]
pub fn as_xlsx(grades: &Grades, language: Language) -> io::Result<Vec<u8>> {
    use rust_xlsxwriter::{Format, Workbook, XlsxError};
    let write = || -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        sheet.set_row_format(0, &Format::new().set_bold())?.set_freeze_panes(1, 1)?;
        for (cells, row) in table(grades, language).into_iter().zip(0..) {
            for (cell, col) in cells.into_iter().zip(0..=u16::MAX) {
                match cell {
                    TableCell::Text(text) => sheet.write_string(row, col, text)?,
                    TableCell::Number(number) => sheet.write_number(row, col, number)?,
                    TableCell::Empty => continue,
                };
            }
        }
        sheet.autofit();
        workbook.save_to_buffer()
    };
    write().map_err(io::Error::other)
}
