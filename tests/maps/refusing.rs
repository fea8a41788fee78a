use serde_json::{Value, json};

use crate::files::*;

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, reason: &str) {
    let refusal = attempt(bytes).unwrap_err().to_string();
    assert!(refusal.contains(reason) && refusal.len() < 300, "{refusal}");
}

#[test]
fn a_file_that_cannot_be_a_map_is_refused_with_the_cause_and_the_figure() {
    let of = |kind: &str, coordinates: Value| feature("One", json!({"type": kind, "coordinates": coordinates}));
    let others = [
        of("Point", json!([1, 2])),
        of("MultiPoint", json!([[1, 2], [3, 4]])),
        of("LineString", json!([[1, 2], [3, 4]])),
    ];
    assert_refused(collection(&others), "no polygons (points: 3, lines: 1)");
    assert_refused(collection(&nine()[..5]), "too few shapes: 5");
    assert_refused(collection(&squares(17, 15, 0.0, 1.0)), "too many shapes: 255");
    assert_refused(
        collection(&[nine(), vec![square("Far", 1e300, 0.0, 1e299)]].concat()),
        "[1e300, 0e0], which cannot be drawn",
    );
    assert_refused(b"{\"name\": \"Z\xFCrich\"}", "byte 12 is not UTF-8");
    assert_refused("[".repeat(100_000), "128 levels");
    assert_refused(r#"{"type": "GeometryCollection", "geometries": ["#.repeat(10_000), "128 levels");
    for text in ["", "<kml/>", "[]", "{}", &format!(r#"{{"type": "{}"}}"#, "x".repeat(9000))] {
        assert_refused(text, "neither GeoJSON nor a map from Parlor");
    }
    let zigzag =
        Vec::from_iter((0..9000).map(|step| [f64::from(step % 2 * 3), f64::from(step) / 3000.0]).chain([[-1.0, 1.0]]));
    assert_refused(collection(&[nine(), vec![polygon("Scribble", &[json!(zigzag)])]].concat()), "too intricate");
}

#[test]
fn a_map_in_our_own_format_is_refused_for_its_flaw() {
    let sound = json!(imported(&nine()));
    type Damage = fn(&mut Value);
    let flaws: [(Damage, &str); 8] = [
        (|file| file["territories"][0]["neighbours"] = json!([]), "but not the other way round"),
        (|file| file["territories"][0]["neighbours"] = json!(["atlantis"]), "the id \"atlantis\""),
        (|file| file["territories"][0]["outline"] = json!([]), "Aa has no outline"),
        (|file| file["territories"][0]["outline"][0][0] = json!([i32::MIN, i32::MAX]), "outside the map"),
        (|file| file["territories"][0]["name"] = json!("Ab"), "Two entries"),
        (|file| file["territories"][0]["name"] = json!("A\0a"), "control character"),
        (|file| file["territories"][0]["terrain"] = json!("sea"), "another terrain"),
        (|file| file["regions"][0]["bonus"] = json!(u32::MAX), "A bonus is 50 at most"),
    ];
    for (damage, reason) in flaws {
        let mut file = sound.clone();
        damage(&mut file);
        assert_refused(file.to_string(), reason);
    }
}
