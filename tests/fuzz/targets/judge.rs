//! Runs `parbot::internal::fuzz::judge` under libFuzzer.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parbot::internal::fuzz::judge(bytes));
