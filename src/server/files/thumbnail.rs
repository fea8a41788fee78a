//! From a phone's photo to a small square that says nothing of where it was taken.

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgba, RgbaImage, codecs::jpeg::JpegEncoder,
    imageops, metadata::Orientation,
};
use parlor_games::phrase;
use parlor_protocol::Problem;

const MOST_PIXELS: u64 = 50_000_000;
/// A camera's JPEG is decoded a row at a time into its pixels. Other files take up to three times their pixels' size.
const MOST_OTHER_BYTES: u64 = 48 * 1024 * 1024;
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
    if decoder.total_bytes() > MOST_OTHER_BYTES && !is_plain_jpeg(photo) {
        let message = "That picture is too large. Send it as a plain JPEG, or with 12 megapixels at most.";
        let phrase = phrase!(
            "refusal-photo-not-plain",
            megapixels = MOST_OTHER_BYTES / size_of::<Rgba<u8>>() as u64 / 1_000_000
        );
        return Err(Problem::new(413, "too_large", message).worded(phrase));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let side = width.min(height);
    let whole = DynamicImage::from_decoder(decoder).map_err(refusal)?;
    let square = imageops::crop_imm(&whole, (width - side) / 2, (height - side) / 2, side, side);
    let mut small = DynamicImage::from(imageops::thumbnail(&*square, side.min(SIDE), side.min(SIDE)));
    small.apply_orientation(orientation);

    let mut opaque = RgbaImage::from_pixel(small.width(), small.height(), BACKDROP);
    imageops::overlay(&mut opaque, &small.to_rgba8(), 0, 0);
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, 85).encode_image(&opaque).map_err(refusal)?;
    Ok(jpeg)
}

fn is_plain_jpeg(photo: &[u8]) -> bool {
    let mut decoder = zune_jpeg::JpegDecoder::new(Cursor::new(photo));
    decoder.decode_headers().is_ok() && decoder.info().is_some_and(|info| !info.sof.is_progressive())
}

fn refusal(error: ImageError) -> Problem {
    if matches!(error, ImageError::Limits(_)) { too_many_pixels() } else { damaged() }
}

fn too_many_pixels() -> Problem {
    Problem::new(413, "too_large", "A picture can have 50 megapixels at most.")
        .worded(phrase!("refusal-too-many-pixels", megapixels = MOST_PIXELS / 1_000_000))
}

pub fn damaged() -> Problem {
    Problem::new(400, "not_a_picture", "That picture is damaged, and cannot be read.")
        .worded(phrase!("refusal-photo-damaged"))
}
