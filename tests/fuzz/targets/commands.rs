//! Runs `parbot::internal::fuzz::commands` under libFuzzer.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parbot::internal::fuzz::commands(bytes));
