//! Grids and cells in words.

use mikla_core::app::bubble::Grid;

use crate::text::{t, t_with};

pub fn grid_name(grid: &Grid) -> &'static str {
    if grid.is_daily { t("bubble-daily") } else { grid.level.name() }
}

pub fn cell_position(side: usize, cell: usize) -> String {
    let (row, column) = (cell / side + 1, cell % side + 1);
    t_with("bubble-place", &[("row", &row), ("column", &column)])
}
