//! `parbot test`: tests learners' programs with [`crate::tutor`]. Unlike the other commands, it speaks the
//! system's language.
//!
//! `report` is what is printed about a program, with its `drawing` and its `advice`. `json` is what `--json`
//! prints instead, and `errors` says why a program could not be tested.

mod advice;
mod arguments;
mod drawing;
mod errors;
mod json;
mod quote;
mod report;

use std::ffi::OsString;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub use arguments::TestArguments;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use json::ReportJson;

use super::output::{Failure, Out, YesOrNo};
use crate::store::disk::write_atomically;
use crate::text::{Language, printable, say};
use crate::tutor::{Program, ProgramTest, Report, Source, Stage, TestError};

/// The signal that is sent when the terminal closes, on the systems that have one.
#[cfg(unix)]
const HANG_UP: &[i32] = &[signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const HANG_UP: &[i32] = &[];

/// If `error` is a mistake in the arguments of `parbot test`, prints it in the user's language.
pub fn report_usage_error(error: &clap::Error) -> Option<Failure> {
    if std::env::args_os().nth(1)? != "test" {
        return None;
    }
    Some(errors::print(&arguments::explain(error)?, Language::of_the_system()))
}

pub fn run(arguments: &TestArguments, out: &mut Out) -> Result<YesOrNo, Failure> {
    let tester = Tester { arguments, language: Language::of_the_system(), is_interrupted: Arc::default() };
    // The learner's program runs in its own process group, which Ctrl+C does not reach. Catch the signals
    // here, so that the program is killed before Parbot exits.
    for &signal in signal_hook::consts::TERM_SIGNALS.iter().chain(HANG_UP) {
        signal_hook::flag::register(signal, tester.is_interrupted.clone()).map_err(Failure::Output)?;
    }
    match arguments.sources().as_deref() {
        None => tester.report_on_one(None, out),
        Some([source]) => tester.report_on_one(Some(source), out),
        Some(sources) => tester.report_on_several(sources, out),
    }
}

/// What the tests of all the programs in one command share.
struct Tester<'a> {
    arguments: &'a TestArguments,
    language: Language,
    is_interrupted: Arc<AtomicBool>,
}

impl Tester<'_> {
    /// Prints the whole report on a source file, or on the command if there is none.
    fn report_on_one(&self, source: Option<&Source>, out: &mut Out) -> Result<YesOrNo, Failure> {
        let Self { arguments, language, .. } = *self;
        let name = arguments.words.first().map(|word| word.to_string_lossy()).unwrap_or_default();
        let report = match self.test(source) {
            Ok(report) => report,
            Err(TestError::Interrupted) => return Err(Failure::Interrupted),
            Err(error) => return Err(errors::print_with_details(&error, &name, language)),
        };
        if arguments.json {
            out.json(&ReportJson::of(source.and(Some(&name)), &report))?;
        } else {
            out.line(report::in_full(&report, arguments, language))?;
        }
        out.flush()?;
        if let (Some(file), Some(example)) = (&arguments.save, report.example())
            && let Err(error) = write_atomically(file, example.case.input.as_bytes())
        {
            let (file, cause) = (file.display().to_string(), errors::cause(&error));
            return Err(errors::print(&say!("test-cannot-save", file = file, cause = cause), language));
        }
        Ok(report.verdict().is_none().into())
    }

    /// Prints a line on each file as soon as it has been tested. The exit status is the worst file's.
    fn report_on_several(&self, sources: &[Source], out: &mut Out) -> Result<YesOrNo, Failure> {
        let Self { arguments, language, .. } = *self;
        if arguments.save.is_some() {
            return Err(errors::print(&say!("test-usage-save-several"), language));
        }
        let mut all_pass = true;
        let mut all_start = true;
        for source in sources {
            let name = source.file.to_string_lossy();
            let tested = match self.test(Some(source)) {
                Ok(report) => Ok(report),
                Err(TestError::Interrupted) => return Err(Failure::Interrupted),
                Err(error) => Err(language.say(&errors::explain(&error, &name))),
            };
            match &tested {
                Ok(report) if arguments.json => out.json(&ReportJson::of(Some(&name), report))?,
                Err(error) if arguments.json => out.json(&ReportJson::of_error(&name, error))?,
                Ok(report) => {
                    out.line(format_args!(
                        "{}: {}",
                        printable(&name),
                        language.say(&report::in_brief(report))
                    ))?;
                }
                Err(error) => out.line(format_args!("{}: {error}", printable(&name)))?,
            }
            out.flush()?;
            all_start &= tested.is_ok();
            all_pass &= tested.is_ok_and(|report| report.verdict().is_none());
        }
        if all_start { Ok(all_pass.into()) } else { Err(Failure::Reported) }
    }

    /// Builds and tests a source file, or tests the command if there is none, with a progress bar.
    fn test(&self, source: Option<&Source>) -> Result<Report, TestError> {
        let bar = ProgressBar::new(1).with_finish(ProgressFinish::AndClear);
        bar.set_style(
            ProgressStyle::with_template("{bar:30} {msg}").unwrap_or_else(|_| ProgressStyle::default_bar()),
        );
        let Some(source) = source else { return self.test_command(&self.arguments.words, &bar) };
        bar.set_message(self.language.say(&say!("test-building", file = source.file.display().to_string())));
        let built = source.build();
        // Ctrl+C reaches the compiler too, whose failure is then no fault of the file's.
        if self.is_interrupted.load(Ordering::Relaxed) {
            return Err(TestError::Interrupted);
        }
        self.test_command(&built?.words, &bar)
    }

    fn test_command(&self, words: &[OsString], bar: &ProgressBar) -> Result<Report, TestError> {
        let Self { arguments, language, .. } = *self;
        let mut words = words.iter().cloned();
        let program = Program {
            command: words.next().unwrap_or_default(),
            arguments: words.collect(),
            input_file: arguments.input_file.clone(),
            is_interrupted: self.is_interrupted.clone(),
        };
        let show = |phrase| bar.set_message(language.say(&phrase));
        let report_stage = |stage: Stage| match stage {
            Stage::TryingTheSample => show(say!("test-trying-the-sample")),
            Stage::StartsSlowly => {
                if arguments.sources().is_none() {
                    bar.println(language.say(&say!("test-starts-slowly")));
                }
            }
            Stage::Trying { done, count } => {
                bar.set_length(count as u64);
                bar.set_position(done as u64);
                show(say!("test-trying", number = done + 1, count = count));
            }
            Stage::Diagnosing => show(say!("test-naming")),
            Stage::Shrinking { rows, cols } => show(say!("test-shrinking", rows = rows, cols = cols)),
        };
        let test = ProgramTest {
            program: &program,
            kind: arguments.kind(),
            seed: arguments.seed,
            limit: arguments.timeout,
            report_stage: &report_stage,
        };
        test.run()
    }
}
