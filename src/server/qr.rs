use parlor_protocol::Problem;
use qrcode::{QrCode, render::svg};

/// As an SVG image.
///
/// # Errors
/// If the link is too long for a QR code.
pub fn qr_code(link: &str) -> Result<String, Problem> {
    Ok(QrCode::new(link).map_err(Problem::malformed)?.render::<svg::Color>().build())
}
