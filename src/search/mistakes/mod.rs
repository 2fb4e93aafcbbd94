//! The mistakes that learners make in the two judge problems, and *models* of them: wrong programs, written
//! as learners write them. `parbot test` compares their answers with a learner's, and the window draws them.
//!
//! Each mistake has several models, one for each common way of making it, since those give different answers.
//!
//! - `mistake` lists the mistakes.
//! - `robot` has the robot's models, which are the searches in `poses` and `cells`. `order` has the orders in
//!   which they try the facings, and `swapped` the ways in which they confuse rows with columns.
//! - `observer` lets a caller follow one of those searches.
//! - `car` has the car's models.

mod car;
mod cells;
mod mistake;
mod observer;
mod order;
mod poses;
mod robot;
mod swapped;

pub use car::CarModel;
pub use mistake::Mistake;
pub use observer::Observer;
pub use robot::RobotModel;

#[cfg(test)]
mod tests;
