//! Grids and cells in words.

use mikla_core::{
    app::bubble::{Daily, Grid},
    texts,
};

use crate::text::{t, t_with};

pub fn grid_name(grid: &Grid) -> &'static str {
    match grid.daily {
        Some(Daily::Todays) => t(texts::BUBBLE_DAILY),
        Some(Daily::Yesterdays) => t(texts::BUBBLE_DAILY_YESTERDAYS),
        None => grid.level.name(),
    }
}

pub fn cell_position(side: usize, cell: usize) -> String {
    let (row, column) = (cell / side + 1, cell % side + 1);
    t_with(texts::BUBBLE_PLACE, &[("row", &row), ("column", &column)])
}
