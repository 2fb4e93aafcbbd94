//! Runs `parbot::internal::fuzz::progress` under libFuzzer.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parbot::internal::fuzz::progress(bytes));
