//! Runs the real binary on hand-ins and codes in the forms in which they reach a teacher.

#![allow(clippy::unwrap_used, reason = "a test's helper fails as the test does")]

mod common;

use std::fs;
use std::io::Read;

use common::{answer, assert_holds, parbot, run};
use serde_json::{Value, json};

const TESTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests");

fn case(name: &str) -> String {
    format!("{TESTS}/hand-ins/{name}")
}

/// Runs `parbot grade`, and returns the exit status, the students' names, and standard error.
fn grade(pack: &str, file: &str, flags: &[&str]) -> (i32, Vec<String>, String) {
    let (status, out, err) = run(&[&["grade", &case(pack), &case(file), "--json"], flags].concat(), "");
    let student =
        |line: &str| serde_json::from_str::<Value>(line).unwrap()["student"].as_str().unwrap().to_owned();
    let mut students: Vec<String> = out.lines().map(student).collect();
    students.dedup();
    (status, students, err)
}

#[test]
fn every_form_gives_its_students_and_names_what_it_cannot_count() {
    let cases: [(&str, i32, &[&str], &[&str]); 9] = [
        ("mail-qp.eml", 0, &["Student A"], &["1 student graded, from 1 hand-in."]),
        ("mail-base64.eml", 0, &["Student A"], &[]),
        ("mailbox-one-lost.mbox", 0, &["Student A", "Student B"], &[]),
        ("form.csv.zip", 0, &["Student A", "Student B"], &[]),
        ("form.xlsx", 0, &["Student A", "Student B"], &["from 2 hand-ins"]),
        ("same-name.csv", 0, &["Student A", "Student A (2)"], &["--join-names"]),
        ("pack-link-for-hand-in.csv", 0, &["Student A"], &[".csv:3:", "the pack's link"]),
        ("first-letter-lost.csv", 1, &["Student A"], &[".csv:3:", "damaged", "1 code is not counted"]),
        ("last-underscore.txt", 1, &[], &[".txt:1:", "damaged"]),
    ];
    for (file, wanted_status, wanted_students, words) in cases {
        let (status, students, err) = grade("lesson.ron", file, &[]);
        assert!(
            status == wanted_status && students == wanted_students,
            "{file}: {status} {students:?} {err}"
        );
        assert!(words.iter().all(|words| err.contains(words)), "{file}: {err}");
    }
    assert_eq!(grade("lesson.ron", "korean-space.txt", &[]).1.len(), 1);
    assert_eq!(grade("lesson.ron", "same-name.csv", &["--join-names"]).1, ["Student A"]);
    let (status, _, err) = grade("changed-challenge.ron", "changed-challenge.txt", &[]);
    assert!(status == 1 && err.contains("another challenge"), "{err}");
}

#[test]
fn a_par_that_is_not_proved_is_no_number_in_grades_or_in_a_score() {
    let (level, hand_in) = (case("seven-cones.ron"), case("seven-cones.txt"));
    let unproved = json!({"count": 7, "par": null, "stars": null});
    assert_holds(&run(&["grade", &level, &hand_in, "--json"], "").1, unproved.clone());
    assert_holds(&answer(&["score", &level, "-", "--json"], &fs::read_to_string(hand_in).unwrap()), unproved);
}

#[test]
fn cones_are_scored_as_they_are_typed() {
    let score = |cones: &[&str]| run(&[&["score", "builtin:side-street", "--json"], cones].concat(), "");
    for cones in [&["4,5"][..], &["4", "5"], &["[[4, 5]]"]] {
        assert_holds(
            &score(cones).1,
            json!({"reached": true, "count": 1, "par": 1, "stars": 3, "missed": 0}),
        );
    }
    assert_eq!([score(&[]).0, score(&["4"]).0, score(&["99,1"]).0, score(&["4,5", "4,5"]).0], [1, 2, 2, 2]);
}

#[test]
fn pasted_links_and_cases_give_their_answers() {
    let inputs = fs::read_dir(format!("{TESTS}/pasted")).unwrap().map(|file| file.unwrap().path());
    let mut count = 0;
    for input in inputs.filter(|file| file.extension().unwrap() == "in") {
        let command =
            if input.file_name().unwrap().to_str().unwrap().starts_with("car") { "clean" } else { "solve" };
        let (status, out, err) = run(&[command, input.to_str().unwrap()], "");
        assert_eq!(
            (status, out),
            (0, fs::read_to_string(input.with_extension("out")).unwrap()),
            "{input:?}: {err}"
        );
        count += 1;
    }
    assert_eq!(count, 10);
}

#[test]
fn one_profile_is_one_row_and_a_workbook_has_its_name_as_text() {
    let (one, other) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut log = Vec::new();
    for home in [&one, &other, &one] {
        log.extend(
            parbot(home.path())
                .args(["progress", &case("lesson.ron"), "--hand-in", "=1+1"])
                .output()
                .unwrap()
                .stdout,
        );
    }
    let workbook = one.path().join("marks.XLSX");
    let (status, _, err) = run(
        &["grade", &case("lesson.ron"), "-", "-o", workbook.to_str().unwrap()],
        str::from_utf8(&log).unwrap(),
    );
    assert!(status == 0 && err.contains("2 students graded, from 3 hand-ins."), "{err}");
    let mut zip = zip::ZipArchive::new(fs::File::open(workbook).unwrap()).unwrap();
    let mut strings = String::new();
    zip.by_name("xl/sharedStrings.xml").unwrap().read_to_string(&mut strings).unwrap();
    assert!(strings.contains("<t>=1+1</t>") && strings.contains("<t>=1+1 (2)</t>"), "{strings}");
}

#[test]
fn the_table_is_never_saved_over_the_hand_ins() {
    let folder = tempfile::tempdir().unwrap();
    let form = folder.path().join("form.xlsx").to_str().unwrap().to_owned();
    fs::copy(case("form.xlsx"), &form).unwrap();
    assert_eq!(run(&["grade", &case("lesson.ron"), &form, "-o", &form], "").0, 2);
    assert_eq!(fs::read(form).unwrap(), fs::read(case("form.xlsx")).unwrap());
}

#[cfg(target_os = "linux")]
#[test]
fn a_zip_file_that_unpacks_to_more_than_the_memory_is_refused() {
    use std::io::Write;
    let folder = tempfile::tempdir().unwrap();
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Deflated);
    zip.start_file("0", options).unwrap();
    zip.write_all(&vec![0; 20 << 20]).unwrap();
    let mut one = zip::ZipArchive::new(zip.finish().unwrap()).unwrap();
    let mut bomb = zip::ZipWriter::new(fs::File::create(folder.path().join("bomb.zip")).unwrap());
    for number in 0..200 {
        bomb.raw_copy_file_rename(one.by_index(0).unwrap(), number.to_string()).unwrap();
    }
    bomb.finish().unwrap();
    let capped = [
        "-c",
        r#"ulimit -d 262144 && exec "$@""#,
        "sh",
        env!("CARGO_BIN_EXE_parbot"),
        "grade",
        &case("lesson.ron"),
        "bomb.zip",
    ];
    let output = std::process::Command::new("sh").args(capped).current_dir(&folder).output().unwrap();
    let err = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(2) && err.contains("unpacks to more than the limit of 32 MiB"),
        "{err}"
    );
}
