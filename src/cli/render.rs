//! `parbot render`: draws levels as pictures, animations or a printable worksheet.

use std::io;
use std::path::{Path, PathBuf};

use super::output::{self, Answer, Failure};
use super::several;
use crate::level;
use crate::level::pack::Pack;
use crate::level::{Level, slug};
use crate::picture::print::Worksheet;
use crate::picture::{self, Movement};
use crate::rules::Run;
use crate::rules::{Cell, Command, car};
use crate::search::job::Job;
use crate::store::disk::write_atomically;
use crate::text::{Language, Severity, say};

/// The longest side of a PNG, in pixels. It allows one pixel for each cell of the largest board, plus a
/// frame.
const LONGEST_PNG: u32 = 2064;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  parbot render level.ron -o board.png
  parbot render level.ron -o solution.gif
  parbot render lesson/ -o sheet.pdf
  parbot render lesson/ -o key.pdf --answers

A PDF holds all the levels. Otherwise each level of a pack gets a file: board-1-its-name.png, and so on.")]
pub struct Arguments {
    /// Files, folders, share codes, or - for standard input
    #[arg(required = true, value_name = "LEVEL or PACK")]
    levels: Vec<PathBuf>,
    /// Where to write it: FILE.png, FILE.gif, FILE.svg or FILE.pdf
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Add the routes and their commands
    #[arg(long)]
    answers: bool,
    /// The language of a PDF or an SVG. The system's by default
    #[arg(long)]
    language: Option<Language>,
}

/// The formats that take one file for each level.
#[derive(Clone, Copy)]
enum Picture {
    Png,
    Gif,
    Svg,
}

pub fn run(arguments: &Arguments) -> Result<Answer, Failure> {
    let file = &arguments.output;
    let extension = file.extension().unwrap_or_default().to_string_lossy();
    let picture = match extension.to_ascii_lowercase().as_str() {
        "png" => Picture::Png,
        "gif" => Picture::Gif,
        "svg" => Picture::Svg,
        "pdf" => return worksheet(&several::pack(&arguments.levels)?, arguments),
        _ => return Err(say!("cli-picture-kind", file = file.display().to_string()).into()),
    };
    let mut pack = several::pack(&arguments.levels)?;
    let is_a_pack = several::are_several(&arguments.levels) || pack.cover.is_some();
    if !is_a_pack && pack.slots.len() > 1 {
        output::tell(Severity::Warning, &say!("cli-first-case-only", count = pack.slots.len()));
        pack.slots.truncate(1);
    }
    let digits = pack.slots.len().to_string().len();
    let mut has_routes = true;
    for ((level, _), number) in pack.levels().zip(1..) {
        let mut file = file.clone();
        if is_a_pack {
            let stem = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let name = format!("{stem}-{number:0digits$}-{:.40}", slug(&level.name));
            file.set_file_name(format!("{}.{extension}", name.trim_end_matches('-')));
        }
        let bytes = match picture {
            Picture::Svg => Some(Ok(sheet(&pack, arguments).drawing(level)?.into_bytes())),
            Picture::Png if !arguments.answers => Some(png(picture::still(&level.setup, LONGEST_PNG))),
            Picture::Png => answer(level, |movements, told| {
                png(picture::whole_run(&level.setup, told.cones, movements, told.commands, LONGEST_PNG))
            }),
            Picture::Gif => answer(level, |movements, told| {
                let mut gif = Vec::new();
                picture::write_gif(&level.setup, told.cones, movements, told.moves, &mut gif).map(|()| gif)
            }),
        };
        match bytes {
            Some(bytes) => write(&file, bytes)?,
            None => {
                let warning = level.game().warning(&level.setup, None);
                let why = warning.map_or(say!("cli-no-route"), |(fault, _)| (&fault).into());
                output::remark(say!("two-parts", first = &level.name, second = why));
                has_routes = false;
            }
        }
    }
    Ok(has_routes.into())
}

/// What a picture needs to know about an answer, apart from its movements.
struct Told<'a> {
    /// How many movements there are.
    moves: usize,
    commands: &'a [Command],
    cones: &'a [Cell],
}

/// Finds an answer to `level`, and calls `draw` with the movements of the robot or the car. Returns `None` if
/// the search finds no answer.
fn answer<T>(
    level: &Level,
    draw: impl FnOnce(&mut dyn Iterator<Item = Movement>, Told<'_>) -> T,
) -> Option<T> {
    let searched = level.clone();
    let key = output::with_progress(Job::new(|meter| async move {
        searched.game().answer_key(&searched.setup, &meter).await
    }))?;
    let cones = match key {
        level::Answer::Run(commands) => {
            let (run, _) = Run::replay(level.setup.puzzle()?, &commands);
            let mut movements = run.steps().map(|step| Movement::of(step, level.setup.board()));
            return Some(draw(
                &mut movements,
                Told { moves: commands.len(), commands: &commands, cones: &[] },
            ));
        }
        level::Answer::Start(_) => Vec::new(),
        level::Answer::Cones(cones) => cones,
    };
    let coned = level.setup.sandbox()?.with_cones(&cones)?;
    let path = || car::path(coned.board(), coned.start());
    let mut movements = path().zip(path().skip(1)).map(|(from, to)| Movement::straight(from, to));
    Some(draw(&mut movements, Told { moves: path().count() - 1, commands: &[], cones: &cones }))
}

fn png(picture: Option<picture::Pixmap>) -> io::Result<Vec<u8>> {
    picture.ok_or(io::ErrorKind::OutOfMemory)?.encode_png().map_err(io::Error::other)
}

fn sheet(pack: &Pack, arguments: &Arguments) -> Worksheet {
    let language = arguments.language.unwrap_or_else(Language::of_the_system);
    Worksheet { language, shows_par: pack.terms().show_par, has_answers: arguments.answers }
}

/// Writes all the levels of `pack` to one PDF.
fn worksheet(pack: &Pack, arguments: &Arguments) -> Result<Answer, Failure> {
    let levels: Vec<&Level> = pack.levels().map(|(level, _)| level).collect();
    let mut cover = pack.outer_cover();
    if !pack.is_several() {
        cover.title.clear();
    }
    let booklet = sheet(pack, arguments).booklet(&cover, &levels)?;
    let lacking: String = booklet.lacking_letters().into_iter().take(20).collect();
    if !lacking.is_empty() {
        output::tell(Severity::Warning, &say!("cli-lacking-letters", letters = lacking));
    }
    write(&arguments.output, booklet.pdf())?;
    Ok(Answer::Yes)
}

fn write(file: &Path, bytes: io::Result<Vec<u8>>) -> Result<(), Failure> {
    let written = bytes.and_then(|bytes| write_atomically(file, &bytes));
    Ok(written.map_err(|error| {
        say!("cli-cannot-write", file = file.display().to_string(), cause = error.to_string())
    })?)
}
