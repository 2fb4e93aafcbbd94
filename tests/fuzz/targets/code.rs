//! Runs `parbot::internal::fuzz::code` under libFuzzer.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parbot::internal::fuzz::code(bytes));
