//! Statuses and errors.

pub(crate) use gridrules_constants::{of_error as of, *};
use libc::c_char;

/// The result of a call: GRIDRULES_OK or an error code. Existing codes never change, but later
/// releases may add more.
pub type gridrules_status = i32;

/// The details of a failed call. This struct will never gain fields.
#[repr(C)]
pub struct gridrules_error {
    /// The status that the call returned.
    pub status: i32,
    /// Where the error is: a byte offset in a text, or an index in a list. It is UINT32_MAX if
    /// neither applies.
    pub position: u32,
    /// A NUL-terminated UTF-8 message in English, with the cause and the offending value. It counts
    /// rows and columns from 0, unless it quotes a text that you passed. The wording may change
    /// between releases.
    pub message: [c_char; 248],
}

/// Returns the name of a status, such as "GRIDRULES_OCCUPIED", or "GRIDRULES_UNKNOWN" if there is
/// no such status. The string is static; do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_status_name(status: gridrules_status) -> *const c_char {
    status_name(status).as_ptr()
}

/// Returns the version of the library that is loaded, such as "1.0.0". The string is static; do not
/// free it.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_library_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
