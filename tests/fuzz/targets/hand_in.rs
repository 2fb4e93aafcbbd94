//! Runs `parbot::internal::fuzz::hand_in` under libFuzzer.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parbot::internal::fuzz::hand_in(bytes));
