//! `parbot grade`: grades a class's hand-ins against a pack, and prints or saves the table of results.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::output::{self, Failure, Out, YesOrNo};
use super::{input, many_levels};
use crate::level::Fault;
use crate::level::files::OnDisk;
use crate::level::grading::{Grade, Grades, GradingError, Joined, Paper, find_papers, find_papers_in};
use crate::level::source::read_file_or_pipe;
use crate::store::disk::write_atomically;
use crate::text::{self, Language, Phrase, Severity, printable, say};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  parbot grade lesson/ hand-ins/
  parbot grade lesson.ron chat-log.txt --csv > marks.csv
  parbot grade lesson.ron download.zip inbox.mbox -o marks.xlsx

The exit status is 1 if a hand-in could not be counted.")]
pub struct GradeArguments {
    /// The pack that was set: a folder, a file or a code
    pack: PathBuf,
    /// Files or folders with hand-ins anywhere in their text, saved mail, zip files, spreadsheets, codes, or - for standard input
    #[arg(required = true, value_name = "FILE_OR_FOLDER")]
    hand_ins: Vec<PathBuf>,
    /// Print the table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print one JSON object for each student on each level
    #[arg(long)]
    json: bool,
    /// Also save the table to this file, which ends in .xlsx or .csv
    #[arg(short, long, value_name = "FILE", value_parser = parse_table_file)]
    output: Option<PathBuf>,
    /// Take all the hand-ins under one name for one student's, even if they come from different profiles
    #[arg(long)]
    join_names: bool,
}

fn ends_in(file: &Path, extension: &str) -> bool {
    file.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Parses the value of `--output`.
fn parse_table_file(name: &str) -> Result<PathBuf, String> {
    let file = PathBuf::from(name);
    if ends_in(&file, "xlsx") || ends_in(&file, "csv") {
        Ok(file)
    } else {
        Err(say!("cli-table-kind").to_string())
    }
}

/// What `--json` prints for one student on one level.
#[derive(Serialize)]
struct GradeJson<'a> {
    student: &'a str,
    level: &'a str,
    count: Option<u32>,
    par: Option<u32>,
    stars: Option<u8>,
    assisted: bool,
}

pub fn run(arguments: &GradeArguments, out: &mut Out) -> Result<YesOrNo, Failure> {
    let levels = many_levels::pack(std::slice::from_ref(&arguments.pack))?.levels().cloned().collect();
    if let Some(output) = &arguments.output
        && arguments.hand_ins.iter().any(|input| is_the_same_file(input, output))
    {
        return Err(say!("cli-output-is-an-input", file = output.display().to_string()).into());
    }
    let papers: Vec<Paper> =
        arguments.hand_ins.iter().flat_map(|argument| find_in_argument(argument)).collect();
    let joined = if arguments.join_names { Joined::All } else { Joined::default() };
    let grades = output::with_progress(async |meter| Grades::run(levels, &papers, &joined, meter).await);
    if arguments.json {
        print_json(&grades, out)?;
    } else if arguments.csv {
        out.bytes(&text::as_csv(&grades, Language::English).map_err(Failure::Output)?)?;
    } else if !grades.students.is_empty() {
        out.table(&table_of_students(&grades))?;
        out.line(format_args!("{}\n", say!("cli-grade-help")))?;
        out.table(&table_of_levels(&grades))?;
    }
    out.flush()?;
    print_summary(&grades);

    // The input is bad if a file does not exist, or if no code was found anywhere.
    let is_a_file_missing = grades.troubles.iter().any(|trouble| *trouble.error.fault() == Fault::Missing);
    let has_no_codes = grades.students.is_empty() && grades.count.without_a_code == grades.troubles.len();
    if is_a_file_missing || has_no_codes {
        return Err(Failure::Reported);
    }
    if let Some(file) = &arguments.output {
        let write = if ends_in(file, "xlsx") { text::as_xlsx } else { text::as_csv };
        write(&grades, Language::English).and_then(|bytes| write_atomically(file, &bytes)).map_err(
            |error| say!("cli-cannot-write", file = file.display().to_string(), cause = error.to_string()),
        )?;
    }
    Ok(grades.troubles.iter().all(GradingError::is_a_link).into())
}

