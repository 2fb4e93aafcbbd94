//! Measures how long `parbot test` takes on the Python programs in `tests/learners`. Set `PYTHON` to use
//! another interpreter.

use std::error::Error;
use std::process::Command;
use std::time::Instant;

fn main() -> Result<(), Box<dyn Error>> {
    let python = std::env::var("PYTHON").unwrap_or_else(|_| "python3".to_owned());
    let robot = [
        "right",
        "u_turn",
        "marks_cells",
        "jumps_walls",
        "stops_at_seen",
        "facing_numbers",
        "ignores_goal_facing",
        "short_gos",
        "go_costs_cells",
        "u_turn_costs_one",
        "rows_and_columns_swapped",
        "skips_a_turn",
    ];
    let car = [
        "right",
        "turns_right",
        "east_west_swapped",
        "looks_ahead_first",
        "start_not_cleaned",
        "flood_fill",
        "no_reverse_onto_clean",
        "recursion_limit",
    ];
    println!("| problem | program | seconds |\n| --- | --- | --- |");
    for (problem, flags, slips) in [("robot", &[][..], &robot[..]), ("car", &["--car"], &car[..])] {
        let program = format!("{}/tests/learners/{problem}.py", env!("CARGO_MANIFEST_DIR"));
        for &slip in slips {
            let mut seconds = Vec::new();
            for _ in 0..3 {
                let began = Instant::now();
                let mut command = Command::new(env!("CARGO_BIN_EXE_parbot"));
                let output = command
                    .args(["test", "--json"])
                    .args(flags)
                    .args(["--", &python, &program, slip])
                    .output()?;
                seconds.push(began.elapsed().as_secs_f64());
                assert!(if slip == "right" {
                    output.status.success()
                } else {
                    String::from_utf8(output.stdout)?.contains(slip)
                });
            }
            seconds.sort_by(f64::total_cmp);
            println!("| {problem} | `{slip}` | {:.1} |", seconds[1]);
        }
    }
    Ok(())
}
