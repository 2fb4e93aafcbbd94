//! A class's grades in words, and for a spreadsheet.

use std::io;

use super::{Language, Phrase, printable, say};
use crate::level::grading::{CommonSlip, Grades};

impl From<CommonSlip> for Phrase {
    fn from(CommonSlip { pose, command, better, students }: CommonSlip) -> Self {
        say!("common-slip", count = students, command = command, pose = pose, better = better)
    }
}

/// A user's text in a cell. A spreadsheet would run it as a formula if it began with one of these signs.
fn as_text(text: &str) -> String {
    let text = printable(text);
    let is_a_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_a_formula { format!("'{text}") } else { text }
}

/// A row for each student, as CSV. Without the byte-order mark, Excel would take it for the system's old encoding.
pub fn spreadsheet(grades: &Grades, language: Language) -> io::Result<Vec<u8>> {
    let mut table = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    let mut head = vec![language.say(&say!("student"))];
    for column in &grades.columns {
        let name = &column.level.name;
        let title = column.par.map_or(name.into(), |par| say!("level-with-par", name = name, par = par));
        head.push(as_text(&language.say(&title)));
    }
    head.extend(["levels-won", "stars-earned", "levels-assisted"].map(|total| language.say(&say!(total))));
    table.write_record(head)?;
    for student in &grades.students {
        let mut row = vec![as_text(&student.name)];
        row.extend(
            student
                .grades
                .iter()
                .map(|grade| grade.as_ref().map(|grade| grade.count.to_string()).unwrap_or_default()),
        );
        let assisted = student
            .grades
            .iter()
            .zip(1..)
            .filter(|(grade, _)| grade.as_ref().is_some_and(|grade| grade.is_assisted));
        let assisted: Vec<String> = assisted.map(|(_, number): (_, usize)| format!("#{number}")).collect();
        row.extend([student.won().to_string(), student.stars().to_string(), assisted.join(" ")]);
        table.write_record(row)?;
    }
    table.into_inner().map_err(|failure| failure.into_error())
}
