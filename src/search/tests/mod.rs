//! Tests that hold the searches to each other and to brute force.

mod cones;
mod legs;
mod machines;
mod oracle;
mod plain;
mod spaces;
mod twins;
