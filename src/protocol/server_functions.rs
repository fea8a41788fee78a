//! A [`Problem`] as the error of a server function.

use server_fn::{
    codec::JsonEncoding,
    error::{FromServerFnError, ServerFnErrorErr},
};

use crate::Problem;

impl FromServerFnError for Problem {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Problem {
        match error {
            ServerFnErrorErr::Request(_) => Problem::offline(),
            ServerFnErrorErr::Args(detail) | ServerFnErrorErr::MissingArg(detail) => Problem::malformed(detail),
            // In the browser, it is the answer that could not be read.
            ServerFnErrorErr::Deserialization(detail) if cfg!(feature = "axum") => Problem::malformed(detail),
            _ => Problem::try_again(),
        }
    }
}
