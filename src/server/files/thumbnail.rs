//! From a phone's photo to a small square that says nothing of where it was taken.

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgba, RgbaImage, codecs::jpeg::JpegEncoder,
    imageops, metadata::Orientation,
};
use parlor_protocol::Problem;

const MOST_PIXELS: u64 = 50_000_000;
const SIDE: u32 = 256;
const BACKDROP: Rgba<u8> = Rgba([0x24, 0x30, 0x4e, 0xff]);

pub fn from_photo(photo: &[u8]) -> Result<Vec<u8>, Problem> {
    let format = image::guess_format(photo)
        .ok()
        .filter(|format| matches!(format, ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP));
    let format =
        format.ok_or_else(|| Problem::new(400, "not_a_picture", "A picture must be a JPEG, PNG or WebP file."))?;
    let mut decoder = ImageReader::with_format(Cursor::new(photo), format).into_decoder().map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(too_many_pixels());
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let side = width.min(height);
    let square = DynamicImage::from_decoder(decoder).map_err(refusal)?.crop_imm(
        (width - side) / 2,
        (height - side) / 2,
        side,
        side,
    );
    let mut small = square.thumbnail_exact(side.min(SIDE), side.min(SIDE));
    small.apply_orientation(orientation);

    let mut opaque = RgbaImage::from_pixel(small.width(), small.height(), BACKDROP);
    imageops::overlay(&mut opaque, &small.to_rgba8(), 0, 0);
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, 85).encode_image(&opaque).map_err(refusal)?;
    Ok(jpeg)
}

fn refusal(error: ImageError) -> Problem {
    if matches!(error, ImageError::Limits(_)) { too_many_pixels() } else { damaged() }
}

fn too_many_pixels() -> Problem {
    Problem::new(413, "too_large", "A picture can have 50 megapixels at most.")
}

pub fn damaged() -> Problem {
    Problem::new(400, "not_a_picture", "That picture is damaged, and cannot be read.")
}
