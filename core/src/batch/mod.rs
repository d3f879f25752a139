//! Many games that step in one call, for reinforcement learning and batched tree search.
//!
//! ```
//! use gridrules_core::batch::{Arrays, Batch};
//!
//! let mut batch = Batch::new("connect4".parse()?, 2)?;
//! let (mut rewards, mut terminated) = ([0.0; 4], [0; 2]);
//! for actions in [[0, 0], [1, 0], [0, 0], [1, 0], [0, 0], [1, 0], [0, 6]] {
//!     let (rewards, terminated) = (Some(&mut rewards[..]), Some(&mut terminated[..]));
//!     batch.step(&actions, Arrays { rewards, terminated, ..Arrays::default() })?;
//! }
//! assert_eq!((rewards, terminated), ([1.0, -1.0, 0.0, 0.0], [1, 0]));
//! # Ok::<(), gridrules_core::Error>(())
//! ```

mod actions;
mod arrays;
mod games;
mod planes;
mod small;
mod symmetry;

pub use crate::rules::symmetry::Symmetry;
pub use arrays::Arrays;
pub use games::Batch;
