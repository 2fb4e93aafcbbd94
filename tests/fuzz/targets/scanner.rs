//! Runs `parbot::internal::fuzz::scanner` under libFuzzer.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parbot::internal::fuzz::scanner(bytes));
