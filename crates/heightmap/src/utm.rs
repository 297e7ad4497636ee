//! Universal Transverse Mercator on WGS 84, by Krüger's series to the third order. That is good to
//! about a millimetre within a zone and its neighbours.

use libm::{asin, atan, atan2, atanh, cos, cosh, sin, sinh};

/// Metres.
pub(crate) const EQUATOR_RADIUS: f64 = 6_378_137.0;
const FLATTENING: f64 = 1.0 / 298.257_223_563;
/// The third flattening, and its powers.
const N: f64 = FLATTENING / (2.0 - FLATTENING);
const N2: f64 = N * N;
const N3: f64 = N2 * N;
/// Metres of the grid in a radian along the central meridian, which is drawn at a scale of 0.9996.
const RADIUS: f64 = 0.9996 * EQUATOR_RADIUS / (1.0 + N) * (1.0 + N2 / 4.0 + N2 * N2 / 64.0);
const FALSE_EASTING: f64 = 500_000.0;

const TO_GRID: [f64; 3] = [
    N / 2.0 - 2.0 * N2 / 3.0 + 5.0 * N3 / 16.0,
    13.0 * N2 / 48.0 - 3.0 * N3 / 5.0,
    61.0 * N3 / 240.0,
];
const FROM_GRID: [f64; 3] = [
    -(N / 2.0 - 2.0 * N2 / 3.0 + 37.0 * N3 / 96.0),
    -(N2 / 48.0 + N3 / 15.0),
    -17.0 * N3 / 480.0,
];
const FROM_CONFORMAL_LATITUDE: [f64; 3] = [
    2.0 * N - 2.0 * N2 / 3.0 - 2.0 * N3,
    7.0 * N2 / 3.0 - 8.0 * N3 / 5.0,
    56.0 * N3 / 15.0,
];

#[derive(Clone, Copy)]
pub(crate) struct Zone {
    /// The longitude of its middle, in degrees.
    meridian: f64,
    false_northing: f64,
}

impl Zone {
    /// The zone with this EPSG code, on WGS 84 or on a datum within two metres of it.
    pub fn of(epsg: u16) -> Option<Self> {
        let is_southern = match epsg {
            // WGS 84, NAD83 and ETRS89.
            32601..=32660 | 26901..=26923 | 25828..=25838 => false,
            // WGS 84 and GDA94.
            32701..=32760 | 28348..=28358 => true,
            _ => return None,
        };
        Some(Self {
            meridian: f64::from(epsg % 100) * 6.0 - 183.0,
            false_northing: if is_southern { 1e7 } else { 0.0 },
        })
    }

    /// The easting and northing of a longitude and latitude.
    pub fn metres(self, [longitude, latitude]: [f64; 2]) -> [f64; 2] {
        let eccentricity = 2.0 * N.sqrt() / (1.0 + N);
        let sine = sin(latitude.to_radians());
        let tangent = sinh(atanh(sine) - eccentricity * atanh(eccentricity * sine));
        let aside = (longitude - self.meridian).to_radians();
        let on_sphere = [
            atanh(sin(aside) / (1.0 + tangent * tangent).sqrt()),
            atan2(tangent, cos(aside)),
        ];
        let [east, north] = series(on_sphere, TO_GRID);
        [
            FALSE_EASTING + RADIUS * east,
            self.false_northing + RADIUS * north,
        ]
    }

    /// The longitude and latitude of an easting and northing.
    pub fn degrees(self, [easting, northing]: [f64; 2]) -> [f64; 2] {
        let on_grid =
            [easting - FALSE_EASTING, northing - self.false_northing].map(|metres| metres / RADIUS);
        let [east, north] = series(on_grid, FROM_GRID);
        let conformal = asin(sin(north) / cosh(east));
        let [_, latitude] = series([0.0, conformal], FROM_CONFORMAL_LATITUDE);
        [
            self.meridian + atan(sinh(east) / cos(north)).to_degrees(),
            latitude.to_degrees(),
        ]
    }
}

/// Adds the sines of even multiples of the complex angle `north + i·east`.
fn series([east, north]: [f64; 2], weights: [f64; 3]) -> [f64; 2] {
    let terms = weights.into_iter().zip([2.0, 4.0, 6.0]);
    terms.fold([east, north], |sum, (weight, multiple)| {
        let (east, north) = (multiple * east, multiple * north);
        [
            sum[0] + weight * cos(north) * sinh(east),
            sum[1] + weight * sin(north) * cosh(east),
        ]
    })
}
