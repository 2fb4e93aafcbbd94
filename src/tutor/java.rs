//! Builds a Java file, whatever the names of the file, its package and its classes.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::Path;
use std::process::Command;

use walkdir::WalkDir;

use super::encoding::decode;
use super::error::TestError;
use super::tools;

/// The options that make Java start quickest, which matters more here than how fast it then runs.
const QUICK_START: [&str; 3] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
/// The folder for the compiled classes, inside the build's own.
const CLASSES: &str = "classes";

/// Compiles `text`, the contents of `file`, in `folder`. Returns the command that runs it.
pub fn build(file: &Path, text: &[u8], folder: &Path) -> Result<Vec<OsString>, TestError> {
    let (javac, _) = tools::find(&["javac"], &["-version"])?;
    let (java, _) = tools::find(&["java"], &["-version"])?;
    let classes = folder.join(CLASSES);
    fs::create_dir(&classes)?;
    let compile_as = |name: &OsStr| {
        // The copy is always UTF-8 with no byte order mark, which `javac` would refuse.
        fs::write(folder.join(name), decode(text))?;
        let mut command = Command::new(javac);
        command.args(QUICK_START.map(|option| format!("-J{option}")));
        command.args(["-J-Duser.language=en", "-encoding", "UTF-8", "-nowarn", "-d", CLASSES]);
        tools::compile(command.arg(Path::new(".").join(name)).current_dir(folder))
    };
    let mut compiled = compile_as(file.with_extension("java").file_name().unwrap_or_default());
    if let Err(TestError::DoesNotBuild { errors }) = &compiled
        && let Some(name) = required_file_name(errors)
    {
        compiled = compile_as(name.as_ref());
    }
    compiled?;

    let class = main_class(&classes).ok_or(TestError::NoMainMethod)?;
    let mut words = vec![java.into()];
    words.extend(QUICK_START.map(OsString::from));
    words.extend(["-cp".into(), classes.into(), class.into()]);
    Ok(words)
}

/// The name that `javac` says the file must have. The judge wants `public class Main`, which learners keep in
/// files of any name.
fn required_file_name(errors: &str) -> Option<String> {
    let (_, rest) = errors.split_once("should be declared in a file named ")?;
    let class = rest.lines().next()?.trim().strip_suffix(".java")?;
    let is_a_name = class.chars().all(|letter| letter.is_alphanumeric() || "_$".contains(letter));
    is_a_name.then(|| format!("{class}.java"))
}

/// The full name of a compiled class that mentions a `main` method. `Main` is preferred, as the judge runs it.
fn main_class(classes: &Path) -> Option<String> {
    /// The name `main` as a class file stores it: a tag, its length, and its letters.
    const MAIN: &[u8] = b"\x01\x00\x04main";
    let mut names = Vec::new();
    for entry in WalkDir::new(classes).into_iter().flatten() {
        if fs::read(entry.path()).is_ok_and(|bytes| bytes.windows(MAIN.len()).any(|part| part == MAIN)) {
            let path = entry.path().strip_prefix(classes).ok()?.with_extension("");
            names.push(path.iter().map(OsStr::to_string_lossy).collect::<Vec<_>>().join("."));
        }
    }
    names.into_iter().min_by_key(|name| (name.rsplit('.').next() != Some("Main"), name.clone()))
}