fn is_the_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

/// Prints to standard error what could not be graded, and a summary.
fn print_summary(grades: &Grades) {
    for trouble in &grades.troubles {
        output::report(&trouble.error, if trouble.is_a_link() { Severity::Warning } else { Severity::Error });
    }
    for sentence in text::hand_in_summary(grades) {
        output::print_to_stderr(sentence);
    }
    if grades.namesakes() > 0 {
        output::print_to_stderr(say!("cli-join-names"));
    }
}

/// Finds the papers in one argument, which is `-`, a code, a folder or a file.
fn find_in_argument(argument: &Path) -> Vec<Paper> {
    let (origin, bytes) = if argument == Path::new("-") {
        (input::STDIN.to_owned(), input::stdin_bytes())
    } else if !input::is_path(argument) {
        ("<code>".to_owned(), Ok(argument.to_string_lossy().into_owned().into_bytes()))
    } else if argument.is_dir() {
        return find_papers_in(&OnDisk, argument);
    } else {
        (argument.display().to_string(), read_file_or_pipe(argument))
    };
    match bytes {
        Ok(bytes) => find_papers(origin, &bytes),
        Err(error) => vec![error.into()],
    }
}

fn print_json(grades: &Grades, out: &mut Out) -> Result<(), Failure> {
    for student in &grades.students {
        for (column, grade) in grades.columns.iter().zip(&student.grades) {
            let grade = grade.as_ref();
            let stars = grade.and_then(|grade| grade.stars).unwrap_or_default();
            let is_unproved = column.par.is_none() && !column.level.game().info().search_is_complete;
            out.json(&GradeJson {
                student: &student.name,
                level: &column.level.name,
                count: grade.map(|grade| grade.count),
                par: column.par,
                stars: (!is_unproved).then_some(stars.count()),
                assisted: grade.is_some_and(|grade| grade.is_assisted),
            })?;
        }
    }
    Ok(())
}

/// The number as text, or `-` if there is none.
fn number_or_dash(number: Option<u32>) -> String {
    number.map_or("-".to_owned(), |number| number.to_string())
}

/// The table of each student's result on each level. A column is headed by its level's number rather than its
/// name, so that the table fits in a terminal.
fn table_of_students(grades: &Grades) -> Vec<Vec<String>> {
    let count = grades.columns.len();
    let mut head = vec![say!("column-student").to_string()];
    head.extend((1..=count).map(|number| number.to_string()));
    head.extend([say!("column-won").to_string(), say!("column-stars").to_string()]);
    let mut par = vec![format!("({})", say!("column-par"))];
    par.extend(grades.columns.iter().map(|column| number_or_dash(column.par)));

    let cell = |grade: &Option<Grade>| match grade {
        Some(grade) => format!("{}{}", grade.count, if grade.is_assisted { "*" } else { "" }),
        None => number_or_dash(None),
    };
    let mut rows = vec![head, par];
    for student in &grades.students {
        let mut row = vec![printable(&student.name)];
        row.extend(student.grades.iter().map(cell));
        row.extend([
            format!("{}/{count}", student.won()),
            format!("{}/{}", student.stars(), grades.most_stars()),
        ]);
        rows.push(row);
    }
    rows
}

/// The table that gives each level's number and name, how many students won it, and their commonest mistake.
fn table_of_levels(grades: &Grades) -> Vec<[String; 4]> {
    let [level, won, slip] =
        ["column-level", "cli-grade-winners", "column-slip"].map(|head| say!(head).to_string());
    let mut rows = vec![[String::new(), level, won, slip]];
    for (index, column) in grades.columns.iter().enumerate() {
        rows.push([
            (index + 1).to_string(),
            printable(&column.level.name),
            format!("{}/{}", grades.winners(index), grades.students.len()),
            column.commonest_slip.map_or(number_or_dash(None), |slip| Phrase::from(slip).to_string()),
        ]);
    }
    rows
}
