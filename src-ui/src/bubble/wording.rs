//! Grids and cells in words.

use mikla_core::app::bubble::{Daily, Grid};

use crate::text::{t, t_with};

pub fn grid_name(grid: &Grid) -> &'static str {
    match grid.daily {
        Some(Daily::Todays) => t("bubble-daily"),
        Some(Daily::Yesterdays) => t("bubble-daily-yesterdays"),
        None => grid.level.name(),
    }
}

pub fn cell_position(side: usize, cell: usize) -> String {
    let (row, column) = (cell / side + 1, cell % side + 1);
    t_with("bubble-place", &[("row", &row), ("column", &column)])
}
