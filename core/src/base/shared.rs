//! Shared ownership. The standard `Arc` has no stable constructor that can fail, so this is `triomphe`'s.

use super::{Result, memory::exhausted};
pub(crate) use triomphe::Arc;

/// `Arc::new(value)`, but running out of memory is an error.
pub(crate) fn shared<T>(value: T) -> Result<Arc<T>> {
    Arc::try_new(value).map_err(|_| exhausted::<T>(1))
}
