//! The `parbot` binary.

fn main() -> std::process::ExitCode {
    parbot::internal::main()
}
