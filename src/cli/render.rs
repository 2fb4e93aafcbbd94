//! `parbot render`: draws levels as pictures, animations or a printable worksheet.

use std::io;
use std::path::{Path, PathBuf};

use super::many_levels;
use super::output::{self, Failure, YesOrNo};
use crate::level::pack::Pack;
use crate::level::{Answer, Level, slug};
use crate::picture::print::Worksheet;
use crate::picture::{self, Movement};
use crate::rules::{Cell, Command, Run, car};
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
pub struct RenderArguments {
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
enum PictureFormat {
    Png,
    Gif,
    Svg,
}

pub fn run(arguments: &RenderArguments) -> Result<YesOrNo, Failure> {
    let file = &arguments.output;
    let extension = file.extension().unwrap_or_default().to_string_lossy();
    let picture = match extension.to_ascii_lowercase().as_str() {
        "png" => PictureFormat::Png,
        "gif" => PictureFormat::Gif,
        "svg" => PictureFormat::Svg,
        "pdf" => return write_pdf(&many_levels::pack(&arguments.levels)?, arguments),
        _ => return Err(say!("cli-picture-kind", file = file.display().to_string()).into()),
    };
    let mut pack = many_levels::pack(&arguments.levels)?;
    let is_a_pack = many_levels::are_many_files(&arguments.levels) || pack.cover.is_some();
    if !is_a_pack && pack.slots.len() > 1 {
        output::print_message(Severity::Warning, &say!("cli-first-case-only", count = pack.slots.len()));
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
            PictureFormat::Svg => Some(Ok(worksheet(&pack, arguments).drawing(level)?.into_bytes())),
            PictureFormat::Png if !arguments.answers => Some(png(picture::still(&level.setup, LONGEST_PNG))),
            PictureFormat::Png => draw_answer(level, |movements, details| {
                png(picture::whole_run(&level.setup, details.cones, movements, details.commands, LONGEST_PNG))
            }),
            PictureFormat::Gif => draw_answer(level, |movements, details| {
                let mut gif = Vec::new();
                picture::write_gif(&level.setup, details.cones, movements, details.moves, &mut gif)
                    .map(|()| gif)
            }),
        };
        match bytes {
            Some(bytes) => write(&file, bytes)?,
            None => {
                let warning = level.game().warning(&level.setup, None);
                let why = warning.map_or(say!("cli-no-route"), |(fault, _)| (&fault).into());
                output::print_to_stderr(say!("two-parts", first = &level.name, second = why));
                has_routes = false;
            }
        }
    }
    Ok(has_routes.into())
}

/// What a picture needs to know about an answer, apart from its movements.
struct AnswerDetails<'a> {
    /// How many movements there are.
    moves: usize,
    commands: &'a [Command],
    cones: &'a [Cell],
}

/// Finds an answer to `level`, and calls `draw` with the movements of the robot or the car. Returns `None` if
/// the search finds no answer.
fn draw_answer<T>(
    level: &Level,
    draw: impl FnOnce(&mut dyn Iterator<Item = Vec<Movement>>, AnswerDetails<'_>) -> T,
) -> Option<T> {
    let key = output::with_progress(async |meter| level.game().answer_key(&level.setup, meter).await)?;
    let cones = match key {
        Answer::Run(commands) => {
            let (run, _) = Run::replay(level.setup.puzzle()?, &commands);
            let mut movements = run.steps().map(|step| Movement::of_each_robot(step, run.puzzle()));
            return Some(draw(
                &mut movements,
                AnswerDetails { moves: commands.len(), commands: &commands, cones: &[] },
            ));
        }
        Answer::Start(_) => Vec::new(),
        Answer::Cones(cones) => cones,
    };
    let with_cones = level.setup.sandbox()?.with_cones(&cones)?;
    let path = || car::path(with_cones.board(), with_cones.start());
    let mut movements = path().zip(path().skip(1)).map(|(from, to)| vec![Movement::straight(from, to)]);
    Some(draw(&mut movements, AnswerDetails { moves: path().count() - 1, commands: &[], cones: &cones }))
}

fn png(picture: Option<picture::Pixmap>) -> io::Result<Vec<u8>> {
    picture.ok_or(io::ErrorKind::OutOfMemory)?.encode_png().map_err(io::Error::other)
}

fn worksheet(pack: &Pack, arguments: &RenderArguments) -> Worksheet {
    let language = arguments.language.unwrap_or_else(Language::of_the_system);
    Worksheet { language, shows_par: pack.terms().show_par, has_answers: arguments.answers }
}

/// Writes all the levels of `pack` to one PDF.
fn write_pdf(pack: &Pack, arguments: &RenderArguments) -> Result<YesOrNo, Failure> {
    let levels: Vec<&Level> = pack.levels().map(|(level, _)| level).collect();
    let mut cover = pack.outer_cover();
    if !pack.is_several() {
        cover.title.clear();
    }
    let booklet = worksheet(pack, arguments).booklet(&cover, &levels)?;
    let lacking: String = booklet.lacking_letters().into_iter().take(20).collect();
    if !lacking.is_empty() {
        output::print_message(Severity::Warning, &say!("cli-lacking-letters", letters = lacking));
    }
    write(&arguments.output, booklet.pdf())?;
    Ok(YesOrNo::Yes)
}

fn write(file: &Path, bytes: io::Result<Vec<u8>>) -> Result<(), Failure> {
    let written = bytes.and_then(|bytes| write_atomically(file, &bytes));
    Ok(written.map_err(|error| {
        say!("cli-cannot-write", file = file.display().to_string(), cause = error.to_string())
    })?)
}
