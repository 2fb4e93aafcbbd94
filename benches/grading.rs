//! Measures whole runs of `parbot grade`, on classes of two sizes, from plain text and from a zip file.

mod common;

use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::Command;

use common::side_by_side;
use zip::write::SimpleFileOptions;

const LEVELS: usize = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    println!(
        "| students on {LEVELS} levels | one text, ms | a zip with a file each, ms |\n| --- | --- | --- |"
    );
    for students in [300, 3_000] {
        let (pack, hand_ins) =
            parbot::internal::a_class(LEVELS, students).ok_or("the class is past a limit")?;
        fs::write(folder.path().join("pack.txt"), pack)?;
        fs::write(folder.path().join("class.txt"), hand_ins.join("\n"))?;
        let mut zip = zip::ZipWriter::new(File::create(folder.path().join("class.zip"))?);
        for (number, hand_in) in hand_ins.iter().enumerate() {
            zip.start_file(format!("{number}.txt"), SimpleFileOptions::default())?;
            zip.write_all(hand_in.as_bytes())?;
        }
        zip.finish()?;
        let grade = |file: &str| assert_eq!(rows(folder.path(), file), Some(students + 1));
        let [text, zipped] = side_by_side([&|| grade("class.txt"), &|| grade("class.zip")]);
        println!("| {students} | {text:.0} | {zipped:.0} |");
    }
    Ok(())
}

/// Grades `file`, and returns how many lines the table has, including its heading.
fn rows(folder: &Path, file: &str) -> Option<usize> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parbot"));
    let output = command.current_dir(folder).args(["grade", "pack.txt", file, "--csv"]).output().ok()?;
    output.status.success().then(|| output.stdout.iter().filter(|&&byte| byte == b'\n').count())
}
