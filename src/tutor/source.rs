//! Builds a learner's source file into a command that runs it.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::error::TestError;
use super::{java, tools};

#[derive(Clone, Copy)]
enum Language {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
}

/// The name of a source file in a language that Parbot can build. The file need not exist.
pub struct Source {
    pub file: PathBuf,
    language: Language,
}

/// A source file that is ready to run.
pub struct Built {
    /// The command that runs it, and that command's arguments.
    pub words: Vec<OsString>,
    /// The folder that holds what was built, which is removed when this is dropped.
    _folder: TempDir,
}

impl Source {
    /// `None` if the file's extension is not that of a known language.
    pub fn new(file: &Path) -> Option<Self> {
        let language = match file.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "py" => Language::Python,
            "c" => Language::C,
            "cpp" | "cc" => Language::Cpp,
            "java" => Language::Java,
            "js" => Language::JavaScript,
            _ => return None,
        };
        Some(Self { file: file.to_owned(), language })
    }

    /// Builds the file in a temporary folder. A script's syntax errors are not found until it is first run.
    pub fn build(&self) -> Result<Built, TestError> {
        let text = fs::read(&self.file).map_err(TestError::Unreadable)?;
        let file = std::path::absolute(&self.file)?;
        let folder = tempfile::Builder::new().prefix("parbot-").tempdir()?;
        let words = match self.language {
            // `-B` keeps Python from writing a `__pycache__` folder beside the file.
            Language::Python => vec![python()?, "-B".into(), file.into()],
            Language::C => vec![compile_c(&file, folder.path())?],
            Language::Cpp => vec![compile_cpp(&file, folder.path())?],
            Language::Java => java::build(&file, &text, folder.path())?,
            Language::JavaScript => {
                vec![tools::find(&["node", "nodejs"], &["--version"])?.0.into(), file.into()]
            }
        };
        Ok(Built { words, _folder: folder })
    }
}

/// The path of Python 3 itself. The command on the `PATH` is often a version manager's script, which takes
/// several times longer to start than the learner's program takes to run.
fn python() -> Result<OsString, TestError> {
    // Python 2 has no `buffer`, so it fails this probe.
    const PRINT_PATH: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode('utf-8', 'replace'))";
    let (name, path) = tools::find(&["python3", "python", "py"], &["-c", PRINT_PATH])?;
    Ok(if Path::new(&path).is_file() { path.into() } else { name.into() })
}

fn compile_c(file: &Path, folder: &Path) -> Result<OsString, TestError> {
    let (compiler, _) = tools::find(&["gcc", "clang", "cc"], &["--version"])?;
    compile_native(compiler, "-std=gnu11", file, folder)
}

/// Compiles as C++17, and if that fails as C++20. Neither standard accepts every program of the other.
fn compile_cpp(file: &Path, folder: &Path) -> Result<OsString, TestError> {
    let (compiler, _) = tools::find(&["g++", "clang++", "c++"], &["--version"])?;
    compile_native(compiler, "-std=gnu++17", file, folder)
        .or_else(|error| compile_native(compiler, "-std=gnu++20", file, folder).map_err(|_| error))
}

/// Compiles with optimisation, as a judge does, and returns the path of the program. Warnings are turned off
/// so that they cannot hide an error in the report.
fn compile_native(compiler: &str, standard: &str, file: &Path, folder: &Path) -> Result<OsString, TestError> {
    let program = folder.join(format!("program{}", std::env::consts::EXE_SUFFIX));
    let mut command = Command::new(compiler);
    command.args([standard, "-O2", "-w", "-o"]).arg(&program).arg(file).arg("-lm").current_dir(folder);
    tools::compile(&mut command)?;
    Ok(program.into())
}
