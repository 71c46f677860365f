//! Outlines that can be drawn at any size.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    Rectangle,
    Moon,
    Crescent,
    Rabbit,
    Lantern,
    Gate,
}

impl Shape {
    /// `x` runs from -1 at the left edge to 1 at the right, and `y` from top to bottom.
    pub(super) fn covers(self, x: f64, y: f64) -> bool {
        let oval = |centre_x: f64, centre_y: f64, half_width: f64, half_height: f64| {
            let (across, down) = ((x - centre_x) / half_width, (y - centre_y) / half_height);
            across * across + down * down <= 1.0
        };
        match self {
            Self::Rectangle => true,
            Self::Moon => oval(0.0, 0.0, 1.04, 1.04),
            Self::Crescent => oval(0.1, 0.0, 1.14, 1.06) && !oval(0.7, 0.0, 0.8, 0.66),
            Self::Rabbit => {
                let ear = |centre_x| oval(centre_x, -0.5, 0.26, 0.62);
                oval(0.0, 0.42, 1.0, 0.64) || ear(-0.42) || ear(0.42)
            }
            Self::Lantern => {
                oval(0.0, -0.08, 1.06, 0.72) || x.abs() < if y < 0.8 { 0.42 } else { 0.2 }
            }
            Self::Gate => {
                let doorway = oval(0.0, 0.2, 0.4, 0.45) || x.abs() < 0.4 && y > 0.2;
                let half_width = if (-0.8..-0.5).contains(&y) { 1.0 } else { 0.82 };
                x.abs() < half_width && !doorway
            }
        }
    }
}
