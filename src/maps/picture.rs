//! A map as one SVG file. A page shows it whole as a picture, or uses its shapes by their ids: `t0` and on for the
//! territories, `r0` and on for the regions, and `coast`. It holds numbers alone, and none of the file's text.

use std::fmt::Write;

use parlor_games::conquest::{
    Terrain,
    drawing::{Disc, path},
    map::{MapFile, TerritoryEntry},
};

const OCEAN: &str = "#0d2b4b";
const LANDS: [&str; 7] = ["#3b8ee8", "#f0863a", "#b765cc", "#e3c43f", "#2fb583", "#ee6079", "#63cfdc"];

pub fn picture(file: &MapFile) -> String {
    let (mut shapes, mut scene) = (String::new(), String::new());
    let mut define = |id: &str, wanted: &dyn Fn(&TerritoryEntry) -> bool| {
        let _ = write!(shapes, r#"<path id="{id}" d="{}"/>"#, path(&file.outline_of(wanted)));
    };
    let is_land = |one: &TerritoryEntry| {
        file.regions.iter().any(|region| region.id == one.region && region.terrain == Terrain::Land)
    };
    define("coast", &is_land);
    for width in [70, 30] {
        let _ = write!(
            scene,
            r##"<use href="#coast" fill="none" stroke="#3f9be0" opacity=".16" stroke-width="{width}"/>"##
        );
    }
    for (place, region) in file.regions.iter().enumerate() {
        define(&format!("r{place}"), &|one| one.region == region.id);
        let fill = match region.terrain {
            Terrain::Land => LANDS[place % LANDS.len()],
            Terrain::Sea => "#1b5585",
            Terrain::Moon => "#b9bfcb",
        };
        let _ = write!(scene, r##"<use href="#r{place}" fill="{fill}" stroke-width="9"/>"##);
    }
    for (place, territory) in file.territories.iter().enumerate() {
        define(&format!("t{place}"), &|one| one.id == territory.id);
        let _ = write!(scene, r##"<use href="#t{place}" fill="none" stroke-width="4" opacity=".5"/>"##);
    }
    for [[x, y], [to_x, to_y]] in file.lanes.iter().filter(|lane| !lane.wraps).map(|lane| lane.ends) {
        let _ = write!(
            scene,
            r##"<path d="M{x} {y} {to_x} {to_y}" stroke="#a9cdf0" stroke-width="6" stroke-dasharray="12"/>"##
        );
    }
    if let Some(Disc { centre: [x, y], radius }) = file.moon {
        let _ = write!(
            scene,
            r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="none" stroke="#060a16" stroke-width="16"/>"##
        );
    }
    let [width, height] = file.size;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"><defs>{shapes}</defs><g stroke="{OCEAN}" stroke-linejoin="round">{scene}</g></svg>"#
    )
}
