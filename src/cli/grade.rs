//! `parbot grade`

use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::output::{self, Answer, Failure, Out};
use super::{input, several};
use crate::level::files::OnDisk;
use crate::level::grading::{Grade, Grades, Paper, find_papers, find_papers_in};
use crate::level::source::{Source, file_bytes, take_bytes, unreadable};
use crate::level::{Fault, ReadError};
use crate::search::job::Job;
use crate::text::{self, Language, Phrase, Severity, printable, say};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  parbot grade lesson/ hand-ins/
  parbot grade lesson.ron chat-log.txt --csv > marks.csv

The exit status is 1 if a hand-in could not be counted.")]
pub struct Arguments {
    /// The pack that was set: a folder, a file or a code
    pack: PathBuf,
    /// Files or folders with hand-ins anywhere in their text, codes, or - for standard input
    #[arg(required = true, value_name = "FILE_OR_FOLDER")]
    hand_ins: Vec<PathBuf>,
    /// Print the table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print one JSON object for each student on each level
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line<'a> {
    student: &'a str,
    level: &'a str,
    count: Option<u32>,
    par: Option<u32>,
    stars: u8,
    assisted: bool,
}

pub fn run(arguments: &Arguments, out: &mut Out) -> Result<Answer, Failure> {
    let levels = several::pack(std::slice::from_ref(&arguments.pack))?.levels().cloned().collect();
    let papers: Vec<Result<Paper, ReadError>> =
        arguments.hand_ins.iter().flat_map(|argument| papers(argument)).collect();
    let grades =
        output::with_progress(Job::new(|meter| async move { Grades::run(levels, papers, &meter).await }));
    if arguments.json {
        lines(&grades, out)?;
    } else if arguments.csv {
        out.bytes(&text::spreadsheet(&grades, Language::English).map_err(Failure::Output)?)?;
    } else if !grades.students.is_empty() {
        out.table(&students(&grades))?;
        out.line(format_args!("{}\n", say!("cli-grade-help")))?;
        out.table(&levels_and_slips(&grades))?;
    }
    out.flush()?;
    for trouble in &grades.troubles {
        output::report(trouble, Severity::Error);
    }
    if !arguments.json && !arguments.csv {
        output::remark(say!(
            "cli-grade-summary",
            students = grades.students.len(),
            troubles = grades.troubles.len()
        ));
    }
    let is_misnamed = grades.troubles.iter().any(|trouble| *trouble.fault() == Fault::Missing);
    let found_none = grades.students.is_empty()
        && grades.troubles.iter().all(|trouble| *trouble.fault() == Fault::NoHandIn);
    if is_misnamed || found_none { Err(Failure::Reported) } else { Ok(grades.troubles.is_empty().into()) }
}

fn papers(argument: &Path) -> Vec<Result<Paper, ReadError>> {
    if input::is_path(argument) && argument.is_dir() {
        find_papers_in(&OnDisk, argument)
    } else {
        find_papers(text_of(argument))
    }
}

fn text_of(argument: &Path) -> Result<Source, ReadError> {
    let (origin, bytes) = if argument == Path::new("-") {
        ("<stdin>".to_owned(), take_bytes(io::stdin().lock(), 0))
    } else if input::is_path(argument) {
        (argument.display().to_string(), std::fs::File::open(argument).and_then(file_bytes))
    } else {
        return Ok(Source::new("<code>", argument.to_string_lossy()));
    };
    let bytes = bytes.map_err(|error| unreadable(&origin, &error))?;
    Source::decode_loosely(origin, &bytes)
}

fn lines(grades: &Grades, out: &mut Out) -> Result<(), Failure> {
    for student in &grades.students {
        for (column, grade) in grades.columns.iter().zip(&student.grades) {
            let grade = grade.as_ref();
            out.json(&Line {
                student: &student.name,
                level: &column.level.name,
                count: grade.map(|grade| grade.count),
                par: column.par,
                stars: grade.map_or(0, |grade| grade.stars.count()),
                assisted: grade.is_some_and(|grade| grade.is_assisted),
            })?;
        }
    }
    Ok(())
}

fn figure(number: Option<u32>) -> String {
    number.map_or("-".to_owned(), |number| number.to_string())
}

/// The levels go by their numbers, so that a class fits in a terminal.
fn students(grades: &Grades) -> Vec<Vec<String>> {
    let count = grades.columns.len();
    let mut head = vec![say!("column-student").to_string()];
    head.extend((1..=count).map(|number| number.to_string()));
    head.extend([say!("column-won").to_string(), say!("column-stars").to_string()]);
    let mut par = vec![format!("({})", say!("column-par"))];
    par.extend(grades.columns.iter().map(|column| figure(column.par)));

    let cell = |grade: &Option<Grade>| match grade {
        Some(grade) => format!("{}{}", grade.count, if grade.is_assisted { "*" } else { "" }),
        None => figure(None),
    };
    let mut rows = vec![head, par];
    for student in &grades.students {
        let mut row = vec![printable(&student.name)];
        row.extend(student.grades.iter().map(cell));
        row.extend([format!("{}/{count}", student.won()), format!("{}/{}", student.stars(), 3 * count)]);
        rows.push(row);
    }
    rows
}

fn levels_and_slips(grades: &Grades) -> Vec<[String; 4]> {
    let [level, won, slip] =
        ["column-level", "cli-grade-winners", "column-slip"].map(|head| say!(head).to_string());
    let mut rows = vec![[String::new(), level, won, slip]];
    for (index, column) in grades.columns.iter().enumerate() {
        rows.push([
            (index + 1).to_string(),
            printable(&column.level.name),
            format!("{}/{}", grades.winners(index), grades.students.len()),
            column.commonest_slip.map_or(figure(None), |slip| Phrase::from(slip).to_string()),
        ]);
    }
    rows
}
