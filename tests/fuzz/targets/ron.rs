//! Runs `parbot::internal::fuzz::ron` under libFuzzer.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parbot::internal::fuzz::ron(bytes));
